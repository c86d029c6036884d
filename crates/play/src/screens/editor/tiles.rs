//! A frame that is being filled, and its goal. Unlike a `Board`, either may lack numbers.

use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_words::{Text, text};

use super::event::Edit;
use super::hand::{Hand, Report};
use crate::tiles;
use crate::view::Action;
use crate::words::squares;

/// On a square that has no number yet.
const UNSET: u8 = u8::MAX;

#[derive(Clone)]
pub(super) struct TileSketch {
    pub(super) width: usize,
    /// The tiles, or the goal while that is being set.
    shown: Vec<u8>,
    /// The other of the two.
    behind: Vec<u8>,
    pub(super) shows_goal: bool,
}

impl TileSketch {
    pub(super) fn blank(width: usize, height: usize, goal: &Goal) -> Option<Self> {
        let solved = Board::solved(width, height).ok()?;
        let mut sketch = Self::of(&solved.toward(goal).unwrap_or(solved));
        sketch.shown.fill(UNSET);
        Some(sketch)
    }

    pub(super) fn of(board: &Board) -> Self {
        Self {
            width: board.width(),
            shown: board.tiles().to_vec(),
            behind: board.finished().tiles().to_vec(),
            shows_goal: false,
        }
    }

    /// The width, whether the goal is shown, and then both sets of numbers.
    pub(super) fn write(&self) -> String {
        let head = [self.width as u8, self.shows_goal.into()];
        let numbers = head.iter().chain(&self.shown).chain(&self.behind);
        Vec::from_iter(numbers.map(u8::to_string)).join(",")
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let numbers: Option<Vec<u8>> = text.split(',').map(|it| it.parse().ok()).collect();
        let [width @ (1..), shows_goal, both @ ..] = &numbers?[..] else {
            return None;
        };
        let (shown, behind) = both.split_at(both.len() / 2);
        let sketch = Self {
            width: (*width).into(),
            shown: shown.to_vec(),
            behind: behind.to_vec(),
            shows_goal: *shows_goal == 1,
        };
        let is_sound = |tiles: &[u8]| sketch.filled_up(tiles).is_some();
        (is_sound(shown) && is_sound(behind)).then_some(sketch)
    }

    pub(super) fn height(&self) -> usize {
        self.shown.len() / self.width
    }

    pub(super) fn tile_on(&self, square: usize) -> Option<u8> {
        self.shown.get(square).copied().filter(|&it| it != UNSET)
    }

    pub(super) fn square_of(&self, tile: u8) -> Option<usize> {
        self.shown.iter().position(|&it| it == tile)
    }

    pub(super) fn is_full(&self) -> bool {
        !self.shown.contains(&UNSET)
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.shows_goal && self.shown.iter().all(|&it| it == UNSET)
    }

    pub(super) fn cleared(&self) -> Self {
        let mut cleared = self.clone();
        cleared.shown.fill(UNSET);
        cleared
    }

    /// Where the next number goes.
    pub(super) fn target(&self, hand: Hand) -> Option<usize> {
        match hand {
            Hand::Square(square) => Some(square),
            _ => self.square_of(UNSET),
        }
    }

    /// What is shown, with the missing numbers on the empty squares.
    pub(super) fn picture(&self) -> Option<Board> {
        let shown = self.filled_up(&self.shown)?;
        let goal = if self.shows_goal {
            shown
        } else {
            self.filled_up(&self.behind)?
        };
        shown.toward(&Goal::Board(goal)).ok()
    }

    pub(super) fn goal(&self) -> Goal {
        self.picture().map_or(Goal::Last, |board| board.goal())
    }

    fn filled_up(&self, tiles: &[u8]) -> Option<Board> {
        let mut missing = (0..UNSET).filter(|tile| !tiles.contains(tile));
        let fill = |&tile: &u8| {
            if tile == UNSET {
                missing.next()
            } else {
                Some(tile)
            }
        };
        let tiles: Option<Vec<u8>> = tiles.iter().map(fill).collect();
        Board::new(self.width, self.height(), &tiles?).ok()
    }

