//! The screens. Each folder draws the view of its namesake in `sidle_play`.

mod challenge;
mod duel;
mod editor;
mod free_play;
mod home;
mod lesson;
mod map;
mod review;
mod sprint;
mod steps;
mod tiles;

use sidle_play::screens::ScreenView;
use yew::prelude::*;

use crate::layout::Page;

pub(crate) fn draw(screen: &ScreenView, page: Page) -> Html {
    match screen {
        ScreenView::Home(view) => home::draw(view, page),
        ScreenView::Map(view) => map::draw(view, page),
        ScreenView::Steps(view) => steps::draw(view, page),
        ScreenView::Duel(view) => duel::verdict(view, page),
        ScreenView::Compare(view) => duel::compare(view, page),
        ScreenView::Sprint(view) => sprint::draw(view, page),
        ScreenView::Challenge(view) => challenge::draw(view, page),
        ScreenView::FreePlay(view) => free_play::draw(view, page),
        ScreenView::Lesson(view) => lesson::draw(view, page),
        ScreenView::Drill(view) => tiles::drill::draw(view, page),
        ScreenView::Review(view) => review::draw(view, page),
        ScreenView::Stages(view) => tiles::stages::draw(view, page),
        ScreenView::Editor(view) => editor::draw(view, page),
    }
}
