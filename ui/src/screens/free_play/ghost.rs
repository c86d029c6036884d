//! The rival's bar.

use gloo_timers::callback::Timeout;
use sidle_play::view::GhostView;
use yew::prelude::*;

use crate::icons::{self, Icon};
use crate::system::time;

/// Steps that are closer than this are drawn as one.
const SHORTEST_WAIT_MS: u32 = 250;

#[derive(PartialEq, Properties)]
pub(super) struct GhostProps {
    pub(super) view: GhostView,
}

/// Redraws itself alone, and never for a move of the player's.
#[component]
pub(super) fn Ghost(GhostProps { view }: &GhostProps) -> Html {
    let redraw = use_force_update();
    let now = time::steady_ms();
    let wait = view
        .next_step_ms(now)
        .map(|ms| ms.clamp(SHORTEST_WAIT_MS, 60_000));
    use_effect(move || {
        let timeout = wait.map(|ms| Timeout::new(ms, move || redraw.force_update()));
        move || drop(timeout)
    });
    let percent = (view.steps_at(now) * 100).checked_div(view.steps_ms.len());
    html! {
        <div class="ghost">
            <p>{ view.label.to_string() }</p>
            if let Some(percent) = percent {
                <div class="track" aria-hidden="true">
                    <i style={format!("width:{percent}%")}>{ icons::draw(Icon::GHOST) }</i>
                    { icons::draw(Icon::FLAG) }
                </div>
            }
        </div>
    }
}
