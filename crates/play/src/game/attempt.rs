//! One try at one puzzle: its moves, its clock and whether it had help.

use sidle_protocol::rules::{Counts, Move, Position};
use sidle_protocol::saved::{BestKind, SavedGame};
use sidle_protocol::{Day, Fingerprint, Game, Link, Puzzle};

use super::Clock;

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    puzzle: Puzzle,
    position: Position,
    moves: Vec<Move>,
    /// The next move to redo is last.
    undone: Vec<Move>,
    pub(crate) clock: Clock,
    pub(crate) assisted: bool,
    pub(crate) daily: Option<Day>,
    /// The bests that its win set, for the win screen.
    pub(crate) new_bests: Vec<BestKind>,
}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            position: puzzle.start.clone(),
            puzzle,
            moves: Vec::new(),
            undone: Vec::new(),
            clock: Clock::default(),
            assisted: false,
            daily: None,
            new_bests: Vec::new(),
        }
    }

    /// The same puzzle from its start. Help once had is not forgotten.
    pub(crate) fn restarted(&self) -> Self {
        Self {
            assisted: self.assisted,
            daily: self.daily,
            ..Self::new(self.puzzle.clone())
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn counts(&self) -> Counts {
        Counts::of(&self.moves)
    }

    pub(crate) fn game(&self) -> Game {
        super::game_of(&self.position)
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.puzzle.start)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.position.is_won()
    }

    pub(crate) fn is_pasted(&self) -> bool {
        matches!(self.puzzle.link, Link::Board(_))
    }

    /// Whether replacing it would lose the player's work.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_won() && (self.can_redo() || !self.moves.is_empty())
    }

    /// A puzzle may have been begun from its link before its day came.
    pub(crate) fn count_as_daily_if_due(&mut self, today: Day) {
        if !self.is_won() && self.puzzle.link == Link::daily(self.game(), today) {
            self.daily = Some(today);
        }
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Plays a move if it is legal. Pushes of one vehicle in one direction merge into one move.
    pub(crate) fn play(&mut self, step: Move) -> Option<()> {
        self.position = self.position.after(step)?;
        self.undone.clear();
        match (self.moves.last_mut(), step) {
            (Some(Move::Slide(last)), Move::Slide(next))
                if last.vehicle == next.vehicle && last.by.signum() == next.by.signum() =>
            {
                last.by += next.by;
            }
            _ => self.moves.push(step),
        }
        Some(())
    }

    /// Takes back the last move, and gives the move that did so.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let back = self.moves.last()?.reversed();
        self.position = self.position.after(back)?;
        self.undone.extend(self.moves.pop());
        Some(back)
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        let step = *self.undone.last()?;
        self.position = self.position.after(step)?;
        self.moves.extend(self.undone.pop());
        Some(step)
    }

    pub(crate) fn to_saved(&self, steady_ms: u64) -> SavedGame {
        SavedGame {
            puzzle: self.puzzle.clone(),
            moves: self.moves.clone(),
            redo: self.undone.iter().rev().copied().collect(),
            elapsed_ms: self.clock.elapsed_ms(steady_ms),
            assisted: self.assisted,
            daily: self.daily,
        }
    }

    pub(crate) fn from_saved(saved: SavedGame) -> Option<Self> {
        Some(Self {
            position: saved.puzzle.start.after_all(&saved.moves)?,
            moves: saved.moves,
            undone: saved.redo.into_iter().rev().collect(),
            clock: Clock::stopped_at(saved.elapsed_ms),
            assisted: saved.assisted,
            daily: saved.daily,
            ..Self::new(saved.puzzle)
        })
    }
}
