//! What each dialog holds.

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Game, Link};

use super::{Action, BoardView, HistoryView};
use crate::app::{Shelved, Verdict};
use crate::lessons::{Lesson, catalogue};
use crate::words::{self, counted};
use crate::{App, Colour, Dialog, Event};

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
    Settings,
    Erase,
    HowToPlay(Game),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpenBox {
    pub text: String,
    pub title: String,
    pub explanation: String,
    pub is_refused: bool,
    pub is_checking: bool,
    pub preview: Option<BoardView>,
    pub actions: Vec<Action>,
}

/// The board as a table, and a place to type moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordsView {
    pub overview: String,
    pub rows: Vec<Vec<String>>,
    /// Each vehicle's letter and what stops it.
    pub vehicles: Vec<(char, String)>,
    pub notation: &'static str,
    pub fault: Option<String>,
}

/// A game to open.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    pub event: Event,
    pub title: String,
    pub text: String,
    pub is_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonRow {
    pub game: Game,
    pub title: &'static str,
    pub summary: &'static str,
    pub is_finished: bool,
}

impl App {
    pub(super) fn dialog_view(&self, dialog: Dialog) -> DialogView {
        let lesson_row = |(game, lesson): (Game, &Lesson)| LessonRow {
            game,
            title: lesson.title,
            summary: lesson.summary,
            is_finished: self.records.finished_lesson(lesson.name),
        };
        match dialog {
            Dialog::Menu => DialogView::Menu(self.menu()),
            Dialog::Picker => DialogView::Picker,
            Dialog::Method => DialogView::Method,
            Dialog::Open => DialogView::Open(self.open_box()),
            Dialog::Words => DialogView::Words(self.words_view()),
            Dialog::Daily => DialogView::Daily(
                [Game::Tiles, Game::Jam]
                    .map(|game| self.daily_row(game))
                    .into(),
            ),
            Dialog::Unfinished => DialogView::Unfinished(
                self.shelf
                    .iter()
                    .enumerate()
                    .rev()
                    .map(shelved_row)
                    .collect(),
            ),
            Dialog::Lessons => DialogView::Lessons(catalogue().map(lesson_row).collect()),
            Dialog::History => DialogView::History(self.history_view()),
            Dialog::Settings => DialogView::Settings,
            Dialog::Erase => DialogView::Erase,
            Dialog::HowToPlay => DialogView::HowToPlay(self.game()),
        }
    }

    fn menu(&self) -> Vec<Action> {
        let has_board = self.position().is_some();
        let show = |label: &str, dialog: Dialog| Action::new(label, Event::Show(dialog));
        vec![
            show("Daily puzzles", Dialog::Daily),
            show("Lessons", Dialog::Lessons),
            show("History", Dialog::History),
            show("Open or check a board", Dialog::Open),
            Action::new("Copy link", Event::CopyLink).when(has_board),
            Action::new("Copy board", Event::CopyBoard).when(has_board),
            show("Board in words", Dialog::Words).when(has_board),
            Action::new("Back to your last game", Event::GoBack)
                .when(self.last_shelved().is_some()),
            show("Unfinished games", Dialog::Unfinished).when(!self.shelf.is_empty()),
            show("How to play", Dialog::HowToPlay),
            show("Settings", Dialog::Settings),
        ]
    }

    fn daily_row(&self, game: Game) -> GameRow {
        let today = self.now.today();
        let is_won = self.records.won_daily(game, today);
        let state = if is_won { "Solved" } else { "Not solved yet" };
        GameRow {
            event: Event::Daily(game),
            title: format!(
                "{} {}",
                if game == Game::Tiles { "Tiles" } else { "Jam" },
                words::puzzle_kind(&Link::daily(game, today))
            ),
            text: format!(
                "{today}: {state}. Streak: {}.",
                counted(self.records.streak(game, today), "day")
            ),
            is_won,
        }
    }

