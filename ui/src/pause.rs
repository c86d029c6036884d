//! The way to pause the clock, and what stands in for the board meanwhile.

use sidle_play::Event;
use sidle_play::view::Action;
use yew::prelude::*;

use crate::board::key_pressed;
use crate::controls::{Look, button, on_click};
use crate::icons;
use crate::words::speed as words;

/// It lies over the whole of the time's figure.
pub(crate) fn pause_button() -> Html {
    html! {
        <button type="button" class="pause" aria-label={words::PAUSE} title={words::PAUSE} onclick={on_click(Event::PauseClock)}>
            { icons::draw(icons::of(&Event::Pause)) }
        </button>
    }
}

/// It has the board's id, so that the focus and the keys come here.
pub(crate) fn cover(resume: &Action) -> Html {
    html! {
        <div class="arena">
            <div id="board" class="cover" role="application" aria-label={words::PAUSED} tabindex="0" onkeydown={key_pressed}>
                <p>{ words::PAUSED }</p>
                { button(resume, Look::Text) }
            </div>
        </div>
    }
}
