//! One stage of a method, against par.

use sidle_play::screens::tiles::drill::DrillView;
use yew::prelude::*;

use crate::layout;
use crate::layout::{Page, Parts};

pub(crate) fn draw(view: &DrillView, page: Page) -> Html {
    let mut parts = Parts::titled("learning", &view.title);
    parts.stats = &view.stats;
    layout::frame(&view.scene, parts, page)
}
