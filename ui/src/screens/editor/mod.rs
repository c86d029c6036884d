//! The editor's board, and the tools under it.

mod canvas;
mod tools;

use sidle_play::screens::editor::EditorView;
use yew::prelude::*;

use crate::layout;
use crate::layout::{Page, Parts};

pub(crate) fn draw(view: &EditorView, page: Page) -> Html {
    let mut parts = Parts::titled("editing", &view.title);
    parts.arena = Some(html! { <canvas::Canvas editor={view.clone()} /> });
    parts.tray = tools::tray(&view.tools);
    layout::frame(&view.scene, parts, page)
}