    pub(super) fn edit(&mut self, edit: Edit, hand: &mut Hand) -> Report {
        let held = std::mem::take(hand);
        match (edit, held) {
            (Edit::Tap(square), Hand::Square(first)) if square == first => {
                Ok(text!("editor-let-go"))
            }
            (Edit::Tap(square), Hand::Square(first)) if self.tile_on(first).is_some() => {
                self.swap(first, square)
            }
            (Edit::Tap(square), _) => {
                *hand = Hand::Square(square);
                Ok(self.describe(square).then(match self.tile_on(square) {
                    Some(_) => text!("editor-tap-the-other-tile"),
                    None => text!("editor-tap-the-numbers"),
                }))
            }
            (Edit::Drag(from, to), _) => self.swap(from, to),
            (Edit::Number(tile), _) => self.put(tile, held),
            (Edit::Remove, _) => {
                let last = self.shown.iter().rposition(|&it| it != UNSET);
                let square = if let Hand::Square(square) = held {
                    Some(square)
                } else {
                    last
                };
                let square = square.ok_or(text!("editor-nothing-to-remove"))?;
                self.shown[square] = UNSET;
                Ok(self.describe(square))
            }
            (Edit::Goal(Some(place)), _) if !self.shows_goal => {
                let goal = Goal::NAMED
                    .get(place)
                    .ok_or(text!("editor-not-in-this-game"))?;
                let blank = Self::blank(self.width, self.height(), goal);
                self.behind = blank.ok_or(text!("editor-no-such-size"))?.behind;
                Ok(self.describe_goal())
            }
            (Edit::Goal(_), _) if self.shows_goal && !self.is_full() => {
                Err(text!("editor-finish-the-goal"))
            }
            (Edit::Goal(_), _) => {
                std::mem::swap(&mut self.shown, &mut self.behind);
                self.shows_goal ^= true;
                let title = if self.shows_goal {
                    text!("editor-set-the-goal")
                } else {
                    text!("editor-back-to-the-board")
                };
                Ok(title.then(self.describe_goal()))
            }
            _ => Err(text!("editor-not-in-this-game")),
        }
    }

    fn swap(&mut self, first: usize, second: usize) -> Report {
        self.shown.swap(first, second);
        Ok(self.describe(second).then(self.describe(first)))
    }

    fn put(&mut self, tile: u8, hand: Hand) -> Report {
        let count = self.shown.len() as u8;
        if tile >= count {
            return Err(text!("editor-too-high", tile, highest = count - 1));
        }
        let target = self.target(hand).ok_or(text!("editor-choose-a-square"))?;
        match self.square_of(tile) {
            Some(square) if hand == Hand::Empty => {
                let (tile, place) = (tiles::occupant(tile), squares::place(square, self.width));
                return Err(text!("editor-used", tile, place));
            }
            Some(square) => return self.swap(square, target),
            None => self.shown[target] = tile,
        }
        let mut report = self.describe(target);
        // The last number has only one place to go.
        let mut missing = (0..count).filter(|tile| !self.shown.contains(tile));
        if let (Some(last), None, Some(square)) =
            (missing.next(), missing.next(), self.square_of(UNSET))
        {
            self.shown[square] = last;
            report = report.then(self.describe(square));
        }
        Ok(report)
    }

    fn describe(&self, square: usize) -> Text {
        squares::square(self.occupant(square), square, self.width)
    }

    pub(super) fn occupant(&self, square: usize) -> Text {
        (self.tile_on(square)).map_or(text!("board-empty"), tiles::occupant)
    }

    /// For a whole board that is impossible: what to check, and the swap that mends it.
    pub(super) fn remedy(&self) -> Option<(Text, Action)> {
        let board = self
            .picture()
            .filter(|_| self.is_full() && !self.shows_goal)?;
        let (low, high) = board.mending_swap()?;
        let swap = Edit::Swap(board.square_of(low)?, board.square_of(high)?);
        let advice = text!(
            "editor-check",
            goal = board.likelier_goal().map(tiles::name_of_goal)
        );
        Some((advice, Action::new(text!("button-swap", low, high), swap)))
    }

    fn describe_goal(&self) -> Text {
        (self.picture().as_ref()).map_or(Text::EMPTY, tiles::describe_goal)
    }
}
