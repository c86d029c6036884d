//! What is drawn under, on and over the pieces. Labels and the announcer say all of it in words.

use sidle_play::view::{BoardView, Bump, Cue, Mark, MarkKind, PieceView, Spot};
use sidle_play::{Event, Piece};
use sidle_protocol::rules::jam::Edge;
use sidle_protocol::rules::{Direction, Position};
use yew::prelude::*;

use crate::icons::{self, Icon};
use crate::runtime::send;
use crate::taps;
use crate::words::page as words;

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
fn arrows(view: &PieceView, position: &Position) -> Option<Html> {
    let (right_way, wrong_way) = match view.cue.filter(|_| view.drag.is_none())? {
        Cue::Hint(direction) => (Some(direction?), None),
        Cue::Mistake(played) => (None, Some(played)),
        Cue::Amended { played, better } => (Some(better), (played != better).then_some(played)),
        Cue::Spotlight => return None,
    };
    let last = match (position, view.piece) {
        (Position::Jam(lot), Piece::Vehicle(letter)) => {
            lot.vehicle(letter)?.squares(lot.side()).last()?
        }
        (Position::Tiles(_), _) | (_, Piece::Tile(_)) => view.square,
    };
    let arrow = |class: &'static str, direction: Direction| {
        html! { <span class={classes!(class, direction.name())}>{ icons::draw(Icon::pointing(direction)) }</span> }
    };
    Some(html! {
        <div class="mark ways" style={covering(view.square, last, position.width())} aria-hidden="true">
            if let Some(direction) = right_way { { arrow("way", direction) } }
            if let Some(direction) = wrong_way { { arrow("way wrong", direction) } }
        </div>
    })
}

/// A lot's exit and walls.
pub(super) fn ground(position: &Position) -> Html {
    let Position::Jam(lot) = position else {
        return Html::default();
    };
    let side = lot.side();
    let (line, last) = (usize::from(lot.star().line()), side - 1);
    let door = match lot.exit() {
        Edge::Top => line,
        Edge::Bottom => last * side + line,
        Edge::Left => line * side,
        Edge::Right => line * side + last,
    };
    let walls = (0..side * side).filter(|square| lot.walls() & 1 << square != 0);
    html! {
        <>
            <div class={classes!("exit", lot.exit().name())} style={covering(door, door, side)}>
                <div class="road">{ icons::draw(Icon::UP) }{ icons::draw(Icon::UP) }</div>
            </div>
            <>{ for walls.map(|square| html! { <div class="wall" style={covering(square, square, side)} /> }) }</>
        </>
    }
}

pub(super) fn overlay(board: &BoardView) -> Html {
    let width = board.position.width();
    let spot = |spot: &Spot| {
        let by = spot.by;
        let onclick = move |click: MouseEvent| {
            if !taps::is_stray(&click) {
                send(Event::SlideHeld(by));
            }
        };
        html! {
            <button
                type="button"
                class="spot"
                tabindex="-1"
                style={covering(spot.square, spot.square, width)}
                aria-label={spot.label.clone()}
                {onclick}
            />
        }
    };
    html! {
        <>
            <>{ for board.marks.iter().map(|&shown| mark(shown, width)) }</>
            <>{ for board.pieces.iter().filter_map(|piece| arrows(piece, &board.position)) }</>
            <>{ for board.spots.iter().map(spot) }</>
        </>
    }
}

fn mark(Mark { kind, first, last }: Mark, width: usize) -> Html {
    let (class, inside) = match kind {
        MarkKind::Target => (classes!("target"), String::new()),
        MarkKind::Cursor => (classes!("cursor"), String::new()),
        MarkKind::Goal(Piece::Tile(0)) => (classes!("goal"), words::GAP_HERE.to_owned()),
        MarkKind::Goal(Piece::Tile(tile)) => (classes!("goal"), words::tile_here(tile)),
        MarkKind::Goal(Piece::Vehicle(_)) => (classes!("goal"), String::new()),
        MarkKind::Need => {
            let direction = match (first / width == last / width, first < last) {
                (true, true) => Direction::Right,
                (true, false) => Direction::Left,
                (false, true) => Direction::Down,
                (false, false) => Direction::Up,
            };
            (classes!("need", direction.name()), String::new())
        }
    };
    html! {
        <div class={classes!("mark", class)} style={covering(first.min(last), first.max(last), width)} aria-hidden="true">
            if !inside.is_empty() { <span>{ inside }</span> }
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
