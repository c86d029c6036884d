//! The Open box, and text that arrives from outside the app.

use sidle_protocol::commands::Deal;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Fault, Link, Pasted, Puzzle};

use super::App;
use crate::Choice;
use crate::outbox::Purpose;
use crate::words::ALREADY_SOLVED;

#[derive(Default)]
pub(crate) struct Opener {
    pub(crate) text: String,
    pub(crate) verdict: Verdict,
}

#[derive(Default)]
pub(crate) enum Verdict {
    #[default]
    Empty,
    /// With the board, if it could be read.
    Refused(String, Option<Position>),
    /// Parity rules it out, so it is never searched.
    Impossible(Board),
    Checking(Link),
    Ready(Puzzle),
}

impl App {
    /// A bare number means that puzzle of the kind on screen.
    fn read_link(&self, text: &str) -> Result<Link, Fault> {
        Ok(match (text.parse()?, self.present_choice()) {
            (Pasted::Link(link), _) => link,
            (Pasted::Number(seed), Choice::Tiles { size }) => Link::Tiles { size, seed },
            (Pasted::Number(seed), Choice::Jam { size, level }) => Link::Jam { size, level, seed },
            (Pasted::Number(seed), Choice::Challenge | Choice::Endless) => Link::Endless { seed },
        })
    }

    pub(super) fn open_text(&mut self, text: &str) {
        match self.read_link(text) {
            Ok(link) => self.open_link(link),
            Err(fault) => self.warn(
                format!("That link can't be opened. {fault}"),
                Some(Purpose::Deal),
            ),
        }
    }

    pub(super) fn read_open_box(&mut self, text: String) {
        self.outbox.cancel(Purpose::Preview);
        self.opener.verdict = match self.read_link(&text) {
            _ if text.trim().is_empty() => Verdict::Empty,
            Err(fault) => Verdict::Refused(fault.to_string(), None),
            Ok(Link::Board(Position::Tiles(board))) if !board.is_solvable() => {
                Verdict::Impossible(board)
            }
            Ok(Link::Board(position)) if position.is_won() => {
                Verdict::Refused(ALREADY_SOLVED.to_owned(), Some(position))
            }
            Ok(link) => {
                self.outbox
                    .call(Purpose::Preview, &Deal::Link(link.clone()));
                Verdict::Checking(link)
            }
        };
        self.opener.text = text;
        if matches!(self.opener.verdict, Verdict::Impossible(_)) {
            self.say_verdict();
        }
    }

    pub(super) fn previewed(&mut self, answer: Result<Puzzle, Fault>) {
        self.opener.verdict = match (answer, std::mem::take(&mut self.opener.verdict)) {
            (Ok(puzzle), _) => Verdict::Ready(puzzle),
            (Err(fault), Verdict::Checking(Link::Board(position))) => {
                Verdict::Refused(fault.to_string(), Some(position))
            }
            (Err(fault), _) => Verdict::Refused(fault.to_string(), None),
        };
        self.say_verdict();
    }

    fn say_verdict(&mut self) {
        let view = self.open_box();
        self.say(format!("{} {}", view.title, view.explanation));
    }

    pub(super) fn open_pasted(&mut self, on_budget: bool) {
        let link = match &self.opener.verdict {
            Verdict::Checking(link) | Verdict::Ready(Puzzle { link, .. }) => link.clone(),
            // Half-typed text is not read out as it changes, so this is where its fault is heard.
            _ => return self.say_verdict(),
        };
        if on_budget && Self::mode_of(&link) == Mode::Jam {
            self.open_on_budget(link);
        } else {
            self.open_link(link);
        }
    }

    pub(super) fn mend(&mut self) {
        if let Verdict::Impossible(board) = self.opener.verdict
            && let Some(mended) = board
                .mending_swap()
                .and_then(|(first, second)| board.with_swapped(first, second))
        {
            self.read_open_box(mended.to_string());
        }
    }
}
