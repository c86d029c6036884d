//! The dialogs. The page behind is made inert; a modal `<dialog>` would silence the announcer too.

mod grids;
mod history;
mod home;
mod how_to_play;
mod keys;
mod lists;
mod open_box;
mod pictures;
mod settings;
mod solution;
mod tile_picture;
mod typing;

use std::cell::Cell;

use sidle_play::Event;
use sidle_play::view::{Action, DialogView, View};
use yew::prelude::*;

use crate::controls::{Look, button, buttons};
use crate::notices::notices;
use crate::runtime::send;
use crate::system::window::is_aimed_at;
use crate::taps;
use crate::words::home::WELCOME;
use crate::words::{dialogs as words, page, picture};

pub(crate) use open_box::take_file;

const BESIDE: &str = ".backdrop, .over";

thread_local! {
    static IS_BACKDROP_PRESSED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn open(view: &View) -> Option<Html> {
    let (title, body) = match view.dialog.as_ref()? {
        DialogView::Menu(actions) => (words::MENU, buttons("menu", actions, Look::Both)),
        DialogView::Picker => (words::PICKER, lists::picker(view)),
        DialogView::Method => (words::METHOD, lists::methods(view)),
        DialogView::Daily(_) => (words::DAILY, grids::calendar(view.calendar.as_ref()?)),
        DialogView::Welcome => (WELCOME, home::welcome()),
        DialogView::Home(view) => (page::HOME, home::home(view)),
        DialogView::Levels(view) => (view.journey, grids::levels(view)),
        DialogView::Share(rows) => (words::SHARE, lists::games(rows, "")),
        DialogView::Unfinished(rows) => (words::UNFINISHED, lists::games(rows, "")),
        DialogView::Lessons(rows) => (words::LESSONS, lists::lessons(rows)),
        DialogView::Open(open_box) => (words::OPEN, open_box::open_box(open_box)),
        DialogView::Sheet(sheet) => (words::SHEET, lists::sheet(sheet)),
        DialogView::Words(words) => (words::BOARD_IN_WORDS, typing::words(words)),
        DialogView::History(history) => (words::HISTORY, history::history(history.as_ref())),
        DialogView::Drills(rows) => (words::DRILLS, lists::games(rows, words::DRILLS_ASIDE)),
        DialogView::Solution(solution) => (words::SOLUTION, solution::solution(solution)),
        DialogView::Settings(records) => (words::SETTINGS, settings::settings(view, records)),
        DialogView::Picture => (picture::TITLE, tile_picture::gallery(view)),
        DialogView::Erase => (words::ERASE, settings::erase()),
        DialogView::HowToPlay(game) => (
            words::HOW_TO_PLAY,
            how_to_play::how_to_play(*game, &view.key_table),
        ),
        DialogView::Keys(keys) => (words::KEYS, keys::keys(keys)),
    };
    // Closing on the press would let a finger's click through to the page; closing on any click
    // would end a selection of text that was dragged past the dialog's edge.
    let press = |press: PointerEvent| IS_BACKDROP_PRESSED.set(is_aimed_at(&press, BESIDE));
    let dismiss = |click: MouseEvent| {
        if IS_BACKDROP_PRESSED.take()
            && is_aimed_at(&click, BESIDE)
            && taps::admit(&click, &Event::CloseDialog)
        {
            send(Event::CloseDialog);
        }
    };
    // The way back can wait, except in the one dialog that replaces games.
    let mut relevant = view.notices.clone();
    relevant.retain(|notice| !notice.offers_way_back() || view.dialog == Some(DialogView::Picker));
    Some(html! {
        <div class="backdrop" onpointerdown={press} onclick={dismiss}>
            <section class="over" aria-label={page::NOTICES}>{ notices(&relevant) }</section>
            <div class="dialog" key={title} role="dialog" aria-labelledby="dialog-title" tabindex="-1">
                <div class="dialog-head">
                    <h1 id="dialog-title">{ title }</h1>
                    { button(&Action::new(words::CLOSE, Event::CloseDialog), Look::Icon) }
                </div>
                <div class="dialog-body">{ body }</div>
            </div>
        </div>
    })
}
