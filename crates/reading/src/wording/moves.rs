//! What is said about a list of moves.

use std::fmt;

use sidle_protocol::rules::excerpt;

use crate::{Flaw, LONGEST_MOVES, MoveFault, MoveNote};

const AS_GAP: &str = "read as the way the gap travels";

impl fmt::Display for MoveFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let most = LONGEST_MOVES >> 20;
        match self {
            Self::TooLong => write!(out, "The moves are over {most} MiB, too long to read."),
            Self::NoMoves => write!(out, "There are no moves in the text."),
            Self::Move(number, flaw) => write!(out, "Move {number} {}.", said(flaw)),
            Self::AsGap(fault) => write!(out, "{fault} The moves were {AS_GAP}."),
        }
    }
}

fn said(flaw: &Flaw) -> String {
    let unreadable = |cause: String| format!("can't be read: {cause}");
    let not = |found: &str, wanted| unreadable(format!("{} is not {wanted}", excerpt(found)));
    match flaw {
        Flaw::NotAWay(found) => not(found, "U, D, L or R"),
        Flaw::NotATile(found) => not(found, "a tile's number"),
        Flaw::NotAVehicle(found) => not(found, "a vehicle's capital letter"),
        Flaw::NoTile => unreadable("there is no such tile. Put spaces between the numbers".into()),
        Flaw::NoVehicle(car) => unreadable(format!("there is no vehicle {car}")),
        Flaw::NoWay(car) => unreadable(format!("{car} is not followed by +, -, U, D, L or R")),
        Flaw::Distance(count) => unreadable(format!("no piece can go \"{count}\" squares")),
        Flaw::Across(car, way) => unreadable(format!("vehicle {car} can't travel {}", way.name())),
        Flaw::OutOfLine(tile) => format!("is illegal: tile {tile} is not in line with the gap"),
        Flaw::WrongWay(tile, way) => format!("is illegal: tile {tile} can't travel {}", way.name()),
        Flaw::TooFewTiles(push) => {
            let way = push.direction.name();
            format!("({push}) is illegal: too few tiles can travel {way}")
        }
        Flaw::OffTheFrame(push) => format!("({push}) is illegal: the gap would leave the frame"),
        Flaw::Blocked(it) => format!("({it}) is illegal: vehicle {} is blocked", it.vehicle),
        Flaw::TooLate(step) => format!("({step}) comes after the puzzle is solved"),
    }
}

impl fmt::Display for MoveNote {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let because = |reason| format!("The moves are {AS_GAP}, because only then {reason}.");
        out.write_str(&match self {
            Self::LegalAsGap => because("are they legal"),
            Self::SolvesAsGap => because("do they solve the board"),
            Self::EndsOn(goal) => format!("The goal is {goal}, because the moves end there."),
            Self::DrivesOff => "The last move is counted only as far as the exit.".into(),
            Self::PassedOver(text) => format!("{} is no move, and is passed over.", excerpt(text)),
        })
    }
}
