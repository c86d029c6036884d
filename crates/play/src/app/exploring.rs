//! Hearing the board without moving anything.

use sidle_protocol::rules::jam::Square;
use sidle_protocol::rules::{Direction, Position};

use super::{App, Screen};
use crate::game::{Attempt, squares_of};
use crate::words::{self, capitalised, counted};
use crate::{Piece, Sound};

impl App {
    /// The piece that a key acts on: the one being explored, held or focused.
    pub(super) fn piece_in_hand(&self) -> Option<Piece> {
        let Some(square) = self.hand.cursor else {
            return self.hand.held.map(Piece::Vehicle).or(self.hand.focused);
        };
        match self.position()? {
            Position::Tiles(board) => board
                .tiles()
                .get(square)
                .filter(|&&tile| tile > 0)
                .copied()
                .map(Piece::Tile),
            Position::Jam(lot) => match lot.square(square) {
                Square::Taken(vehicle) => Some(Piece::Vehicle(vehicle.letter)),
                _ => None,
            },
        }
    }

    /// The square that questions are about: failing all else, the gap or the starred car's.
    fn square_in_hand(&self, position: &Position) -> usize {
        let heart = match position {
            Position::Tiles(_) => Piece::Tile(0),
            Position::Jam(lot) => Piece::Vehicle(lot.star().letter),
        };
        let first_square = |piece: Piece| squares_of(position, piece).first().copied();
        let chosen = self
            .hand
            .cursor
            .or_else(|| self.piece_in_hand().and_then(first_square));
        chosen.or_else(|| first_square(heart)).unwrap_or_default()
    }

    pub(super) fn toggle_exploring(&mut self) {
        if self.hand.cursor.is_some() {
            self.let_go();
        } else if let Some(square) = self
            .position()
            .map(|position| self.square_in_hand(position))
        {
            self.say("Exploring: arrows move the cursor, and Escape ends it.");
            self.explore(square);
        }
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let step = |(position, from): (&Position, usize)| {
            direction.step(from, 1, position.width(), position.height())
        };
        match self.position().zip(self.hand.cursor).and_then(step) {
            Some(square) => self.explore(square),
            None => {
                self.sound(Sound::Blocked);
                self.say("Edge.");
            }
        }
    }

    fn explore(&mut self, square: usize) {
        self.hand.cursor = Some(square);
        if let Some(position) = self.position() {
            let (occupant, place) = (
                words::occupant(position, square),
                words::place(square, position.width()),
            );
            self.say(format!("{}, {place}.", capitalised(&occupant)));
        }
    }

    /// Reads the row (going right) or the column (going down) that is in hand.
    pub(super) fn read_line(&mut self, along: Direction) {
        let Some(position) = self.position() else {
            return;
        };
        let (width, square) = (position.width(), self.square_in_hand(position));
        let (name, number, first) = match along {
            Direction::Right => ("Row", square / width, square - square % width),
            _ => ("Column", square % width, square % width),
        };
        let squares = (0..).map_while(|steps| along.step(first, steps, width, position.height()));
        let occupants: Vec<String> = squares
            .map(|square| words::occupant(position, square))
            .collect();
        self.say(format!("{name} {}: {}.", number + 1, occupants.join(", ")));
    }

    pub(super) fn tell_blockers(&mut self) {
        let sentence = match (self.position(), self.piece_in_hand()) {
            (Some(Position::Jam(lot)), piece) => match piece {
                None if self.hand.cursor.is_some() => "No vehicle is here.".to_owned(),
                Some(Piece::Vehicle(letter)) => {
                    words::jam::obstacles(lot, lot.vehicle(letter).unwrap_or(lot.star()))
                }
                _ => words::jam::obstacles(lot, lot.star()),
            },
            (Some(position @ Position::Tiles(_)), _) => words::overview(position),
            (None, _) => return,
        };
        self.say(sentence);
    }

    pub(super) fn tell_status(&mut self) {
        if let Some(position) = self.position() {
            self.say(format!("{} {}", words::overview(position), self.standing()));
        }
    }

    /// How the game stands, for speech.
    pub(super) fn standing(&self) -> String {
        let fewest = |attempt: &Attempt| match attempt.puzzle().fewest {
            Some(fewest) => format!("Fewest possible {fewest}."),
            None => "The fewest possible is not known.".to_owned(),
        };
        let attempt = match (&self.screen, self.attempt()) {
            (Screen::Lesson(session), _) => return session.step.task.to_owned(),
            (_, Some(attempt)) => attempt,
            (_, None) => return self.review_summary(),
        };
        if let Some(outcome) = self.outcome_dock() {
            return format!("{} {}", outcome.title, outcome.text);
        }
        if let Some(run) = self.run() {
            return format!(
                "Stage {}. {} {} left.",
                run.stage(),
                fewest(attempt),
                counted(run.moves_left(), "move")
            );
        }
        let moves = counted(attempt.counts().get(self.metric()), "move");
        let detail = match attempt.position() {
            Position::Tiles(board) => format!("{}.", words::tiles::in_place(board)),
            Position::Jam(_) => fewest(attempt),
        };
        format!(
            "{moves}. {detail}{}",
            if attempt.assisted { " Assisted." } else { "" }
        )
    }
}
