//! A game with all help: in free play, or as a level.

mod ghost;
mod session;

use sidle_play::screens::free_play::FreePlayView;
use sidle_words::text;
use yew::prelude::*;

use crate::cover::cover;
use crate::layout;
use crate::layout::{Page, Parts};

pub(crate) fn draw(view: &FreePlayView, page: Page) -> Html {
    let mut parts = Parts::of_game(&view.game, view.scenery);
    if view.picture.is_some() && page.chrome.settings.hide_numbers {
        parts.class.push("unnumbered");
    }
    parts.picture = view.picture;
    parts.footer = (view.session.as_ref()).map_or_else(Html::default, session::session);
    parts.arena = view
        .resume
        .as_ref()
        .map(|it| cover(&text!("session-paused"), it));
    if let Some(view) = &view.ghost {
        parts.class.push("racing timed");
        parts.info = html! { <ghost::Ghost view={view.clone()} /> };
    }
    layout::frame(&view.game.scene, parts, page)
}
