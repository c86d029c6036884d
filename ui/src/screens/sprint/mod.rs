//! Three minutes of puzzles.

use sidle_play::screens::sprint::SprintView;
use sidle_words::text;
use yew::prelude::*;

use crate::cover::cover;
use crate::layout::{self, Page, Parts};

pub(crate) fn draw(view: &SprintView, page: Page) -> Html {
    let parts = Parts {
        stats: &view.stats,
        arena: view
            .cover
            .as_ref()
            .map(|(title, resume)| cover(title, resume)),
        scenery: Some("open-road"),
        ..Parts::titled("playing sprinting", &text!("sprint-title"))
    };
    layout::frame(&view.scene, parts, page)
}
