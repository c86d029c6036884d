//! Putting boards on the screen: deals, links, restarts, and the way back from each.

use sidle_protocol::commands::Deal;
use sidle_protocol::rules::Position;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Fault, Game, Link, Puzzle};

use super::{App, Screen, Shelved};
use crate::game::{Attempt, Phase, Run};
use crate::outbox::{Purpose, Timer};
use crate::{Choice, Effect, Focus, words};

/// Work that takes longer than this shows its progress.
pub(super) const PATIENCE_MS: u32 = 200;
const BETWEEN_STAGES_MS: u32 = 700;

#[derive(Default)]
pub(crate) struct Dealing {
    /// What the deal under way is for.
    order: Option<Order>,
    /// What the picker shows meanwhile.
    pub(crate) choice: Option<Choice>,
    /// What to call the wait.
    pub(crate) activity: &'static str,
    pub(crate) is_slow: bool,
    pub(crate) positions: u64,
    /// The last deal failed or was cancelled, so the next waits to be asked for.
    pub(crate) is_stalled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Game(Mode),
    NextStage,
}

impl App {
    pub(crate) fn is_dealing(&self) -> bool {
        self.dealing.order.is_some()
    }

    /// The kind of puzzle that New deals.
    pub(crate) fn present_choice(&self) -> Choice {
        let is_endless = |run: &Run| matches!(run.link(), Link::Endless { .. });
        match self.mode {
            Mode::Tiles => Choice::Tiles {
                size: self.settings.tile_size,
            },
            Mode::Jam => Choice::Jam {
                size: self.settings.jam_size,
                level: self.settings.jam_level,
            },
            Mode::Challenge if self.challenge.as_ref().is_some_and(is_endless) => Choice::Endless,
            Mode::Challenge => Choice::Challenge,
        }
    }

    pub(super) fn deal_again(&mut self) {
        if matches!(self.screen, Screen::Play) {
            self.deal(self.dealing.choice.unwrap_or(self.present_choice()));
        }
    }

    pub(super) fn deal(&mut self, choice: Choice) {
        let recent = self.records.recent_jams().to_vec();
        let (mode, request) = match choice {
            Choice::Tiles { size } => (Mode::Tiles, Deal::Tiles { size }),
            Choice::Jam { size, level } => (
                Mode::Jam,
                Deal::Jam {
                    size,
                    level,
                    recent,
                },
            ),
            Choice::Challenge => (Mode::Challenge, Deal::Link(Link::Challenge)),
            Choice::Endless => (Mode::Challenge, Deal::Endless),
        };
        self.order(Order::Game(mode), &request);
        self.dealing.choice = Some(choice);
    }

    pub(super) fn open_daily(&mut self, game: Game) {
        self.open_link(Link::daily(game, self.now.today()));
    }

    pub(crate) fn mode_of(link: &Link) -> Mode {
        match link {
            Link::Tiles { .. } | Link::Board(Position::Tiles(_)) => Mode::Tiles,
            Link::Jam { .. } | Link::Board(Position::Jam(_)) => Mode::Jam,
            Link::Challenge | Link::Endless { .. } => Mode::Challenge,
        }
    }

    /// A link to a game that is already here resumes it.
    pub(super) fn open_link(&mut self, link: Link) {
        self.close_dialog();
        let mode = Self::mode_of(&link);
        let is_linked = |attempt: &Attempt| attempt.puzzle().link == link;
        let is_current = match mode {
            Mode::Tiles => self.tiles.as_ref().is_some_and(is_linked),
            Mode::Jam => self.jam.as_ref().is_some_and(is_linked),
            Mode::Challenge => self
                .challenge
                .as_ref()
                .is_some_and(|run| is_linked(&run.current) && !run.is_over()),
        };
        if is_current {
            self.switch(mode);
        } else if let Some(place) = self.find_shelved(&link) {
            self.resume(place);
        } else {
            self.order(Order::Game(mode), &Deal::Link(link));
        }
    }

    pub(super) fn open_on_budget(&mut self, link: Link) {
        self.close_dialog();
        self.order(
            Order::Game(Mode::Challenge),
            &Deal::Stage { link, stage: 0 },
        );
    }

    pub(super) fn deal_next_stage(&mut self) {
        if let Some(run) = self.run().filter(|run| run.phase() == Phase::Cleared) {
            let request = Deal::Stage {
                link: run.link().clone(),
                stage: run.stage() as u32,
            };
            self.order(Order::NextStage, &request);
        }
    }

    fn order(&mut self, order: Order, request: &Deal) {
        // The deal may yet fail or be cancelled, so the game on screen is only put on hold.
        self.cancel_search();
        self.pause_playback();
        self.hand.drag = None;
        self.dealing = Dealing {
            order: Some(order),
            activity: match request {
                Deal::Link(Link::Board(_))
                | Deal::Stage {
                    link: Link::Board(_),
                    ..
                } => "Checking the board…",
                _ => "Making the level…",
            },
            ..Dealing::default()
        };
        self.outbox.clear(Timer::NextStage);
        self.outbox.call(Purpose::Deal, request);
        self.outbox.set(Timer::SlowDeal, PATIENCE_MS);
    }

