//! Why moves are refused, and what is guessed in reading them.

use sidle_protocol::Fault;
use sidle_protocol::rules::jam::Slide;
use sidle_protocol::rules::tiles::{Goal, Push};
use sidle_protocol::rules::{Direction, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveFault {
    TooLong,
    NoMoves,
    /// The first bad move, counted from 1.
    Move(usize, Flaw),
    /// The list got much further as the gap's way, and was then stopped by this.
    AsGap(Box<MoveFault>),
}

/// What is wrong with one move, in the letters that it was written with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotAWay(String),
    NotATile(String),
    NotAVehicle(String),
    NoTile,
    NoVehicle(char),
    NoWay(char),
    Distance(u32),
    Across(char, Direction),
    OutOfLine(u32),
    WrongWay(u32, Direction),
    TooFewTiles(Push),
    OffTheFrame(Push),
    Blocked(Slide),
    TooLate(Move),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveNote {
    LegalAsGap,
    SolvesAsGap,
    EndsOn(Box<Goal>),
    DrivesOff,
    /// A lone word beside the list, which could be a mistyped move.
    PassedOver(String),
}

impl From<MoveFault> for Fault {
    fn from(fault: MoveFault) -> Self {
        Self::Invalid(fault.to_string())
    }
}
