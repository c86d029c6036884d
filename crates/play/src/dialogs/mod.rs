//! The dialogs. Each owns its state, events and view, and what is typed in one is kept in the profile.

pub mod calendar;
pub mod history;
pub mod home;
pub mod keys;
pub mod levels;
pub mod open_box;
pub mod plain;
pub mod sheet;
pub mod solution;
pub mod typing;
pub mod unfinished;

mod pane;

use std::sync::Arc;

use sidle_protocol::{Category, Game, Method};

use self::calendar::CalendarView;
use self::history::HistoryView;
use self::home::HomeView;
use self::keys::KeysView;
use self::levels::LevelsView;
use self::open_box::OpenBox;
pub(crate) use self::pane::Pane;
use self::plain::{HowToPlayView, LessonList, Plain, RecordsView};
use self::sheet::SheetView;
use self::solution::SolutionView;
use self::typing::WordsView;
use crate::context::Context;
use crate::game::Solution;
use crate::screens::Screen;
use crate::view::{Action, GameRow, PickerView};

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Daily,
    Drills,
    Erase,
    History,
    /// At this page of this category.
    HistoryAt(Category, u32),
    Home,
    HowToPlay,
    Keys,
    Lessons,
    Levels(Game),
    Menu,
    Method,
    Open,
    Picker,
    Picture,
    Settings,
    Share,
    Sheet,
    Solution(Arc<Solution>),
    Unfinished,
    /// The first launch's three pictures.
    Welcome,
    Words,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogView {
    Daily(CalendarView),
    Drills(Vec<GameRow>),
    Erase,
    /// `None` while it loads.
    History(Option<HistoryView>),
    Home(HomeView),
    HowToPlay(HowToPlayView),
    Keys(KeysView),
    Lessons(Vec<LessonList>),
    Levels(LevelsView),
    Menu(Vec<Action>),
    /// The ways that the solver can go.
    Method(&'static [Method]),
    Open(OpenBox),
    Picker(PickerView),
    Picture,
    Settings(RecordsView),
    Share(Vec<GameRow>),
    Sheet(SheetView),
    Solution(SolutionView),
    /// Newest first.
    Unfinished(Vec<GameRow>),
    Welcome,
    Words(WordsView),
}

pub(crate) fn open(dialog: Dialog, behind: &dyn Screen, cx: &mut Context) -> Box<dyn Pane> {
    match dialog {
        Dialog::Daily => Box::new(calendar::Calendar::open(cx)),
        Dialog::Drills => Box::new(Plain(plain::drills)),
        Dialog::Erase => Box::new(Plain(|_, _| DialogView::Erase)),
        Dialog::History => Box::new(history::History::open(None, 0, cx)),
        Dialog::HistoryAt(kind, page) => Box::new(history::History::open(Some(kind), page, cx)),
        Dialog::Home => Box::new(home::Home::open(cx)),
        Dialog::HowToPlay => Box::new(Plain(plain::how_to_play)),
        Dialog::Keys => Box::new(keys::Rebinding::default()),
        Dialog::Lessons => Box::new(Plain(plain::lessons)),
        Dialog::Levels(game) => Box::new(levels::Levels::open(game, cx)),
        Dialog::Menu => Box::new(Plain(plain::menu)),
        Dialog::Method => Box::new(Plain(plain::methods)),
        Dialog::Open => Box::new(open_box::Opener::open(cx)),
        Dialog::Picker => Box::new(Plain(|behind, cx| DialogView::Picker(behind.picker(cx)))),
        Dialog::Picture => Box::new(Plain(|_, _| DialogView::Picture)),
        Dialog::Settings => Box::new(Plain(plain::settings)),
        Dialog::Share => Box::new(Plain(plain::share)),
        Dialog::Sheet => Box::new(sheet::Sheet::open(behind.puzzle(), cx)),
        Dialog::Solution(solution) => Box::new(solution::Written::open(&solution, cx)),
        Dialog::Unfinished => Box::new(unfinished::Unfinished::default()),
        Dialog::Welcome => Box::new(Plain(|_, _| DialogView::Welcome)),
        Dialog::Words => Box::new(typing::Typing::default()),
    }
}
