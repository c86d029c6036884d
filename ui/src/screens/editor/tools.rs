//! The editor's tools.

use sidle_play::screens::editor::Tools;
use sidle_play::view::Action;
use sidle_protocol::rules::jam::Colour;
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::controls::{Look, button_with, buttons, choice_group, on_click};
use crate::icons;
use crate::icons::Icon;

pub(crate) fn tray(rows: &[Tools]) -> Html {
    html! { <div class="tray">{ for rows.iter().map(row) }</div> }
}

fn row(tools: &Tools) -> Html {
    match tools {
        Tools::Choice((label, options)) => choice_group("segments", label, options),
        Tools::Keys(keys) => buttons("pad", keys, Look::Text),
        Tools::Buttons(actions) if actions.len() > 2 => buttons("toolbar", actions, Look::Both),
        Tools::Buttons(actions) => buttons("pair", actions, Look::Text),
        Tools::Steppers(amounts) => {
            html! { <div class="pair">{ for amounts.iter().map(stepper) }</div> }
        }
        Tools::Paints(paints) => html! {
            <div class="paints" role="group" aria-label={text!("page-colour").to_string()}>{ for paints.iter().map(paint) }</div>
        },
    }
}

fn stepper((amount, [less, more]): &(Text, [Action; 2])) -> Html {
    html! {
        <div class="stepper">
            { button_with(less, Icon::MINUS, Look::Icon) }{ amount }{ button_with(more, Icon::PLUS, Look::Icon) }
        </div>
    }
}

fn paint((colour, paint): &(Colour, Action)) -> Html {
    html! {
        <button
            type="button"
            class={colour.name()}
            aria-label={paint.label.to_string()}
            title={paint.label.to_string()}
            aria-pressed={paint.primary.to_string()}
            onclick={on_click(paint.event.clone())}
        >
            { icons::draw(Icon::TICK) }
        </button>
    }
}
