//! A solution in writing.

use sidle_play::dialogs::solution::SolutionView;
use sidle_play::view::Action;
use sidle_words::Text;
use yew::prelude::*;

use crate::board;
use crate::controls::{KeepInView, Look, buttons, on_click};

pub(super) fn solution(view: &SolutionView) -> Html {
    let step = |step: &Action| {
        html! {
            <li>
                <button type="button" aria-pressed={step.primary.to_string()} onclick={on_click(step.event.clone())}>
                    { step.label.to_string() }
                </button>
            </li>
        }
    };
    let stage = |(name, steps): &(Text, Vec<Action>)| {
        html! { <><h2>{ name.to_string() }</h2><ol>{ for steps.iter().map(step) }</ol></> }
    };
    html! {
        <>
            <div class="verdict next-step">
                { board::preview(&view.preview) }
                <p>{ view.reading.to_string() }</p>
            </div>
            { buttons("actions spread", &view.actions, Look::Text) }
            <div class="written">{ for view.stages.iter().map(stage) }</div>
            <KeepInView list=".written" chosen={view.reading.clone()} />
        </>
    }
}
