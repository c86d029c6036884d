//! Share, and worksheets.

use sidle_protocol::printing::Printed;

use super::grammar::counted;

pub(crate) const COPY_RESULT: &str = "Copy result";
pub(crate) const LINK_NOTE: &str = "It opens this puzzle from its start.";
pub(crate) const BOARD_NOTE: &str = "The position as it stands, in text.";
pub(crate) const COPY_SCRAMBLE: &str = "Copy scramble";
pub(crate) const SCRAMBLE_NOTE: &str = "Moves that set this puzzle up from solved.";
pub(crate) const PICTURE: &str = "Picture";
pub(crate) const PICTURE_NOTE: &str = "The puzzle as it starts, to send or keep.";
pub(crate) const PICTURE_SAVED: &str = "Picture saved.";
pub(crate) const SHEET: &str = "Print a sheet";
pub(crate) const SHEET_NOTE: &str = "Puzzles on paper, with their answers.";

pub(crate) const PUZZLES: &str = "Puzzles";
pub(crate) const THIS_ONE: &str = "This one";
pub(crate) const SIZE: &str = "Size";
pub(crate) const DIFFICULTY: &str = "Difficulty";
pub(crate) const HOW_MANY: &str = "How many";
pub(crate) const PAPER: &str = "Paper";
pub(crate) const PAPERS: [&str; 2] = ["A4", "Letter"];
pub(crate) const MAKE: &str = "Save as PDF";
pub(crate) const MAKING: &str = "Making and solving the puzzles…";
pub(crate) const PROMISE: &str =
    "Six fit on a page, each with its par and a code to scan. The answers have their own page.";

pub(crate) const PROMISE_OF_ONE: &str =
    "It has its par and a code to scan. The answer has its own page.";

pub(crate) fn printed(printed: &Printed) -> String {
    let saved = format!("Saved a sheet of {}.", counted(printed.puzzles, "puzzle"));
    (printed.left_out.iter()).fold(saved, |text, reason| format!("{text} {reason}"))
}
