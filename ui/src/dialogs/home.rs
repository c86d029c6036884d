//! The welcome, and Home.

use sidle_play::dialogs::home::HomeView;
use sidle_play::screens::Place;
use sidle_play::view::GameRow;
use sidle_play::{Event, Pick};
use sidle_protocol::Game;
use sidle_words::{Text, text};
use yew::prelude::*;

use super::pictures;
use crate::controls::{Look, buttons, card, on_click};

pub(super) fn welcome() -> Html {
    let level_1 = |game: Game, title: Text, text: Text| {
        poster(pictures::of(game), &title, &text, Pick::Level(game, 1))
    };
    html! {
        <div class="posters welcome">
            { level_1(Game::Jam, text!("home-cars"), text!("home-cars-note")) }
            { level_1(Game::Tiles, text!("home-tiles"), text!("home-tiles-note")) }
            { poster(pictures::learning(), &text!("home-learn"), &text!("home-learn-note"), Place::Lesson(0)) }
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
            <h2>{ text!("home-today").to_string() }</h2>
            <div class="pairs">{ for view.dailies.iter().map(row) }</div>
            <h2>{ text!("home-free-play").to_string() }</h2>
            <div class="pairs">{ for view.free_play.iter().map(row) }</div>
            { buttons("menu more", &view.more, Look::Both) }
        </>
    }
}

fn poster(picture: Html, title: &Text, text: &Text, event: impl Into<Event>) -> Html {
    html! {
        <button type="button" class="card" onclick={on_click(event)}>
            { picture }<span><b>{ title.to_string() }</b>{ " " }<small>{ text.to_string() }</small></span>
        </button>
    }
}
