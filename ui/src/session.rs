//! A speed solver's last times and averages.

use sidle_play::view::{Reading, SessionView};
use yew::prelude::*;

use crate::controls::{Look, button};
use crate::words::speed as words;

pub(crate) fn session(view: &SessionView) -> Html {
    let figure = |(label, value): &(String, Reading)| {
        html! { <div><dt>{ label }</dt><dd>{ reading(value) }</dd></div> }
    };
    html! {
        <section class="session" aria-labelledby="session-title">
            <div>
                <h2 id="session-title">{ &view.title }</h2>
                if !view.note.is_empty() { <small aria-hidden="true">{ view.note }</small> }
            </div>
            <ol aria-label={words::LAST_TIMES}>
                { for view.times.iter().map(|time| html! { <li>{ reading(time) }</li> }) }
            </ol>
            <dl>{ for view.figures.iter().map(figure) }</dl>
            { button(&view.restart, Look::Text) }
        </section>
    }
}

fn reading(reading: &Reading) -> Html {
    html! { <><span aria-hidden="true">{ &reading.shown }</span><span class="unseen">{ &reading.spoken }</span></> }
}
