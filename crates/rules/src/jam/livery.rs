//! The colour and roof mark that tell vehicles apart, and how chosen colours are written.

use super::Lot;
use crate::text::invalid;
use crate::{Invalid, excerpt};

/// Stands between a lot and its chosen colours, if it has any.
pub(super) const BEFORE_COLOURS: &str = " colours ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Lime,
    Teal,
    Grey,
}

impl Colour {
    /// In the order of a paintbox.
    pub const ALL: [Self; 12] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Lime,
        Self::Green,
        Self::Teal,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Brown,
        Self::Grey,
        Self::White,
    ];

    pub fn name(self) -> &'static str {
        [
            "blue", "red", "green", "yellow", "purple", "orange", "white", "pink", "brown", "lime",
            "teal", "grey",
        ][self as usize]
    }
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
const USUAL_COLOURS: [Colour; 7] = [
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
    /// One for each of [`Lot::vehicles`]. The starred car is `star`, unless its colour was chosen.
    pub fn all(lot: &Lot, star: Colour) -> Vec<Self> {
        let mut all = vec![Self {
            colour: lot.chosen_colour(lot.star().letter).unwrap_or(star),
            mark: RoofMark::Star,
        }];
        for (index, vehicle) in lot.vehicles()[1..].iter().enumerate() {
            let usual = USUAL_COLOURS[index % USUAL_COLOURS.len()];
            let colour = lot.chosen_colour(vehicle.letter).unwrap_or(usual);
            let marked = |index: usize| Self {
                colour,
                mark: MARKS[index % MARKS.len()],
            };
            // Vehicles that were given one colour still differ, while the marks last.
            let unused = (index..index + MARKS.len())
                .map(marked)
                .find(|livery| !all.contains(livery));
            all.push(unused.unwrap_or(marked(index)));
        }
        all
    }
}

impl Lot {
    /// The chosen colours, such as `A-red,C-lime`; empty if there are none.
    pub fn written_colours(&self) -> String {
        let chosen = ('A'..='Z')
            .filter_map(|letter| Some(format!("{letter}-{}", self.chosen_colour(letter)?.name())));
        Vec::from_iter(chosen).join(",")
    }

    /// Reads what [`Self::written_colours`] writes.
    pub fn with_written_colours(mut self, text: &str) -> Result<Self, Invalid> {
        for entry in text.split([',', ' ']).filter(|entry| !entry.is_empty()) {
            let (letter, name) = entry.split_once('-').unwrap_or((entry, ""));
            let is_named = |colour: &Colour| colour.name().eq_ignore_ascii_case(name);
            let colour = Colour::ALL.into_iter().find(is_named).ok_or_else(|| {
                let colours = Colour::ALL.map(Colour::name).join(", ");
                invalid!("rules-colour", text = excerpt(entry), colours)
            })?;
            let vehicle = letter.parse().ok().and_then(|letter| self.vehicle(letter));
            let vehicle =
                vehicle.ok_or_else(|| invalid!("rules-colour-whom", text = excerpt(letter)))?;
            self = self.with_colour(vehicle.letter, colour);
        }
        Ok(self)
    }
}
