//! One stage of a method, against par.

use sidle_play::screens::tiles::drill::DrillView;
use yew::prelude::*;

use crate::layout::{Page, Parts};
use crate::{layout, panel};

pub(crate) fn draw(view: &DrillView, page: Page) -> Html {
    let mut parts = Parts::titled("learning", &view.title, None);
    parts.info = panel::stats(&view.stats);
    layout::frame(&view.scene, parts, page)
}
