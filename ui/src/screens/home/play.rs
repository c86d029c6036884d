//! Play: today's boards, the journeys and the rest.

use sidle_play::Event;
use sidle_play::prizes::Prize;
use sidle_play::screens::Place;
use sidle_play::screens::home::{DailyCard, JourneyCard, PlayPage};
use sidle_protocol::Game;
use yew::prelude::*;

use crate::board;
use crate::card::{prize, week};
use crate::controls::{Look, buttons, caption, card, on_click};
use crate::icons::{self, Icon};

pub(super) fn page(view: &PlayPage) -> Html {
    html! {
        <>
            if let Some(resume) = &view.resume { <div class="resume">{ card(resume, false) }</div> }
            <section class="today">
                <h2>{ view.date.to_string() }</h2>
                { for view.dailies.iter().map(daily) }
            </section>
            { journeys(&view.journeys) }
            { buttons("others", &view.more, Look::Both) }
        </>
    }
}

fn daily(DailyCard { row, week: days }: &DailyCard) -> Html {
    let (due, badge) = match row.is_won {
        true => (None, Icon::TICK),
        false => (Some("go"), Icon::PLAY),
    };
    html! {
        <button type="button" class="daily" onclick={on_click(row.event.clone())}>
            <span class="face">{ for row.board.iter().map(board::thumbnail) }<span class={classes!("done", due)}>{ icons::draw(badge) }</span></span>
            <b>{ row.title.to_string() }</b>
            <span class="unseen">{ " " }{ row.text.to_string() }{ " " }</span>
            { week(days) }
        </button>
    }
}

pub(super) fn journeys(cards: &[JourneyCard]) -> Html {
    let journey = |card: &JourneyCard| {
        html! {
            <button type="button" class="postcard" data-scene={card.scene} onclick={on_click(card.row.event.clone())}>
                <span class="view">{ emblem(&card.row.event) }</span>
                { caption(&card.row) }
                <span class="meter" style={format!("--share:{}%", card.solved * 100 / card.levels.max(1))} />
            </button>
        }
    };
    html! { <div class="journeys">{ for cards.iter().map(journey) }</div> }
}

/// A scene alone would not tell someone who can't read which game it leads to.
fn emblem(journey: &Event) -> Html {
    match journey {
        Event::Go(Place::Map(Game::Jam, _)) => prize(Prize::Look(0)),
        _ => {
            html! { <span class="wordmark" aria-hidden="true">{ for (1..=3).map(|tile| html! { <i>{ tile }</i> }) }</span> }
        }
    }
}
