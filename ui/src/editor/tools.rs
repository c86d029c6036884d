//! The editor's tools.

use sidle_play::view::{Action, Tools};
use yew::prelude::*;

use crate::controls::{Look, button_with, buttons, choice_group, on_click};
use crate::icons::{self, Icon};
use crate::words::page as words;

pub(crate) fn tray(rows: &[Tools]) -> Html {
    html! { <div class="tray">{ for rows.iter().map(row) }</div> }
}

fn row(tools: &Tools) -> Html {
    match tools {
        Tools::Choice(label, options) => choice_group("segments", label, options),
        Tools::Keys(keys) => buttons("pad", keys, Look::Text),
        Tools::Buttons(actions) if actions.len() > 2 => buttons("toolbar", actions, Look::Both),
        Tools::Buttons(actions) => buttons("pair", actions, Look::Text),
        Tools::Steppers(amounts) => {
            html! { <div class="pair">{ for amounts.iter().map(stepper) }</div> }
        }
        Tools::Paints(paints) => html! {
            <div class="paints" role="group" aria-label={words::COLOUR}>{ for paints.iter().map(paint) }</div>
        },
    }
}

fn stepper((amount, [less, more]): &(String, [Action; 2])) -> Html {
    html! {
        <div class="stepper">
            { button_with(less, Icon::MINUS, Look::Icon) }{ amount }{ button_with(more, Icon::PLUS, Look::Icon) }
        </div>
    }
}

fn paint(paint: &Action) -> Html {
    html! {
        <button
            type="button"
            class={paint.label.clone()}
            aria-label={paint.label.clone()}
            title={paint.label.clone()}
            aria-pressed={paint.primary.to_string()}
            onclick={on_click(paint.event.clone())}
        >
            { icons::draw(Icon::TICK) }
        </button>
    }
}
