//! Dealing, links and the Open box.

use sidle_protocol::reading::Reading;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::{Lot, Vehicle};
use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::{Fault, Link, Puzzle, TileKind};

use super::grammar::{Message, counted, place};
use super::{names, tiles};

pub(crate) const ALREADY_SOLVED: &str = "That board is already solved.";
pub(crate) const NO_PUZZLE: &str = "No puzzle was made.";
pub(crate) const NO_BOARD_IN_FILE: &str = "That file holds no board that can be read.";
pub(crate) const INVITATION: &str =
    "Paste a Sidle link, a puzzle number, or a board of either game.";

pub(crate) const READ_AS: &str = "Read as";
pub(crate) const TWO_BOARDS: &str = "Two boards";
pub(crate) const START_AND_GOAL: &str = "Start and goal";
pub(crate) const REVIEW_SOLUTION: &str = "Review as a solution";

pub(crate) fn frame(size: TileKind) -> String {
    format!("{}×{}", size.width(), size.height())
}

/// What to call the wait for a link's puzzle, or for a fresh one.
pub(crate) fn activity(link: Option<&Link>) -> &'static str {
    match link {
        Some(Link::Board(_)) => "Checking the board…",
        _ => "Making the puzzle…",
    }
}

pub(crate) fn slow(activity: &str) -> String {
    format!("{activity} Escape cancels.")
}

pub(crate) fn bad_link(fault: &Fault) -> String {
    format!("That link can't be opened. {fault}")
}

pub(crate) fn refused(fault: &Fault) -> Message {
    Message::new("This can't be played.", fault.to_string())
}

/// `standing` is about the text that is still in the box.
pub(crate) fn wrong_file(fault: &Fault, standing: &Message) -> Message {
    Message::new("The file was not opened.", format!("{fault} {standing}"))
}

pub(crate) fn swapped(first: u8, second: u8) -> String {
    format!("{first} and {second} are swapped, as you asked.")
}

pub(crate) fn impossible(board: &Board) -> Message {
    let advice = board
        .likelier_goal()
        .map(|goal| format!(" With the goal {}, it can be solved.", goal_name(goal)));
    let text = board.parity().explanation().to_string() + &advice.unwrap_or_default();
    Message::new("This board is impossible.", text)
}

pub(crate) fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Last => "Gap last",
        Goal::First => "Gap first",
        Goal::Snail => "Snail",
        Goal::Board(_) => "Other",
    }
}

pub(crate) fn star_this(lot: &Lot, vehicle: Vehicle, written: char) -> String {
    let square = vehicle.squares(lot.side()).next().unwrap_or_default();
    format!("Star {written}, at {}", place(square, lot.side()))
}

/// Adds which board of the text this is, and every guess that was made in reading it.
pub(crate) fn with_notes(mut message: Message, reading: &Reading, place: usize) -> Message {
    let Reading { count, line, .. } = *reading;
    if count > 1 {
        message.title = format!(
            "{} of {count}, on line {line}. {}",
            place + 1,
            message.title
        );
    }
    let guess = match &reading.moves {
        Some(moves) if moves.is_scramble => " The moves are read as a scramble.",
        Some(_) => " This is the board that the moves solve.",
        None if reading.may_be_pair && count > 1 => {
            " Are these two boards, or a start and its goal?"
        }
        None => "",
    };
    message.text += guess;
    for note in &reading.notes {
        message.text = format!("{} {note}", message.text);
    }
    message
}

pub(crate) fn solved(was_mended: bool) -> Message {
    if was_mended {
        Message::new(
            "That swap solves it.",
            "Every tile is home: those two were all that was wrong.",
        )
    } else {
        Message::new(ALREADY_SOLVED, "There is no move left to make.")
    }
}

/// `stages` are those that were measured: all of the challenge's, and otherwise the first.
pub(crate) fn ready(
    first: &Puzzle,
    stages: &[Puzzle],
    is_under_way: bool,
    shows_working: bool,
) -> Message {
    let fewest: Option<u32> = stages.iter().map(|stage| stage.fewest).sum();
    let mut text = match (&first.start, fewest.map(|fewest| counted(fewest, "move"))) {
        (Position::Tiles(board), _) if shows_working => {
            format!("It can be solved. {}", board.parity().explanation())
        }
        (Position::Tiles(board), _) if board.goal() != Goal::Last => {
            format!("It can be solved. {}", tiles::goal(board))
        }
        (Position::Tiles(_), _) => "It can be solved.".to_owned(),
        (Position::Jam(_), None) => first.note().unwrap_or_default().to_string(),
        (Position::Jam(_), Some(moves)) => match first.link {
            Link::Challenge => format!("They can be solved in {moves} in all."),
            Link::Endless { .. } => format!("Its first stage can be solved in {moves}."),
            _ => format!("It can be solved in {moves}."),
        },
    };
    if is_under_way {
        text += " You have begun it, so Play goes on from where you were.";
    }
    Message::new(names::puzzle_name(&first.link) + ".", text)
}
