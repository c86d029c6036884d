//! One step of a lesson.

use sidle_play::screens::lesson::LessonView;
use sidle_words::text;
use yew::prelude::*;

use crate::layout::{Page, Parts};
use crate::{layout, panel};

pub(crate) fn draw(view: &LessonView, page: Page) -> Html {
    let mut parts = Parts::titled("learning", &view.title, None);
    parts.info = html! { <>{ panel::steps(text!("page-steps"), &view.steps) }{ panel::stats(&view.stats) }</> };
    layout::frame(&view.scene, parts, page)
}
