//! Boards on a budget.

use sidle_play::view::GameView;
use yew::prelude::*;

use crate::layout;
use crate::layout::{Page, Parts};

pub(crate) fn draw(view: &GameView, page: Page) -> Html {
    layout::frame(&view.scene, Parts::of_game(view, None), page)
}