    pub(super) fn admit_slow_deal(&mut self) {
        self.dealing.is_slow = true;
        self.say(format!("{} Escape cancels.", self.dealing.activity));
    }

    pub(super) fn cancel_deal(&mut self) {
        self.outbox.cancel(Purpose::Deal);
        self.outbox.clear(Timer::SlowDeal);
        self.dealing = Dealing::default();
    }

    pub(super) fn dealt(&mut self, answer: Result<Puzzle, Fault>) -> Result<(), Fault> {
        let (order, was_chosen) = (self.dealing.order, self.dealing.choice.is_some());
        self.cancel_deal();
        // A bad link must not leave the screen without a board.
        self.dealing.is_stalled =
            answer.is_err() && (was_chosen || order == Some(Order::NextStage));
        let puzzle = answer?;
        if puzzle.start.is_won() {
            return Err(Fault::Invalid(words::ALREADY_SOLVED.to_owned()));
        }
        let note = puzzle.note.clone();
        match (order, &mut self.challenge) {
            (Some(Order::NextStage), Some(run)) => {
                run.advance(puzzle);
                self.switch(Mode::Challenge);
            }
            (Some(Order::Game(Mode::Challenge)), _) => self.begin_run(Run::new(puzzle)),
            _ => self.begin(Attempt::new(puzzle)),
        }
        if let Some(note) = note {
            self.warn(note, Some(Purpose::Deal));
        }
        Ok(())
    }

    /// Makes `attempt` its mode's game, and shows it.
    pub(super) fn begin(&mut self, mut attempt: Attempt) {
        attempt.assisted |= self.records.was_assisted(attempt.fingerprint());
        if let Link::Jam { .. } = attempt.puzzle().link {
            self.records.note_jam(attempt.fingerprint());
        }
        let (mode, slot) = match attempt.game() {
            Game::Tiles => (Mode::Tiles, &mut self.tiles),
            Game::Jam => (Mode::Jam, &mut self.jam),
        };
        let replaced = slot.replace(attempt).filter(Attempt::is_under_way);
        self.switch(mode);
        if let Some(mut replaced) = replaced {
            replaced.clock.run(false, self.now.steady_ms);
            self.shelve(Shelved::Game(replaced));
        }
    }

    pub(super) fn begin_run(&mut self, run: Run) {
        let replaced = self.challenge.replace(run).filter(Run::is_under_way);
        self.switch(Mode::Challenge);
        if let Some(replaced) = replaced {
            self.shelve(Shelved::Run(replaced));
        }
    }

    pub(crate) fn can_restart(&self) -> bool {
        let is_used =
            |attempt: &Attempt| !attempt.moves().is_empty() || attempt.clock != Default::default();
        !self.is_dealing()
            && self.attempt().is_some_and(is_used)
            && self.run().is_none_or(|run| run.phase() == Phase::Playing)
    }

    pub(super) fn restart(&mut self) {
        if !self.can_restart() {
            return;
        }
        if let Screen::Lesson(session) = &self.screen {
            self.start_step(session.index, session.step_index);
        } else if let Some(run) = self.run() {
            self.begin_run(Run {
                cleared: run.cleared.clone(),
                current: run.current.restarted(),
            });
        } else if let Some(attempt) = self.attempt() {
            self.begin(attempt.restarted());
        }
    }

    /// Shows a mode's game.
    pub(super) fn switch(&mut self, mode: Mode) {
        let was_playing = matches!(std::mem::take(&mut self.screen), Screen::Play);
        self.mode = mode;
        self.change_board();
        let today = self.now.today();
        if let (Mode::Tiles | Mode::Jam, Some(attempt)) = (mode, self.attempt_mut()) {
            attempt.count_as_daily_if_due(today);
        }
        match self.attempt().map(|attempt| &attempt.puzzle().link) {
            Some(&Link::Tiles { size, .. }) => self.settings.tile_size = size,
            Some(&Link::Jam { size, level, .. }) if mode == Mode::Jam => {
                (self.settings.jam_size, self.settings.jam_level) = (size, level);
            }
            _ => {}
        }
        if !was_playing {
            self.outbox.push(Effect::Focus(Focus::Board));
        }
        if let Some(attempt) = self.attempt() {
            let (name, overview) = (
                words::game_name(attempt),
                words::overview(attempt.position()),
            );
            self.say(format!("{name}. {overview} {}", self.standing()));
        }
    }

    pub(super) fn keep_board_dealt(&mut self) {
        let is_cleared = self.run().is_some_and(|run| run.phase() == Phase::Cleared);
        let is_empty = matches!(self.screen, Screen::Play) && self.attempt().is_none();
        self.dealing.is_stalled &= is_cleared || is_empty;
        if self.is_dealing() || self.dealing.is_stalled {
            return;
        }
        if is_empty {
            self.deal(self.present_choice());
        } else if is_cleared && !self.outbox.is_set(Timer::NextStage) {
            self.outbox.set(Timer::NextStage, BETWEEN_STAGES_MS);
        }
    }
}
