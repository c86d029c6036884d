//! The welcome, and Home.

use sidle_play::Event;
use sidle_play::view::{GameRow, HomeView};
use sidle_protocol::Game;
use yew::prelude::*;

use super::pictures;
use crate::controls::{Look, buttons, card, on_click};
use crate::words::home as words;

pub(super) fn welcome() -> Html {
    let level_1 = |game: Game, title: &str, text: &str| {
        poster(pictures::of(game), title, text, Event::Level(game, 1))
    };
    html! {
        <div class="posters welcome">
            { level_1(Game::Jam, words::CARS, words::CARS_NOTE) }
            { level_1(Game::Tiles, words::TILES, words::TILES_NOTE) }
            { poster(pictures::learning(), words::LEARN, words::LEARN_NOTE, Event::Learn(0)) }
        </div>
    }
}

pub(super) fn home(view: &HomeView) -> Html {
    let row = |row: &GameRow| {
        card(
            &row.title,
            &row.text,
            row.event.clone(),
            row.is_won,
            row.event == Event::CloseDialog,
        )
    };
    let journey = |(game, row): &(Game, GameRow)| {
        poster(
            pictures::of(*game),
            &row.title,
            &row.text,
            row.event.clone(),
        )
    };
    html! {
        <>
            if let Some(resume) = &view.resume { <div class="cards resume">{ row(resume) }</div> }
            <div class="posters">{ for view.journeys.iter().map(journey) }</div>
            <h2>{ words::TODAY }</h2>
            <div class="pairs">{ for view.dailies.iter().map(row) }</div>
            <h2>{ words::FREE_PLAY }</h2>
            <div class="pairs">{ for view.free_play.iter().map(row) }</div>
            { buttons("menu more", &view.more, Look::Both) }
        </>
    }
}

fn poster(picture: Html, title: &str, text: &str, event: Event) -> Html {
    html! {
        <button type="button" class="card" onclick={on_click(event)}>
            { picture }<span><b>{ title }</b>{ " " }<small>{ text }</small></span>
        </button>
    }
}
