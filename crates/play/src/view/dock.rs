//! The message beside the board, while a game is being played.

use sidle_protocol::rules::Position;
use sidle_protocol::{Game, Method};

use super::{Action, Dock, Tone};
use crate::app::{Screen, Wish};
use crate::game::{Guide, Phase, Quality, Run, moved_piece};
use crate::lessons::{Progress, Session};
use crate::words::{self, capitalised, counted};
use crate::{App, Event, Piece};

impl Dock {
    pub(super) fn new(tone: Tone, title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            tone,
            title: title.into(),
            text: text.into(),
            ..Self::default()
        }
    }

    fn busy(title: &str, positions: u64, action: Option<Action>) -> Self {
        Self {
            is_busy: true,
            action,
            ..Self::new(Tone::Plain, title, progress(positions))
        }
    }
}

impl App {
    pub(super) fn dock(&self) -> Dock {
        let message = match &self.screen {
            _ if self.dealing.is_slow => Dock::busy(
                self.dealing.activity,
                self.dealing.positions,
                Some(Action::new("Cancel", Event::Stop)),
            ),
            Screen::Review(reviewing) => reviewing.dock(),
            Screen::Lesson(session) => self.lesson_dock(session),
            Screen::Play => (self.stalled_dock().or_else(|| self.outcome_dock()))
                .or_else(|| self.help_dock())
                .unwrap_or_else(|| Dock::new(Tone::Quiet, "", self.quiet_note())),
        };
        Dock {
            nudger: self.nudger(),
            ..message
        }
    }

    fn stalled_dock(&self) -> Option<Dock> {
        let needs_board =
            self.attempt().is_none() || self.run().is_some_and(|run| run.phase() == Phase::Cleared);
        let action = Some(Action::new("Try again", Event::Switch(self.mode)));
        (self.dealing.is_stalled && needs_board).then(|| Dock {
            action,
            ..Dock::new(Tone::Plain, "No level was made.", "")
        })
    }

    fn quiet_note(&self) -> &'static str {
        match self.attempt() {
            None => "",
            Some(attempt) if attempt.is_pasted() => "A pasted board sets no best.",
            Some(_) if self.run().is_some_and(Run::is_one_board) => {
                "One board on a budget sets no best."
            }
            Some(attempt) if attempt.assisted => "Assisted, so this sets no best.",
            Some(attempt) if !attempt.moves().is_empty() => "",
            Some(_) if self.run().is_some() => "Free the red car. Each square is a move.",
            Some(attempt) if attempt.game() == Game::Jam => "Drive the starred car to the exit.",
            Some(_) => "Slide the tiles into order, with the gap last.",
        }
    }

    fn help_dock(&self) -> Option<Dock> {
        if let (Some(_), Some(guide)) = (&self.help.playback, self.guide()) {
            return Some(Dock::new(
                Tone::Plain,
                capitalised(guide.stage()) + ".",
                outlook(guide),
            ));
        }
        if let Some((title, text)) = self.hint_words() {
            let why = self
                .help
                .hint
                .is_some_and(|reveal| !reveal.reason)
                .then(|| Action::new("Why?", Event::Why));
            return Some(Dock {
                is_busy: self.help.is_slow,
                action: why,
                ..Dock::new(Tone::Hint, title, text)
            });
        }
        let (wish, _) = self.help.wish.filter(|_| self.help.is_slow)?;
        let so_far = self
            .guide()
            .filter(|_| wish == Wish::Playback && self.has_route_so_far());
        let action = so_far.map(|guide| {
            Action::new(
                format!("Play {} now", counted(guide.length(), "move")),
                Event::PlaySoFar,
            )
        });
        Some(Dock::busy("Searching…", self.help.positions, action))
    }

    /// The hint's headline, and what follows it.
    pub(crate) fn hint_words(&self) -> Option<(String, String)> {
        let (reveal, guide, position) = (self.help.hint?, self.guide()?, self.position()?);
        let step = guide.next_move()?;
        let title = match (moved_piece(position, step)?, position) {
            (Piece::Tile(_), _) if reveal.the_move => {
                format!("Push {}.", words::move_phrase(position, step))
            }
            (_, _) if reveal.the_move => format!("Slide {}.", words::move_phrase(position, step)),
            (Piece::Vehicle(letter), Position::Jam(lot)) => {
                format!(
                    "Look at the {}.",
                    words::jam::name(lot, lot.vehicle(letter)?)
                )
            }
            (Piece::Tile(tile), _) => format!("Look at tile {tile}."),
            _ => return None,
        };
        let stage = match guide.method {
            Method::Best => String::new(),
            _ => format!("{}. ", capitalised(guide.stage())),
        };
        let text = match position {
            _ if matches!(self.screen, Screen::Lesson(_)) => String::new(),
            Position::Tiles(board) if reveal.reason => {
                stage + &words::tiles::reason(board, &guide.moves())
            }
            Position::Jam(lot) if reveal.reason => words::jam::reason(lot, &guide.moves()),
            _ if reveal.the_move => stage + &outlook(guide),
            _ => String::new(),
        };
        let more = match (reveal.the_move, reveal.reason) {
            (true, _) => "",
            (_, true) => " Press Hint again for the move.",
            _ => "Press Hint again for more.",
        };
        Some((title, text + more))
    }

    fn lesson_dock(&self, session: &Session) -> Dock {
        let hint = self
            .hint_words()
            .map(|(title, _)| title)
            .unwrap_or_default();
        match session.progress() {
            Progress::Done => Dock::new(Tone::Good, "Done!", session.step.moral),
            Progress::OnCourse => Dock::new(Tone::Plain, hint, session.step.task),
            Progress::Astray(guidance) => Dock {
                reminder: session.step.task,
                ..Dock::new(Tone::Hint, hint, guidance)
            },
        }
    }
}

/// How far a route has to go, claiming no more than is proven.
fn outlook(guide: &Guide) -> String {
    let moves = counted(guide.length(), "move");
    match (guide.quality, guide.method) {
        (Quality::Shortest, _) => format!("Shortest route: {moves} to go."),
        (Quality::Quick, _) => format!("Quick route, not proven: at most {moves} to go."),
        (Quality::Final, Method::Best) => format!("Best found, not proven: at most {moves} to go."),
        (Quality::Final, _) => format!("{moves} to go by this method."),
        (Quality::Strayed, _) => format!("At most {moves} to go."),
    }
}

fn progress(positions: u64) -> String {
    match positions {
        0..1000 => "Escape stops it.".to_owned(),
        1000..1_000_000 => format!("{} thousand positions so far.", positions / 1000),
        _ => format!(
            "{}.{} million positions so far.",
            positions / 1_000_000,
            positions / 100_000 % 10
        ),
    }
}
