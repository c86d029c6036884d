//! What the human methods call their stages, in the player's numbers and directions.

use sidle_words::{Text, text};

use super::plan::{Line, Method, Next, Region, Task};
use super::viewpoint::Viewpoint;

pub(super) fn stage_name(method: Method, next: Next, view: &Viewpoint) -> Text {
    let (width, height) = (view.board.width(), view.board.height());
    let at = |square: usize| view.number(square + 1);
    match (method, next) {
        (_, Next::Place(task)) => {
            let (part, tile) = (part_name(method, task, view), at(task.square));
            match task.end.map(at) {
                None => text!("route-place", part, tile),
                Some(last) if method == Method::Strips && task.line == Line::Column => {
                    text!("route-loop", part, tile, last)
                }
                Some(last) => text!("route-pair", part, tile, last),
            }
        }
        (Method::Frame, Next::Corner(Region { top, left })) => {
            let (width, height) = (width - left, height - top);
            text!("route-corner", width, height, count = width * height - 1)
        }
        (Method::Strips, Next::Corner(Region { top, left })) => {
            let first = top * width + left;
            let [first, second, third] = [first, first + 1, first + width].map(at);
            text!("route-cycle", first, second, third)
        }
    }
}

fn part_name(method: Method, task: Task, view: &Viewpoint) -> Text {
    let Region { top, left } = task.region;
    match (method, task.line) {
        (Method::Frame, Line::Row) => {
            let edge = ["top", "bottom"][usize::from(view.is_upside_down)];
            text!("route-row", number = top + 1, edge)
        }
        (Method::Frame, Line::Column) => {
            let edge = ["left", "right"][usize::from(view.is_mirrored)];
            text!("route-column", number = left + 1, edge)
        }
        (Method::Strips, Line::Row) => {
            let upper = if view.is_upside_down {
                view.board.height() - top - 1
            } else {
                top + 1
            };
            text!("route-strip", upper, lower = upper + 1)
        }
        (Method::Strips, Line::Column) => text!("route-last-strip"),
    }
}
