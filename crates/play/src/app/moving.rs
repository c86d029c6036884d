//! Making and unmaking moves, whoever asks for them.

use sidle_protocol::rules::{Counts, Direction, Metric, Move, Position};

use super::{App, Screen};
use crate::game::{Attempt, Phase};
use crate::view::Bump;
use crate::{Effect, Piece, Sound, words};

const MOVES_SPOKEN: usize = 3;

impl App {
    pub(crate) fn accepts_moves(&self) -> bool {
        let is_live = match &self.screen {
            Screen::Review(_) => false,
            Screen::Lesson(session) => session.accepts_moves(),
            Screen::Play => match self.run() {
                Some(run) => run.phase() == Phase::Playing,
                None => self.attempt().is_some_and(|attempt| !attempt.is_won()),
            },
        };
        is_live && !self.is_dealing()
    }

    /// Undo, hints and the solver are for everything but a budget.
    pub(crate) fn allows_help(&self) -> bool {
        self.accepts_moves() && self.run().is_none()
    }

    /// Makes the player's own move, and says whether it was legal.
    pub(super) fn play(&mut self, step: Move) -> bool {
        let is_affordable = self
            .run()
            .is_none_or(|run| step.cost(Metric::Cells) <= run.moves_left());
        if !is_affordable
            || self
                .position()
                .and_then(|position| position.after(step))
                .is_none()
        {
            return false;
        }
        self.change_position("", |attempt| attempt.play(step).map(|()| step))
    }

    pub(super) fn undo(&mut self) {
        if self.allows_help() && !self.change_position("Undone. ", Attempt::undo) {
            self.say("Nothing to undo.");
        }
    }

    pub(super) fn redo(&mut self) {
        if self.allows_help() && !self.change_position("Redone. ", Attempt::redo) {
            self.say("Nothing to redo.");
        }
    }

    fn change_position(
        &mut self,
        preface: &str,
        change: impl FnOnce(&mut Attempt) -> Option<Move>,
    ) -> bool {
        if !self.accepts_moves() {
            return false;
        }
        self.stop_helping();
        let Some(step) = self.attempt_mut().and_then(change) else {
            return false;
        };
        if let Some(position) = self.position() {
            self.say(format!("{preface}{}", words::move_report(position, step)));
        }
        if let Some(run) = self.run().filter(|run| run.phase() == Phase::Playing) {
            self.say(format!(
                "{} left.",
                words::counted(run.moves_left(), "move")
            ));
        }
        self.moved(step);
        true
    }

    /// What follows from every move, the solver's too.
    pub(super) fn moved(&mut self, step: Move) {
        self.hand.drag = None;
        self.hand.bump = None;
        self.hand.has_just_won = self.position().is_some_and(Position::is_won);
        self.withdraw_way_back();
        self.follow(step);
        self.sound(Sound::Slide);
        let now = self.now.steady_ms;
        if matches!(self.screen, Screen::Lesson(_)) {
            self.judge_step();
        } else if self.run().is_some() {
            self.judge_run();
        } else if let Some(attempt) = self.attempt_mut() {
            attempt.clock.start(now);
            if attempt.is_won() {
                attempt.clock.run(false, now);
                self.win();
            }
        }
        if !self.accepts_moves() {
            self.hand.held = None;
        }
    }

    /// A blocked push costs nothing, but is seen and heard.
    pub(super) fn refuse(
        &mut self,
        piece: Option<Piece>,
        direction: Option<Direction>,
        reason: String,
    ) {
        // Alternating restarts the animation when the same push is refused again.
        let is_odd = self.hand.bump.is_none_or(|bump| !bump.is_odd);
        self.hand.bump = Some(Bump {
            piece,
            direction,
            is_odd,
        });
        self.sound(Sound::Blocked);
        self.say(reason);
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.outbox.push(Effect::Sound(sound));
        }
    }

    pub(super) fn play_typed(&mut self, text: &str) {
        match self.read_typed(text) {
            Ok(moves) => {
                // Otherwise a solve typed in one go would take no time, a best never to be beaten.
                if let (Some(since), Screen::Play, None) =
                    (self.hand.typing_since_ms, &self.screen, self.run())
                    && let Some(attempt) = self.attempt_mut()
                {
                    attempt.clock.start(since);
                }
                self.close_dialog();
                let count = moves.len();
                for (played, step) in (1..).zip(moves) {
                    // Of a long list only the end is worth hearing.
                    if played == count && count > MOVES_SPOKEN {
                        self.teller.hush();
                        self.say(format!("Played {count} slides. The last:"));
                    }
                    self.play(step);
                }
            }
            Err(fault) => {
                self.say(&fault);
                self.hand.typing_fault = Some(fault);
            }
        }
    }

    /// A list with one bad move is refused whole, so the player always knows where they stand.
    fn read_typed(&self, text: &str) -> Result<Vec<Move>, String> {
        let position = self
            .position()
            .filter(|_| self.accepts_moves())
            .ok_or("This board takes no moves now.")?;
        let moves = position
            .read_moves(text)
            .map_err(|cause| cause.to_string())?;
        let cells = Counts::of(&moves).cells;
        match self.run().map(|run| run.moves_left()) {
            _ if cells == 0 => Err("Type at least one move.".to_owned()),
            Some(left) if cells > left => Err(format!(
                "That takes {cells} moves, and you have {left} left."
            )),
            _ => Ok(moves),
        }
    }
}
