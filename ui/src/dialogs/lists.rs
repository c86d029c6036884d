//! Dialogs that offer a few things to choose from.

use sidle_play::view::{Action, GameRow, LessonRow, View};
use sidle_play::{Dialog, Event};
use sidle_protocol::{Game, Method};
use yew::prelude::*;

use crate::controls::{Look, buttons, card};
use crate::picker;

pub(super) fn picker(view: &View) -> Html {
    let others = [
        Action::new("Daily puzzles", Event::Show(Dialog::Daily)),
        Action::new("Open a link or board", Event::Show(Dialog::Open)),
        Action::new("Copy link", Event::CopyLink).when(view.board.is_some()),
        Action::new("Copy board", Event::CopyBoard).when(view.board.is_some()),
    ];
    html! {
        <>
            { picker::choices(view) }
            { buttons("menu", &others, Look::Both) }
            { buttons("actions", &[Action::new("Play", Event::CloseDialog).primary()], Look::Text) }
        </>
    }
}

pub(super) fn methods(last_used: Method) -> Html {
    let methods = [
        (
            Method::Frame,
            "Frame",
            "As people solve it: the top row, the left column, and again on what is left.",
        ),
        (
            Method::Strips,
            "Strips",
            "Two rows at a time from the top, ending with loops of three tiles.",
        ),
        (
            Method::Best,
            "Best",
            "The shortest route that Sidle can find.",
        ),
    ];
    let method = |(method, title, text): (Method, &str, &str)| {
        card(
            title,
            text,
            Event::SolveWith(method),
            false,
            method == last_used,
        )
    };
    html! {
        <>
            <div class="cards">{ for methods.map(method) }</div>
            <p class="aside">{ "Stop it whenever you like and play on. The puzzle will count as assisted." }</p>
        </>
    }
}

pub(super) fn games(rows: &[GameRow], aside: &str) -> Html {
    let game = |row: &GameRow| card(&row.title, &row.text, row.event.clone(), row.is_won, false);
    html! {
        <>
            <div class="cards">{ for rows.iter().map(game) }</div>
            <p class="aside">{ aside }</p>
        </>
    }
}

pub(super) fn lessons(rows: &[LessonRow]) -> Html {
    let section = |(game, heading): (Game, &str)| {
        let lesson = |(index, row): (usize, &LessonRow)| {
            card(
                row.title,
                row.summary,
                Event::Learn(index),
                row.is_finished,
                false,
            )
        };
        html! {
            <>
                <h2>{ heading }</h2>
                <div class="cards">{ for rows.iter().enumerate().filter(|(_, row)| row.game == game).map(lesson) }</div>
            </>
        }
    };
    [(Game::Tiles, "Tiles"), (Game::Jam, "Jam")]
        .map(section)
        .into_iter()
        .collect()
}
