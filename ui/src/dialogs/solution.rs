//! A solution in writing.

use sidle_play::screens::steps::{StepsEvent, WrittenView};
use sidle_play::view::Action;
use sidle_words::{Text, text};
use yew::prelude::*;

use crate::controls::{Look, buttons, on_click};

pub(super) fn solution(stages: &WrittenView) -> Html {
    let step = |step: &Action| {
        html! {
            <li>
                <button type="button" aria-pressed={step.primary.to_string()} data-first={step.primary.then_some("")} onclick={on_click(step.event.clone())}>
                    { step.label.to_string() }
                </button>
            </li>
        }
    };
    let stage = |(name, steps): &(Text, Vec<Action>)| {
        html! { <>if !name.is_empty() { <h2>{ name.to_string() }</h2> }<ol>{ for steps.iter().map(step) }</ol></> }
    };
    html! {
        <>
            <div class="written">{ for stages.iter().map(stage) }</div>
            { buttons("actions spread", &[Action::new(text!("button-copy"), StepsEvent::Copy)], Look::Text) }
        </>
    }
}
