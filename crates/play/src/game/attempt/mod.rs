//! One try at one puzzle: its moves, its clock and its marks.

mod stored;

use std::sync::Arc;

use sidle_protocol::race::{Replay, Trace};
use sidle_protocol::rules::{Counts, Metric, Move, Position};
use sidle_protocol::saved::{BestKind, Identity, RatedMark};
use sidle_protocol::{Day, Fingerprint, Game, Link, Puzzle};

use super::clock::Clock;
use super::timing::Timing;
use crate::now::Now;
use crate::prizes::Feat;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    puzzle: Puzzle,
    position: Position,
    moves: Vec<Move>,
    /// The clock's reading at each move; empty unless every move has one.
    times_ms: Vec<u32>,
    /// The next move to redo is last.
    undone: Vec<Move>,
    pub(crate) clock: Clock,
    pub(crate) marks: Marks,
}

/// What is known of an attempt beside its moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// A part that is 0 is filled in when the profile takes the game.
    pub(crate) id: Identity,
    pub(crate) assisted: bool,
    pub(crate) repeat: bool,
    pub(crate) daily: Option<Day>,
    /// The fewest possible on a tile board, in each count that has been proven.
    pub(crate) proven: Vec<(Metric, u32)>,
    pub(crate) new_bests: Vec<BestKind>,
    /// Not saved: it is news only for as long as the app is open.
    pub(crate) feat: Feat,
    pub(crate) paused: bool,
    /// It went to the shelf because its puzzle was started again.
    pub(crate) restarted: bool,
    /// The solve that it is raced against.
    pub(crate) rival: Option<Arc<Trace>>,
    pub(crate) rated: Option<RatedMark>,
    /// Not saved: it only chooses the card's main button.
    pub(crate) is_rematch: bool,
}

/// The figures of a solve. Whatever shows or speaks one takes them from here.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    pub(crate) metric: Metric,
    pub(crate) moves: u32,
    pub(crate) fewest: Option<u32>,
    pub(crate) time_ms: u32,
}

