//! What the human methods call their stages, in the player's numbers and directions.

use super::plan::{Line, Method, Next, Region, Task};
use super::viewpoint::Viewpoint;

pub(super) const GAP_HOME: &str = "last steps: walk the gap to its place";

const ORDINALS: [&str; 8] = [
    "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
];

pub(super) fn stage_name(method: Method, next: Next, view: &Viewpoint) -> String {
    let (width, height) = (view.board.width(), view.board.height());
    let at = |square: usize| view.number(square + 1);
    match (method, next) {
        (_, Next::Place(task)) => {
            let (part, tile) = (part_name(method, task, view), at(task.square));
            match task.end.map(at) {
                None => format!("{part}: place {tile}"),
                Some(last) if method == Method::Strips && task.line == Line::Column => {
                    format!("{part}: loop {tile} and {last} into their column")
                }
                Some(last) => format!("{part}: place {tile} and {last} together"),
            }
        }
        (Method::Frame, Next::Corner(Region { top, left })) => {
            let (width, height) = (width - left, height - top);
            let tiles = width * height - 1;
            format!("{width}x{height} corner: finish the last {tiles} tiles")
        }
        (Method::Strips, Next::Corner(Region { top, left })) => {
            let first = top * width + left;
            let [first, second, third] = [first, first + 1, first + width].map(at);
            format!("last strip: cycle {first}, {second} and {third} round the 2x2 loop")
        }
    }
}

fn part_name(method: Method, task: Task, view: &Viewpoint) -> String {
    let Region { top, left } = task.region;
    match (method, task.line) {
        (Method::Frame, Line::Row) => line_name("row", top, ["top", "bottom"], view.is_upside_down),
        (Method::Frame, Line::Column) => {
            line_name("column", left, ["left", "right"], view.is_mirrored)
        }
        (Method::Strips, Line::Row) => {
            let upper = if view.is_upside_down {
                view.board.height() - top - 1
            } else {
                top + 1
            };
            format!("strip of rows {upper} and {}", upper + 1)
        }
        (Method::Strips, Line::Column) => "last strip".to_owned(),
    }
}

fn line_name(line: &str, index: usize, edges: [&str; 2], is_flipped: bool) -> String {
    let edge = edges[usize::from(is_flipped)];
    match index.checked_sub(1).map(|later| ORDINALS[later]) {
        None => format!("{edge} {line}"),
        Some(ordinal) if is_flipped => format!("{ordinal} {line} from the {edge}"),
        Some(ordinal) => format!("{ordinal} {line}"),
    }
}
