//! The rival's bar.

use gloo_timers::callback::Timeout;
use sidle_play::view::GhostView;
use yew::prelude::*;

use crate::icons::{self, Icon};
use crate::system::time;

/// Steps that are closer than this are drawn as one.
const SHORTEST_WAIT_MS: u32 = 500;

#[derive(PartialEq, Properties)]
pub(super) struct GhostProps {
    pub(super) view: GhostView,
}

/// A component, so that a move of the player's does not redraw it.
#[component]
pub(super) fn Ghost(GhostProps { view }: &GhostProps) -> Html {
    html! {
        <div class="ghost">
            <p>{ view.label.to_string() }</p>
            if !view.steps_ms.is_empty() {
                <div class="track" aria-hidden="true"><span><Runner view={view.clone()} /></span>{ icons::draw(Icon::FLAG) }</div>
            }
        </div>
    }
}

/// A step redraws this alone, and changes no layout.
#[component]
fn Runner(GhostProps { view }: &GhostProps) -> Html {
    let redraw = use_force_update();
    let now = time::steady_ms();
    let wait = view
        .next_step_ms(now)
        .map(|ms| ms.clamp(SHORTEST_WAIT_MS, 60_000));
    use_effect(move || {
        let timeout = wait.map(|ms| Timeout::new(ms, move || redraw.force_update()));
        move || drop(timeout)
    });
    let behind = 100 - view.steps_at(now) * 100 / view.steps_ms.len();
    html! { <i style={format!("transform:translateX(-{behind}%)")}>{ icons::draw(Icon::GHOST) }</i> }
}
