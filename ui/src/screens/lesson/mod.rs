//! One step of a lesson.

use sidle_play::screens::lesson::LessonView;
use sidle_words::text;
use yew::prelude::*;

use crate::layout::{Page, Parts};
use crate::{layout, panel};

pub(crate) fn draw(view: &LessonView, page: Page) -> Html {
    let mut parts = Parts::titled("learning", &view.title);
    (parts.stats, parts.info) = (&view.stats, panel::steps(text!("page-steps"), &view.steps));
    layout::frame(&view.scene, parts, page)
}
