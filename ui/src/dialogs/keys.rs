//! Choosing the keys.

use sidle_play::Event;
use sidle_play::view::{KeyRow, KeysView};
use yew::prelude::*;

use super::settings::toggle;
use crate::controls::{Look, button, choice_group, on_click};
use crate::words::keys as words;

pub(super) fn keys(view: &KeysView) -> Html {
    let row = |row: &KeyRow| {
        html! {
            <button type="button" class={classes!(row.is_waiting.then_some("waiting"))} onclick={on_click(Event::Rebind(row.command))}>
                <span>{ row.label }</span>{ " " }<kbd>{ &row.key }</kbd>
            </button>
        }
    };
    html! {
        <>
            { choice_group("segments", words::PRESETS, &view.presets) }
            { toggle(words::MOVES_GAP, words::MOVES_GAP_NOTE, view.keys, |keys| &mut keys.moves_gap, Event::Keys) }
            // An application, so that a screen reader passes on the letter that is pressed.
            <div class="bindings" role="application" aria-label={words::BINDINGS}>{ for view.rows.iter().map(row) }</div>
            { button(&view.reset, Look::Text) }
            <p class="key-news">{ if view.news.is_empty() { words::HOW } else { &view.news } }</p>
        </>
    }
}
