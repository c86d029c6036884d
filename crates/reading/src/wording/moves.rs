//! Why moves are refused, and what was guessed in reading them. Each comment is the sentence.

use displaydoc::Display;
use sidle_protocol::Fault;
use sidle_protocol::rules::Move;
use sidle_protocol::rules::jam::Slide;
use sidle_protocol::rules::tiles::{Goal, Push};

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum MoveFault {
    /// The moves are over 128 MiB, too long to read.
    TooLong,
    /// There are no moves in the text.
    NoMoves,
    /// Move {0} {1}.
    Move(usize, Flaw),
    /// {0} The moves were read as the way the gap travels.
    AsGap(Box<MoveFault>),
}

/// What is wrong with one move, in the letters that it was written with.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Flaw {
    /// can't be read: {0} is not U, D, L or R
    NotAWay(String),
    /// can't be read: {0} is not a tile's number
    NotATile(String),
    /// can't be read: {0} is not a vehicle's capital letter
    NotAVehicle(String),
    /// can't be read: there is no such tile. Put spaces between the numbers
    NoTile,
    /// can't be read: there is no vehicle {0}
    NoVehicle(char),
    /// can't be read: {0} is not followed by +, -, U, D, L or R
    NoWay(char),
    /// can't be read: no piece can go "{0}" squares
    Distance(u32),
    /// can't be read: vehicle {0} can't travel {1}
    Across(char, &'static str),
    /// is illegal: tile {0} is not in line with the gap
    OutOfLine(u32),
    /// is illegal: tile {0} can't travel {1}
    WrongWay(u32, &'static str),
    /// ({0}) is illegal: too few tiles can travel {1}
    TooFewTiles(Push, &'static str),
    /// ({0}) is illegal: the gap would leave the frame
    OffTheFrame(Push),
    /// ({0}) is illegal: vehicle {1} is blocked
    Blocked(Slide, char),
    /// ({0}) comes after the puzzle is solved
    TooLate(Move),
}

#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum MoveNote {
    /// The moves are read as the way the gap travels, because only then are they legal.
    LegalAsGap,
    /// The moves are read as the way the gap travels, because only then do they solve the board.
    SolvesAsGap,
    /// The goal is {0}, because the moves end there.
    EndsOn(Box<Goal>),
    /// The last move is counted only as far as the exit.
    DrivesOff,
    /// {0} is no move, and is passed over.
    PassedOver(String),
}

impl From<MoveFault> for Fault {
    fn from(fault: MoveFault) -> Self {
        Self::Invalid(fault.to_string())
    }
}
