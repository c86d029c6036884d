//! What is drawn under, on and over the pieces. Labels and the announcer say all of it in words.

use sidle_play::board::{
    BoardEvent, BoardView, Bump, Cue, Face, Mark, MarkKind, Piece, PieceView, Spot,
};
use sidle_protocol::rules::Direction;
use sidle_protocol::rules::jam::{Axis, Edge};
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::icons::Icon;
use crate::runtime::send;
use crate::{icons, taps};

pub(super) fn cue_class(cue: Option<Cue>) -> Option<&'static str> {
    cue.map(|cue| match cue {
        Cue::Hint(_) | Cue::Amended { .. } => "hinted",
        Cue::Mistake(_) => "mistaken",
        Cue::Spotlight => "spotlit",
    })
}

pub(super) fn badges(view: &PieceView) -> Html {
    let icon = match view.cue {
        Some(Cue::Hint(_) | Cue::Amended { .. }) => Some(Icon::STAR),
        Some(Cue::Mistake(_)) => Some(Icon::CROSS),
        Some(Cue::Spotlight) | None => None,
    };
    html! {
        <span class="badges" aria-hidden="true">
            if let Some(icon) = icon { <span class="badge">{ icons::draw(icon) }</span> }
        </span>
    }
}

/// The ways to push a piece. They are drawn last, so that no badge or mark can cover them.
fn arrows(view: &PieceView, width: usize) -> Option<Html> {
    let (right_way, wrong_way) = match view.cue.filter(|_| view.drag.is_none())? {
        Cue::Hint(direction) => (Some(direction?), None),
        Cue::Mistake(played) => (None, Some(played)),
        Cue::Amended { played, better } => (Some(better), (played != better).then_some(played)),
        Cue::Spotlight => return None,
    };
    let last = match (view.face, view.axis) {
        (Face::Tile { .. }, _) => view.square,
        (Face::Vehicle { length, .. }, Axis::Flat) => view.square + usize::from(length) - 1,
        (Face::Vehicle { length, .. }, Axis::Upright) => {
            view.square + (usize::from(length) - 1) * width
        }
    };
    let arrow = |class: &'static str, direction: Direction| {
        html! { <span class={classes!(class, direction.name())}>{ icons::draw(Icon::pointing(direction)) }</span> }
    };
    Some(html! {
        <div class="mark ways" style={covering(view.square, last, width)} aria-hidden="true">
            if let Some(direction) = right_way { { arrow("way", direction) } }
            if let Some(direction) = wrong_way { { arrow("way wrong", direction) } }
        </div>
    })
}

/// A lot's exit and walls.
pub(super) fn ground(exit: Edge, door: usize, walls: u64, side: usize) -> Html {
    let walls = (0..side * side).filter(|square| walls & 1 << square != 0);
    html! {
        <>
            <div class={classes!("exit", exit.name())} style={covering(door, door, side)}>
                <div class="road">{ icons::draw(Icon::UP) }{ icons::draw(Icon::UP) }</div>
            </div>
            <>{ for walls.map(|square| html! { <div class="wall" style={covering(square, square, side)} /> }) }</>
        </>
    }
}

pub(super) fn overlay(board: &BoardView) -> Html {
    let width = board.width;
    let spot = |spot: &Spot| {
        let by = spot.by;
        let onclick = move |click: MouseEvent| {
            if !taps::is_stray(&click) {
                send(BoardEvent::SlideHeld(by));
            }
        };
        html! {
            <button
                type="button"
                class="spot"
                tabindex="-1"
                style={covering(spot.square, spot.square, width)}
                aria-label={spot.label.to_string()}
                {onclick}
            />
        }
    };
    html! {
        <>
            <>{ for board.marks.iter().map(|&shown| mark(shown, width)) }</>
            <>{ for board.pieces.iter().filter_map(|piece| arrows(piece, width)) }</>
            <>{ for board.spots.iter().map(spot) }</>
        </>
    }
}

fn mark(Mark { kind, first, last }: Mark, width: usize) -> Html {
    let (class, inside) = match kind {
        MarkKind::Target => (classes!("target"), Text::EMPTY),
        MarkKind::Cursor => (classes!("cursor"), Text::EMPTY),
        MarkKind::Goal(Piece::Tile(0)) => (classes!("goal"), text!("page-gap-here")),
        MarkKind::Goal(Piece::Tile(tile)) => (classes!("goal"), text!("page-tile-here", tile)),
        MarkKind::Goal(Piece::Vehicle(_)) => (classes!("goal"), Text::EMPTY),
        MarkKind::Need => {
            let direction = match (first / width == last / width, first < last) {
                (true, true) => Direction::Right,
                (true, false) => Direction::Left,
                (false, true) => Direction::Down,
                (false, false) => Direction::Up,
            };
            (classes!("need", direction.name()), Text::EMPTY)
        }
    };
    html! {
        <div class={classes!("mark", class)} style={covering(first.min(last), first.max(last), width)} aria-hidden="true">
            if !inside.is_empty() { <span>{ inside.to_string() }</span> }
        </div>
    }
}

fn covering(first: usize, last: usize, width: usize) -> String {
    let (x, y) = (first % width, first / width);
    format!(
        "--x:{x};--y:{y};--span-x:{};--span-y:{}",
        last % width + 1 - x,
        last / width + 1 - y
    )
}

/// Nothing waits for it, and any input on the board ends it.
pub(super) fn confetti() -> Html {
    const GOLDEN_ANGLE: usize = 137;
    let scrap = |index: usize| {
        let style = format!(
            "--angle:{}deg;--reach:{};--hue:{}",
            index * GOLDEN_ANGLE,
            22 + index * 7 % 27,
            index * 47
        );
        html! { <i {style} /> }
    };
    html! { <div class="confetti" aria-hidden="true">{ for (0..32).map(scrap) }</div> }
}

pub(super) fn bump_classes(bump: Option<Bump>) -> Classes {
    bump.map(|bump| {
        classes!(
            if bump.is_odd { "bump-odd" } else { "bump-even" },
            bump.direction.map(|way| way.name())
        )
    })
    .unwrap_or_default()
}
