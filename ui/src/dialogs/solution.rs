//! A solution in writing.

use sidle_play::view::{Action, SolutionView};
use yew::prelude::*;

use crate::board;
use crate::controls::{Look, buttons, on_click};
use crate::review::KeepInView;

pub(super) fn solution(view: &SolutionView) -> Html {
    let step = |step: &Action| {
        html! {
            <li>
                <button type="button" aria-pressed={step.primary.to_string()} onclick={on_click(step.event.clone())}>
                    { &step.label }
                </button>
            </li>
        }
    };
    let stage = |(name, steps): &(String, Vec<Action>)| {
        html! { <><h2>{ name }</h2><ol>{ for steps.iter().map(step) }</ol></> }
    };
    html! {
        <>
            <div class="verdict next-step">
                { board::preview(&view.preview) }
                <p>{ &view.reading }</p>
            </div>
            { buttons("actions spread", &view.actions, Look::Text) }
            <div class="written">{ for view.stages.iter().map(stage) }</div>
            <KeepInView list=".written" chosen={view.reading.clone()} />
        </>
    }
}