impl Attempt {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            position: puzzle.start.clone(),
            puzzle,
            moves: Vec::new(),
            times_ms: Vec::new(),
            undone: Vec::new(),
            clock: Clock::default(),
            marks: Marks::default(),
        }
    }

    /// With as many of these moves made as are legal, and no clock.
    pub(crate) fn after(puzzle: Puzzle, moves: &[Move]) -> Self {
        let mut attempt = Self::new(puzzle);
        for &step in moves {
            let Some(next) = attempt.position.after(step) else {
                break;
            };
            attempt.position = next;
            attempt.moves.push(step);
        }
        attempt
    }

    /// For a board that is no puzzle of the player's: a lesson's, a drill's or a model's.
    pub(crate) fn on_board(start: Position, moves: &[Move]) -> Self {
        let link = Link::Board(start.clone());
        Self::after(
            Puzzle {
                link,
                start,
                fewest: None,
            },
            moves,
        )
    }

    /// Someone's solve, to look at.
    pub(crate) fn replayed(puzzle: Puzzle, played: Replay) -> Self {
        Self::after(puzzle, &played.moves).timed(played.times_ms)
    }

    /// Another try in the same game. Help once had is not forgotten, but on a level.
    pub(crate) fn restarted(&self) -> Self {
        let mut fresh = Self::new(self.puzzle.clone());
        fresh.marks.id.game = self.marks.id.game;
        fresh.marks.assisted = self.marks.assisted && !self.is_level();
        fresh.marks.daily = self.marks.daily;
        fresh
    }

    /// Another try, assisted, that goes on from this many of its moves, and from their time.
    pub(crate) fn retried(&self, moves: usize) -> Self {
        let mut retry = Self::after(self.puzzle.clone(), &self.moves[..moves]);
        retry.marks.id.game = self.marks.id.game;
        retry.marks.assisted = true;
        retry.marks.repeat = true;
        retry.times_ms = self.times_ms.iter().take(moves).copied().collect();
        if moves > 0 {
            // Where moves have no times, their share of the whole is the nearest there is.
            let share = |whole: u32| u64::from(whole) * moves as u64 / self.moves.len() as u64;
            let estimate = self.clock.elapsed_ms(0).map(|whole| share(whole) as u32);
            retry.clock = Clock::stopped_at(retry.times_ms.last().copied().or(estimate));
        }
        retry
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn link(&self) -> &Link {
        &self.puzzle.link
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn times_ms(&self) -> &[u32] {
        &self.times_ms
    }

    pub(crate) fn timing(&self) -> Timing<'_> {
        Timing(&self.times_ms)
    }

    pub(crate) fn counts(&self) -> Counts {
        Counts::of(&self.moves)
    }

    pub(crate) fn game(&self) -> Game {
        Game::of(&self.position)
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

    /// Of the sort that New gives: no level, daily or pasted board.
    pub(crate) fn is_free_deal(&self) -> bool {
        self.link().seed().is_some() && self.link().daily_on().is_none()
    }

    pub(crate) fn is_level(&self) -> bool {
        matches!(self.puzzle.link, Link::Journey { .. })
    }

    /// Whether help on its puzzle counts against one try alone.
    pub(crate) fn sheds_help(&self) -> bool {
        self.is_level() || self.marks.rated.is_some_and(|it| it.is_comeback)
    }

    pub(crate) fn is_undecided_rated(&self) -> bool {
        self.marks.rated.is_some_and(|it| it.outcome.is_none())
    }

    /// Whether all that is spent on it counts, so that Restart must not begin another try.
    pub(crate) fn is_contest(&self) -> bool {
        !self.is_won() && (self.marks.rival.is_some() || self.marks.rated.is_some())
    }

    /// Whether a move was ever made, even if it was undone.
    pub(crate) fn is_begun(&self) -> bool {
        self.can_redo() || !self.moves.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Every move that Undo or Redo can reach, in order from the start.
    pub(crate) fn reachable_moves(&self) -> Vec<Move> {
        let undone = self.undone.iter().rev();
        self.moves.iter().chain(undone).copied().collect()
    }

    pub(crate) fn score(&self, metric: Metric, now: Now) -> Score {
        let proven = self.marks.proven.iter().find(|proof| proof.0 == metric);
        // A short deal of tiles is measured in cells.
        let is_dealt_in = metric == Metric::Cells || metric == self.game().usual_metric();
        let dealt = self.puzzle.fewest.filter(|_| is_dealt_in);
        Score {
            metric,
            moves: self.counts().get(metric),
            fewest: dealt.or(proven.map(|proof| proof.1)),
            time_ms: self.clock.elapsed_ms(now.steady_ms).unwrap_or(0).max(1),
        }
    }

    /// Plays a move if it is legal. Pushes of one vehicle in one direction merge into one move.
    pub(crate) fn play(&mut self, step: Move, now: Now) -> Option<Move> {
        self.position = self.position.after(step)?;
        self.undone.clear();
        match (self.moves.last_mut(), step) {
            (Some(Move::Slide(last)), Move::Slide(next))
                if last.vehicle == next.vehicle && last.by.signum() == next.by.signum() =>
            {
                last.by += next.by;
                self.times_ms.pop();
            }
            _ => self.moves.push(step),
        }
        self.time_last_move(now);
        Some(step)
    }

    /// Takes back the last move, and gives the move that did so.
    pub(crate) fn undo(&mut self) -> Option<Move> {
        let back = self.moves.last()?.reversed();
        self.position = self.position.after(back)?;
        self.undone.extend(self.moves.pop());
        self.times_ms.pop();
        if let Some(rated) = &mut self.marks.rated {
            rated.undone = rated.undone.saturating_add(1);
        }
        Some(back)
    }

    pub(crate) fn redo(&mut self, now: Now) -> Option<Move> {
        let step = *self.undone.last()?;
        self.position = self.position.after(step)?;
        self.moves.extend(self.undone.pop());
        self.time_last_move(now);
        Some(step)
    }

    fn time_last_move(&mut self, now: Now) {
        if self.times_ms.len() + 1 == self.moves.len() {
            self.times_ms.extend(self.clock.elapsed_ms(now.steady_ms));
        }
        if self.is_won() {
            self.clock.run(false, now.steady_ms);
            // An imported solve may have claimed a fewest that was not so.
            let cells = self.counts().cells;
            self.puzzle.fewest.take_if(|fewest| *fewest > cells);
        }
    }

    fn timed(mut self, times_ms: Vec<u32>) -> Self {
        if times_ms.len() == self.moves.len() && times_ms.is_sorted() {
            self.times_ms = times_ms;
        }
        self
    }
}
