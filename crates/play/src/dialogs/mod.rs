//! The dialogs. Each owns its state, and what is typed in one is kept in the profile.

mod daily;
mod history;
mod home;
mod keys;
mod levels;
mod open_box;
mod pane;
mod plain;
mod sheet;
mod solution;
mod typing;
mod unfinished;

pub(crate) use pane::Pane;

use crate::context::Context;
use crate::event::Dialog;
use crate::game::Solution;
use crate::outcome::Over;
use crate::view::DialogView;
use sidle_protocol::Link;
use sidle_protocol::rules::Position;

pub(crate) fn open(
    dialog: Over,
    behind: Option<(&Link, &Position)>,
    cx: &mut Context,
) -> Box<dyn Pane> {
    let dialog = match dialog {
        Over::History(page) => return Box::new(history::History::open(Some(page), cx)),
        Over::Dialog(dialog) => dialog,
    };
    match dialog {
        Dialog::Daily => Box::new(daily::Dailies::open(cx)),
        Dialog::History => Box::new(history::History::open(None, cx)),
        Dialog::Open => Box::new(open_box::Opener::open(cx)),
        Dialog::Words => Box::new(typing::Typing::default()),
        Dialog::Unfinished => Box::new(unfinished::Unfinished::default()),
        Dialog::Keys => Box::new(keys::Rebinding::default()),
        Dialog::Home => Box::new(home::Home::open(cx)),
        Dialog::Levels(game) => Box::new(levels::Levels::open(game, cx)),
        Dialog::Sheet => Box::new(sheet::Sheet::open(behind, cx)),
        Dialog::Welcome => Box::new(plain::Plain(|_, _| DialogView::Welcome)),
        Dialog::Share => Box::new(plain::Plain(plain::share)),
        Dialog::Menu => Box::new(plain::Plain(plain::menu)),
        Dialog::Lessons => Box::new(plain::Plain(plain::lessons)),
        Dialog::Drills => Box::new(plain::Plain(plain::drills)),
        Dialog::HowToPlay => Box::new(plain::Plain(plain::how_to_play)),
        Dialog::Picker => Box::new(plain::Plain(|_, _| DialogView::Picker)),
        Dialog::Method => Box::new(plain::Plain(|_, _| DialogView::Method)),
        Dialog::Settings => Box::new(plain::Plain(plain::settings)),
        Dialog::Picture => Box::new(plain::Plain(|_, _| DialogView::Picture)),
        Dialog::Erase => Box::new(plain::Plain(|_, _| DialogView::Erase)),
    }
}

pub(crate) fn write(solution: &Solution, cx: &mut Context) -> Box<dyn Pane> {
    Box::new(solution::Written::open(solution, cx))
}
