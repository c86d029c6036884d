//! The board: its pieces, what is drawn over them, and its input.

mod keys;
mod marks;
mod pointer;
mod tile;
mod touch;
mod vehicle;

use sidle_play::view::{Action, BoardView, PieceView};
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::{Axis, Vehicle};
use sidle_protocol::saved::Settings;
use yew::prelude::*;

pub(crate) use keys::key_pressed;
pub(crate) use pointer::{TAP_SLOP_PX, abandon_gestures, is_echo};
use tile::{LARGEST_ROOMY_SIDE, Tile};
pub(crate) use touch::use_touch_watch;
use vehicle::VehicleButton;

use crate::controls::on_click;
use crate::system::piece_ids::piece_id;
use crate::words::page as words;

#[derive(PartialEq, Properties)]
pub(crate) struct ArenaProps {
    pub(crate) board: Option<BoardView>,
    pub(crate) settings: Settings,
}

/// The board is an application to a screen reader, so that arrows and letters reach it.
#[component]
pub(crate) fn Arena(props: &ArenaProps) -> Html {
    let board = props.board.as_ref();
    use_effect_with(board.map(|board| board.number), |_| abandon_gestures());
    let element = use_node_ref();
    use_touch_watch(&element, board.map(|board| board.position.width()));
    let hoverable = match board.map(|board| &board.position) {
        Some(&Position::Tiles(tiles)) if props.settings.move_on_hover => Some(tiles),
        _ => None,
    };
    let onpointermove = move |event: PointerEvent| {
        if let Some(tiles) = &hoverable {
            pointer::hovered(&event, tiles);
        }
        pointer::moved(event);
    };
    let is_celebrating = board.is_some_and(|board| board.is_celebrating);
    let is_skipped = use_state_eq(|| false);
    let skip = is_skipped.setter();
    use_effect_with(is_celebrating, move |_| skip.set(false));
    let skip = is_skipped
        .setter()
        .to_callback()
        .reform(move |()| is_celebrating);
    html! {
        <div
            class={classes!("arena", is_skipped.then_some("skipped"))}
            onkeydown={skip.reform(drop)}
            onpointerdown={skip.reform(drop)}
        >
            <div
                id="board"
                ref={element}
                class={board.map_or(classes!("board"), board_classes)}
                style={board.map(board_style)}
                role="application"
                aria-roledescription={words::BOARD_ROLE}
                aria-label={board.map_or(words::NO_BOARD.to_owned(), |board| board.label.clone())}
                aria-describedby="board-help"
                tabindex="0"
                onkeydown={key_pressed}
                onfocusin={keys::focused}
                onclick={pointer::clicked}
                onpointerdown={pointer::pressed}
                {onpointermove}
                onpointerup={pointer::released}
                onpointercancel={pointer::lost}
                onlostpointercapture={pointer::lost}
            >
                { for board.map(|board| contents(board, props.settings.colour_by_fringe, true)) }
            </div>
            if is_celebrating { { marks::confetti() } }
        </div>
    }
}

/// A picture of a board, which takes no input.
pub(crate) fn preview(board: &BoardView) -> Html {
    html! {
        <div class="arena preview" role="img" aria-label={board.label.clone()}>
            <div class={board_classes(board)} style={board_style(board)} inert=true>{ for [contents(board, false, false)] }</div>
        </div>
    }
}

/// As [`preview`], with a button over each of these vehicles.
pub(crate) fn preview_with(board: &BoardView, vehicles: &[(Vehicle, Action)]) -> Html {
    let button = |(vehicle, action): &(Vehicle, Action)| {
        let span = if vehicle.axis == Axis::Flat { 'x' } else { 'y' };
        let style = format!(
            "--x:{};--y:{};--span-{span}:{}",
            vehicle.column, vehicle.row, vehicle.length
        );
        html! { <button type="button" class="piece" {style} aria-label={action.label.clone()} onclick={on_click(action.event.clone())} /> }
    };
    html! {
        <div class="tappable">
            { preview(board) }
            if vehicles.len() > 1 {
                <div class="arena preview"><div class="board lot" style={board_style(board)}><div class="floor">{ for vehicles.iter().map(button) }</div></div></div>
            }
        </div>
    }
}

/// The inside of a board, for the editor to put its own rim and input around.
pub(crate) fn floor(board: Option<&BoardView>) -> Html {
    let bare = || html! { <div class="floor" /> };
    board.map_or_else(bare, |board| contents(board, false, false))
}

fn board_classes(board: &BoardView) -> Classes {
    classes!(
        "board",
        if matches!(board.position, Position::Tiles(_)) {
            "frame"
        } else {
            "lot"
        },
        (board.position.width().max(board.position.height()) > LARGEST_ROOMY_SIDE)
            .then_some("dense"),
        board.position.is_won().then_some("solved"),
        board.is_live.then_some("live"),
        board.is_celebrating.then_some("won"),
        board.is_being_replaced.then_some("waiting"),
        marks::bump_classes(board.bump),
    )
}

fn board_style(board: &BoardView) -> String {
    format!(
        "--columns:{};--rows:{}",
        board.position.width(),
        board.position.height()
    )
}

fn contents(board: &BoardView, by_fringe: bool, is_main: bool) -> Html {
    let id = |view: &PieceView| is_main.then(|| piece_id(view.piece));
    // Tiles glide into a new deal of the same size; a new lot has other vehicles, so it is rebuilt.
    let (key, pieces): (String, Vec<Html>) = match &board.position {
        Position::Tiles(tiles) => {
            let tile = |view: &PieceView| {
                let in_gaps_row = view.square / tiles.width() == tiles.gap() / tiles.width();
                let is_pulled_sideways = view.drag.is_some() && in_gaps_row;
                let home = tiles
                    .home_of(tiles.tiles()[view.square])
                    .unwrap_or_default();
                html! { <Tile id={id(view)} view={view.clone()} {is_pulled_sideways} {home} width={tiles.width()} height={tiles.height()} {by_fringe} /> }
            };
            let pieces = board.pieces.iter().map(tile).chain([tile::missing(tiles)]);
            (board_style(board), pieces.collect())
        }
        Position::Jam(lot) => {
            let vehicle = |(view, &vehicle): (&PieceView, _)| {
                let exit = (vehicle == lot.star()).then(|| lot.exit_sign());
                html! { <VehicleButton id={id(view)} view={view.clone()} {vehicle} {exit} /> }
            };
            let key = if is_main {
                board.number.to_string()
            } else {
                lot.to_string()
            };
            (
                key,
                board
                    .pieces
                    .iter()
                    .zip(lot.vehicles())
                    .map(vehicle)
                    .collect(),
            )
        }
    };
    html! {
        <div class="floor" {key}>
            { marks::ground(&board.position) }
            <>{ for pieces }</>
            { marks::overlay(board) }
        </div>
    }
}
