//! Dialogs that offer a few things to choose from.

use sidle_play::view::{Action, GameRow, LessonRow, SheetView, View};
use sidle_play::{Dialog, Event};
use sidle_protocol::rules::Position;
use sidle_protocol::{Game, Method};
use yew::prelude::*;

use crate::controls::{Look, button, buttons, card, choice_group};
use crate::words::dialogs as words;
use crate::{panel, picker};

pub(super) fn picker(view: &View) -> Html {
    // The board behind may be a daily or the player's own, and so not of the kind that is shown.
    let play = if view.is_dealt {
        Event::CloseDialog
    } else {
        Event::FreePlay(view.choice)
    };
    html! {
        <>
            { picker::choices(view) }
            { buttons("actions", &[Action::new(words::PLAY, play).primary()], Look::Text) }
        </>
    }
}

pub(super) fn sheet(view: &SheetView) -> Html {
    let question = |(label, options): &(&'static str, Vec<Action>)| {
        html! { <div class="setting" key={*label}><span aria-hidden="true">{ label }</span>{ choice_group("segments", label, options) }</div> }
    };
    html! {
        <>
            <>{ for view.choices.iter().map(question) }</>
            <div class="verdict"><p>{ view.summary }</p>if view.is_busy { { panel::progress() } }</div>
            { buttons("actions", std::slice::from_ref(&view.action), Look::Text) }
        </>
    }
}

pub(super) fn methods(view: &View) -> Html {
    let is_jam = matches!(&view.board, Some(board) if matches!(board.position, Position::Jam(_)));
    let methods: &[_] = match is_jam {
        true => &[(Method::Best, words::SHOW_ME, words::SHOW_ME_NOTE)],
        false => &[
            (Method::Frame, words::FRAME, words::FRAME_NOTE),
            (Method::Strips, words::STRIPS, words::STRIPS_NOTE),
            (Method::Best, words::BEST, words::BEST_NOTE),
        ],
    };
    // A jam's one answer takes no focus, or a doubled Enter would give it.
    let last_used = (!is_jam).then_some(view.settings.playback_method);
    let method = |&(method, title, text): &(Method, &str, &str)| {
        card(
            title,
            text,
            Event::SolveWith(method),
            false,
            Some(method) == last_used,
        )
    };
    html! {
        <>
            <div class="cards">{ for methods.iter().map(method) }</div>
            <p class="aside">{ words::METHOD_ASIDE }</p>
        </>
    }
}

pub(super) fn games(rows: &[GameRow], aside: &str) -> Html {
    html! {
        <>
            <div class="cards">{ for rows.iter().map(game) }</div>
            if !aside.is_empty() { <p class="aside">{ aside }</p> }
        </>
    }
}

/// Delete and its undoing are one element, so that the focus stays on it.
fn game(row: &GameRow) -> Html {
    let open = || card(&row.title, &row.text, row.event.clone(), row.is_won, false);
    let Some(remove) = &row.remove else {
        return open();
    };
    let (game, look) = if matches!(remove.event, Event::Undelete(_)) {
        let deleted = html! {
            <p class="deleted"><s>{ &row.title }</s>{ " " }<small>{ words::DELETED }</small></p>
        };
        (deleted, Look::Text)
    } else {
        (open(), Look::Icon)
    };
    html! { <div class="kept" role="group" aria-label={row.title.clone()}>{ game }{ button(remove, look) }</div> }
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
                if game == Game::Tiles {
                    { card(words::DRILLS, words::DRILLS_NOTE, Event::Show(Dialog::Drills), false, false) }
                }
            </>
        }
    };
    [(Game::Tiles, words::TILES), (Game::Jam, words::JAM)]
        .map(section)
        .into_iter()
        .collect()
}
