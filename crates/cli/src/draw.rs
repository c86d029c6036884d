//! `sidle-cli draw`.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use clap::Args;
use sidle_engine::Puzzles;

use crate::input::Input;
use crate::options::{Reading, board};
use crate::output::Printer;
use crate::sheet::{file_ending, write};

#[derive(Args)]
pub(crate) struct Draw {
    /// A board, a sidle:// link, a file that holds one, or - for standard input
    #[arg(value_name = "BOARD_OR_LINK", allow_hyphen_values = true, value_parser = board())]
    board: OsString,
    /// The file to write
    #[arg(long, short, value_name = "FILE.svg", value_parser = file_ending("svg"))]
    output: PathBuf,
    /// A line to write under the board, such as a result
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(request: &Draw, printer: &mut Printer) -> io::Result<()> {
    let caption = request.caption.as_deref().unwrap_or_default();
    let written = Input::new(request.reading, None)
        .only_board(&request.board, &Puzzles::default())
        .and_then(|given| sidle_print::picture(&given.position, caption))
        .and_then(|svg| write(&request.output, svg.as_bytes(), 1));
    printer.print(written)
}
