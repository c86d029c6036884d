//! What each dialog holds.

use sidle_protocol::Game;
use sidle_protocol::rules::jam::Vehicle;

use super::action::Action;
use super::board::BoardView;
use super::game_row::GameRow;
use super::history::HistoryView;
use super::home::{HomeView, LevelsView};
use super::keys::KeysView;

#[derive(Clone, Debug, PartialEq)]
pub enum DialogView {
    Menu(Vec<Action>),
    Picker,
    Method,
    Open(OpenBox),
    Words(WordsView),
    Daily(Vec<GameRow>),
    /// Newest first.
    Unfinished(Vec<GameRow>),
    Lessons(Vec<LessonRow>),
    /// `None` while it loads.
    History(Option<HistoryView>),
    Settings(RecordsView),
    Erase,
    Picture,
    HowToPlay(Game),
    Drills(Vec<GameRow>),
    Solution(SolutionView),
    Keys(KeysView),
    Welcome,
    Home(HomeView),
    Levels(LevelsView),
    Share(Vec<GameRow>),
    Sheet(SheetView),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpenBox {
    pub text: String,
    pub title: String,
    pub explanation: String,
    pub is_refused: bool,
    pub is_checking: bool,
    /// Whether Enter means Play, as opposed to a new row.
    pub enter_plays: bool,
    pub preview: Option<BoardView>,
    pub actions: Vec<Action>,
    /// The vehicles of the preview that a tap makes the starred car.
    pub cars: Vec<(Vehicle, Action)>,
    /// What the text leaves open, by its caption; the chosen answer is primary.
    pub question: Option<(&'static str, Vec<Action>)>,
    /// For a pasted board of tiles; its goal is primary.
    pub goals: Vec<Action>,
    /// The field for a goal of the player's own, while that is the choice.
    pub typed_goal: Option<String>,
    /// Back and on, in a text of many boards.
    pub turns: Vec<Action>,
}

/// The care of records, in Settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordsView {
    /// When they were last exported, and whether this browser may clear them.
    pub note: String,
    pub can_unerase: bool,
}

/// What to put on a worksheet.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetView {
    /// Each question and its answers, of which the chosen one is primary.
    pub choices: Vec<(&'static str, Vec<Action>)>,
    pub summary: &'static str,
    pub is_busy: bool,
    pub action: Action,
}

/// The board as a table, and a place to type moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordsView {
    pub overview: String,
    pub rows: Vec<Vec<String>>,
    /// Each vehicle's letter and what stops it.
    pub vehicles: Vec<(char, String)>,
    pub notation: &'static str,
    /// The moves typed so far.
    pub text: String,
    pub fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonRow {
    pub game: Game,
    pub title: &'static str,
    pub summary: &'static str,
    pub is_finished: bool,
}

/// A solution in writing.
#[derive(Clone, Debug, PartialEq)]
pub struct SolutionView {
    /// The board before the next step, which is pointed out.
    pub preview: BoardView,
    /// That step in a sentence.
    pub reading: String,
    pub actions: Vec<Action>,
    /// Each stage's name and steps; the next step is primary.
    pub stages: Vec<(String, Vec<Action>)>,
}
