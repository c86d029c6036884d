//! A solution, a step for each tap.

use sidle_play::screens::steps::{StepsEvent, StepsView};
use sidle_words::text;
use yew::prelude::*;

use crate::board::Arena;
use crate::layout::{Page, Parts};
use crate::runtime::send;
use crate::{layout, taps};

pub(crate) fn draw(view: &StepsView, page: Page) -> Html {
    let onclick = |click: MouseEvent| {
        if !taps::is_stray(&click) {
            send(StepsEvent::Walk(1));
        }
    };
    let mut parts = Parts::titled("stepping", &text!("dialog-solution"));
    parts.stats = &view.stats;
    parts.arena = Some(html! {
        <div class="stepper-board" {onclick}>
            <Arena board={view.scene.board.clone()} settings={page.chrome.settings} is_waiting=false />
        </div>
    });
    layout::frame(&view.scene, parts, page)
}
