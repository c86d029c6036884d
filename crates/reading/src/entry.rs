//! What the reader is told, and what it answers.

use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::{Link, Pasted};

use crate::draft::{Draft, Shape};
use crate::{Choice, Letters, Note, Refusal};

/// What the player has settled. Each outranks the text, and means nothing to the other game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub goal: Option<Goal>,
    /// The starred car, by its letter or number in the text.
    pub car: Option<char>,
}

/// One board, link or puzzle number of a text, or the reason why it is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where it starts, from 1.
    pub line: u64,
    /// A board is a [`Link::Board`].
    pub found: Result<Pasted, Refusal>,
    /// Beside a refusal, these name the choice that would mend it.
    pub notes: Vec<Note>,
    pub letters: Letters,
    /// The puzzle number that a board of nine digits could also be.
    pub number: Option<u64>,
}

impl Entry {
    pub fn position(&self) -> Option<&Position> {
        match &self.found {
            Ok(Pasted::Link(Link::Board(position))) => Some(position),
            _ => None,
        }
    }

    /// Where its pieces belong, if that can be chosen.
    pub fn goal(&self) -> Option<Goal> {
        match self.position()? {
            Position::Tiles(board) => Some(board.goal()),
            Position::Jam(_) => None,
        }
    }

    /// Each piece that could be the starred one: its letter in the position, and in the text.
    pub fn cars(&self) -> Vec<(char, char)> {
        let Some(Position::Jam(lot)) = self.position() else {
            return Vec::new();
        };
        (lot.vehicles().iter())
            .filter(|vehicle| vehicle.axis == lot.star().axis)
            .map(|vehicle| (vehicle.letter, self.letters.shown(vehicle.letter)))
            .collect()
    }
}

impl Choices {
    /// Applies the choices to a board that was dealt from a link on this line.
    pub fn apply(&self, position: Position, line: u64) -> Entry {
        self.settle(Ok(Shape::from(Link::Board(position)).into()), line)
    }

    pub(crate) fn settle(&self, draft: Result<Draft, Refusal>, line: u64) -> Entry {
        let (mut notes, mut letters, mut number) = (Vec::new(), Letters::default(), None);
        let board = |position| Pasted::Link(Link::Board(position));
        let found = draft.and_then(|draft| {
            (notes, number) = (draft.notes, draft.number);
            match draft.shape {
                Shape::Link(link) => Ok(Pasted::Link(link)),
                Shape::Number(seed) => Ok(Pasted::Number(seed)),
                Shape::Tiles(tiles) => {
                    let chosen = self.goal.map_or(Ok(tiles), |goal| tiles.toward(&goal))?;
                    if chosen != tiles {
                        notes.retain(|note| note.choice != Some(Choice::Goal));
                        notes.extend(
                            (tiles.goal() != Goal::Last).then_some(note!("reading-goal-replaced")),
                        );
                    }
                    Ok(board(Position::Tiles(chosen)))
                }
                Shape::Lot(sketch) => {
                    let lot;
                    (lot, letters) = crate::star::settle(&sketch, self.car, &mut notes)?;
                    Ok(board(Position::Jam(lot)))
                }
            }
        });
        if found.is_err() {
            notes.retain(|note| note.choice == Some(Choice::Car));
        }
        Entry {
            line,
            found,
            notes,
            letters,
            number,
        }
    }
}

/// The first toward the second, if these are two tile boards of one size that name no goal.
pub fn start_and_goal(entries: &[Entry]) -> Option<Entry> {
    let board = |entry: &Entry| match entry.position()? {
        Position::Tiles(board) if board.goal() == Goal::Last => Some(*board),
        _ => None,
    };
    let [start, goal] = entries else { return None };
    let aimed = board(start)?.toward(&Goal::Board(board(goal)?)).ok()?;
    let mut entry = start.clone();
    entry.found = Ok(Pasted::Link(Link::Board(Position::Tiles(aimed))));
    entry.notes.extend(goal.notes.iter().cloned());
    entry.notes.dedup();
    Some(entry)
}
