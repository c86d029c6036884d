//! A game with all help: in free play, or as a level.

mod pause;
mod session;

use sidle_play::screens::free_play::FreePlayView;
use yew::prelude::*;

use crate::layout;
use crate::layout::{Page, Parts};

pub(crate) fn draw(view: &FreePlayView, page: Page) -> Html {
    let mut parts = Parts::of_game(&view.game, view.scenery);
    if view.picture.is_some() && page.chrome.settings.hide_numbers {
        parts.class.push("unnumbered");
    }
    parts.picture = view.picture;
    parts.footer = (view.session.as_ref()).map_or_else(Html::default, session::session);
    parts.arena = view.resume.as_ref().map(pause::cover);
    layout::frame(&view.game.scene, parts, page)
}