    fn words_view(&self) -> WordsView {
        let position = self.position();
        let row = |position: &Position, row: usize| {
            let squares = row * position.width()..(row + 1) * position.width();
            squares
                .map(|square| words::occupant(position, square))
                .collect()
        };
        WordsView {
            overview: position.map(words::overview).unwrap_or_default(),
            rows: position
                .into_iter()
                .flat_map(|shown| (0..shown.height()).map(move |index| row(shown, index)))
                .collect(),
            vehicles: match position {
                Some(Position::Jam(lot)) => lot
                    .vehicles()
                    .iter()
                    .map(|&vehicle| (vehicle.letter, words::jam::obstacles(lot, vehicle)))
                    .collect(),
                _ => Vec::new(),
            },
            notation: match self.game() {
                Game::Tiles => {
                    "U, D, L or R for the way a tile travels, then how many tiles: R2 D L"
                }
                Game::Jam => {
                    "A vehicle's letter, then + for right or down, or - for left or up, then how far: A+2 C-1"
                }
            },
            fault: self.hand.typing_fault.clone(),
        }
    }

    pub(crate) fn open_box(&self) -> OpenBox {
        let verdict = &self.opener.verdict;
        let (title, explanation, position) = describe(verdict);
        let link = match verdict {
            Verdict::Checking(link) => Some(link),
            Verdict::Ready(puzzle) => Some(&puzzle.link),
            _ => None,
        };
        let mode = link.map(Self::mode_of);
        let mut actions = Vec::new();
        if let Verdict::Impossible(board) = verdict {
            actions.extend(
                board
                    .mending_swap()
                    .map(|(low, high)| Action::new(format!("Swap {low} and {high}"), Event::Mend)),
            );
        }
        actions.extend(
            (mode == Some(Mode::Jam)).then(|| Action::new("Play on a budget", Event::OpenOnBudget)),
        );
        actions.push(
            Action::new("Play", Event::Open)
                .when(link.is_some())
                .primary(),
        );
        let star = if mode == Some(Mode::Challenge) {
            Colour::Red
        } else {
            Colour::Blue
        };
        OpenBox {
            text: self.opener.text.clone(),
            title,
            explanation,
            is_refused: matches!(verdict, Verdict::Refused(..) | Verdict::Impossible(_)),
            is_checking: matches!(verdict, Verdict::Checking(_)),
            preview: position.map(|position| BoardView::plain(&position, star)),
            actions,
        }
    }
}

fn shelved_row((place, game): (usize, &Shelved)) -> GameRow {
    let mode = match game.mode() {
        Mode::Tiles => "Tiles",
        Mode::Jam => "Jam",
        Mode::Challenge => "Challenge",
    };
    let stage = match game {
        Shelved::Run(run) if !run.is_one_board() => format!("Stage {}. ", run.stage()),
        _ => String::new(),
    };
    GameRow {
        event: Event::Resume(place),
        title: format!("{mode}: {}", words::game_name(game.attempt())),
        text: format!("{stage}{} played.", counted(game.cells(), "cell")),
        is_won: false,
    }
}

/// A headline, its explanation, and the board to preview.
fn describe(verdict: &Verdict) -> (String, String, Option<Position>) {
    match verdict {
        Verdict::Empty => (
            String::new(),
            "Paste a Sidle link, a puzzle number, or a board of either game.".to_owned(),
            None,
        ),
        Verdict::Refused(reason, position) => (
            "This can't be played.".to_owned(),
            reason.clone(),
            position.clone(),
        ),
        Verdict::Impossible(board) => (
            "This board is impossible.".to_owned(),
            board.parity().to_string(),
            Some(Position::Tiles(*board)),
        ),
        Verdict::Checking(Link::Board(position)) => (
            "Checking…".to_owned(),
            String::new(),
            Some(position.clone()),
        ),
        Verdict::Checking(_) => ("Making the level…".to_owned(), String::new(), None),
        Verdict::Ready(puzzle) => {
            let explanation = match (&puzzle.start, puzzle.fewest) {
                (Position::Tiles(board), _) => format!("It can be solved. {}", board.parity()),
                (_, Some(fewest)) => format!("It can be solved in {}.", counted(fewest, "move")),
                (_, None) => puzzle.note.clone().unwrap_or_default(),
            };
            (
                format!("{}.", words::puzzle_name(&puzzle.link)),
                explanation,
                Some(puzzle.start.clone()),
            )
        }
    }
}
