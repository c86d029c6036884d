//! What the editor's next tap or tool acts on.

use sidle_words::Text;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Hand {
    #[default]
    Empty,
    /// One end of a vehicle to be, a tile to swap, or the place for the next number.
    Square(usize),
    /// By its place among the vehicles.
    Vehicle(usize),
    /// The same, waiting for the square to go to.
    Moving(usize),
}

/// What an edit did, in words, or else why it was not made.
pub(super) type Report = Result<Text, Text>;
