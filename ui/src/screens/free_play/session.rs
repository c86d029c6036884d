//! A speed solver's last times and averages.

use sidle_play::screens::free_play::{Figure, SessionView};
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::controls::{Look, button};

pub(crate) fn session(view: &SessionView) -> Html {
    let figure = |(label, value): &(Text, Figure)| {
        html! { <div><dt>{ label.to_string() }</dt><dd>{ reading(value) }</dd></div> }
    };
    html! {
        <section class="session" aria-labelledby="session-title">
            <div>
                <h2 id="session-title">{ view.title.to_string() }</h2>
                if !view.note.is_empty() { <small aria-hidden="true">{ view.note.to_string() }</small> }
            </div>
            <ol aria-label={text!("session-last-times").to_string()}>
                { for view.times.iter().map(|time| html! { <li>{ reading(time) }</li> }) }
            </ol>
            <dl>{ for view.figures.iter().map(figure) }</dl>
            { button(&view.restart, Look::Text) }
        </section>
    }
}

fn reading(reading: &Figure) -> Html {
    html! { <><span aria-hidden="true">{ reading.shown.to_string() }</span><span class="unseen">{ reading.spoken.to_string() }</span></> }
}
