//! One tile.

use sidle_play::board::{Piece, PieceView};
use sidle_protocol::rules::jam::Axis;
use yew::prelude::*;

use super::marks;
use crate::icons;
use crate::icons::Icon;

/// Sky blue, green, amber and rose, in Oklab, where equal steps of hue look equal.
const HUES: [i32; 4] = [245, 155, 78, 2];

pub(super) const LARGEST_ROOMY_SIDE: usize = 5;

#[derive(PartialEq, Properties)]
pub(super) struct TileProps {
    pub(super) id: Option<String>,
    pub(super) view: PieceView,

    /// The square where it belongs.
    pub(super) home: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) by_fringe: bool,
}

#[component]
pub(super) fn Tile(props: &TileProps) -> Html {
    let &TileProps {
        ref id,
        ref view,
        home,
        width,
        height,
        by_fringe,
    } = props;
    let Piece::Tile(tile) = view.piece else {
        return Html::default();
    };
    let (row, column) = (home / width, home % width);
    let is_dense = width.max(height) > LARGEST_ROOMY_SIDE;
    let hue = if by_fringe || is_dense {
        // The lines in the order that the frame shrinks: top row, left column, next row…
        let line = if row <= column {
            2 * row
        } else {
            2 * column + 1
        };
        match is_dense {
            // So many lines would be too alike along one sweep of the hues.
            true => hue_at(line % 5, 4),
            false => hue_at(line, 2 * width.min(height) - 3),
        }
    } else {
        hue_at(home, width * height - 2)
    };
    // Yellows turn to mud unless they are lighter than the other hues.
    let yellowness = (60 - (hue - 102).abs()).max(0);
    // In thousandths, since printing floats would add a good deal to the download.
    let pulled = (view.drag.unwrap_or(0.0) * 1000.0) as i32;
    let (right, down) = if view.axis == Axis::Flat {
        (pulled, 0)
    } else {
        (0, pulled)
    };

    html! {
        <@{marks::tag(id)}
            id={id.clone()}
            class={classes!("piece", "tile", view.is_ticked.then_some("home"), view.is_dimmed.then_some("dimmed"), view.drag.map(|_| "dragged"), marks::cue_class(view.cue), marks::bump_classes(view.bump))}
            style={format!("--x:calc({} + {right}/1000);--y:calc({} + {down}/1000);--hue:{hue};--yellowness:{yellowness};--column:{column};--row:{row}", view.square % width, view.square / width)}
            aria-label={id.as_ref().map(|_| view.label.to_string())}
        >
            <span class="body">
                <span class="number">{ tile }</span>
                if view.is_ticked { <span class="tick">{ icons::draw(Icon::TICK) }</span> }
            </span>
            { marks::badges(view) }
        </@>
    }
}

/// The piece of a picture that belongs in the gap.
pub(super) fn missing(gap: usize, width: usize) -> Html {
    let (row, column) = (gap / width, gap % width);
    html! { <div class="mark missing" style={format!("--x:{column};--y:{row};--column:{column};--row:{row}")}><span class="body" /></div> }
}

fn hue_at(step: usize, last_step: usize) -> i32 {
    let along = (step.min(last_step) * 300 / last_step.max(1)) as i32;
    let stretch = (along / 100).min(2);
    let (from, to) = (HUES[stretch as usize], HUES[stretch as usize + 1]);
    from + (to - from) * (along - stretch * 100) / 100
}
