//! The colour and roof mark that tell vehicles apart.

use sidle_protocol::rules::jam::Lot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Blue,
    Red,
    Green,
    Yellow,
    Purple,
    Orange,
    White,
    Pink,
    Brown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoofMark {
    Star,
    Dot,
    Bar,
    Ring,
    Diamond,
    TwoDots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub colour: Colour,
    pub mark: RoofMark,
}

/// Blue and red are kept for the starred car. Seven colours and five marks share no factor, so
/// the first 35 pairs all differ.
const COLOURS: [Colour; 7] = [
    Colour::Green,
    Colour::Yellow,
    Colour::Purple,
    Colour::Orange,
    Colour::White,
    Colour::Pink,
    Colour::Brown,
];
const MARKS: [RoofMark; 5] = [
    RoofMark::Dot,
    RoofMark::Bar,
    RoofMark::Ring,
    RoofMark::Diamond,
    RoofMark::TwoDots,
];

impl Livery {
    /// `None` for the starred car, whose colour depends on the mode.
    pub(crate) fn of(lot: &Lot, letter: char) -> Option<Self> {
        let index = lot.vehicles()[1..]
            .iter()
            .position(|vehicle| vehicle.letter == letter)?;
        Some(Self {
            colour: COLOURS[index % COLOURS.len()],
            mark: MARKS[index % MARKS.len()],
        })
    }
}
