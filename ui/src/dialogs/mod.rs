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

pub(crate) use open_box::take_file;
use sidle_play::Event;
use sidle_play::dialogs::DialogView;
use sidle_play::view::{Action, View};
use sidle_words::text;
use yew::prelude::*;

use crate::controls::{Look, button, buttons};
use crate::notices::notices;
use crate::runtime::send;
use crate::system::window::is_aimed_at;
use crate::taps;

const BESIDE: &str = ".backdrop, .over";

thread_local! {
    static IS_BACKDROP_PRESSED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn open(view: &View) -> Option<Html> {
    let (chrome, dialog) = (&view.chrome, view.dialog.as_ref()?);
    let (title, body) = match dialog {
        DialogView::Menu(actions) => (text!("dialog-menu"), buttons("menu", actions, Look::Both)),
        DialogView::Picker(view) => (text!("dialog-picker"), lists::picker(view)),
        DialogView::Method(all) => (
            text!("dialog-method"),
            lists::methods(all, chrome.settings.playback_method),
        ),
        DialogView::Daily(view) => (text!("dialog-daily"), grids::calendar(view)),
        DialogView::Welcome => (text!("home-welcome"), home::welcome()),
        DialogView::Home(view) => (text!("page-home"), home::home(view)),
        DialogView::Levels(view) => (view.journey.clone(), grids::levels(view)),
        DialogView::Share(rows) => (text!("dialog-share"), lists::games(rows, None)),
        DialogView::Unfinished(rows) => (text!("dialog-unfinished"), lists::games(rows, None)),
        DialogView::Lessons(rows) => (text!("dialog-lessons"), lists::lessons(rows)),
        DialogView::Open(open_box) => (text!("dialog-open"), open_box::open_box(open_box)),
        DialogView::Sheet(sheet) => (text!("dialog-sheet"), lists::sheet(sheet)),
        DialogView::Words(words) => (text!("dialog-board-in-words"), typing::words(words)),
        DialogView::History(history) => {
            (text!("dialog-history"), history::history(history.as_ref()))
        }
        DialogView::Drills(rows) => (
            text!("dialog-drills"),
            lists::games(rows, Some(text!("dialog-drills-aside"))),
        ),
        DialogView::Solution(solution) => (text!("dialog-solution"), solution::solution(solution)),
        DialogView::Settings(records) => (
            text!("dialog-settings"),
            settings::settings(chrome, records),
        ),
        DialogView::Picture => (text!("picture-title"), tile_picture::gallery(chrome)),
        DialogView::Erase => (text!("dialog-erase"), settings::erase()),
        DialogView::HowToPlay(view) => {
            (text!("dialog-how-to-play"), how_to_play::how_to_play(view))
        }
        DialogView::Keys(keys) => (text!("dialog-keys"), keys::keys(keys)),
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
    let mut relevant = chrome.notices.clone();
    relevant.retain(|notice| !notice.offers_way_back() || matches!(dialog, DialogView::Picker(_)));
    Some(html! {
        <div class="backdrop" onpointerdown={press} onclick={dismiss}>
            <section class="over" aria-label={text!("page-notices").to_string()}>{ notices(&relevant) }</section>
            <div class="dialog" key={title.id().to_owned()} role="dialog" aria-labelledby="dialog-title" tabindex="-1">
                <div class="dialog-head">
                    <h1 id="dialog-title">{ title.to_string() }</h1>
                    { button(&Action::new(text!("dialog-close"), Event::CloseDialog), Look::Icon) }
                </div>
                <div class="dialog-body">{ body }</div>
            </div>
        </div>
    })
}
