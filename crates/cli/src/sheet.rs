//! `sidle-cli sheet`.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use serde::Serialize;
use sidle_engine::{Puzzles, replace_file};
use sidle_protocol::printing::Paper;
use sidle_protocol::{Fault, Link, Pasted};

use crate::arguments::board;
use crate::input::{board_lines, read_position, read_text};
use crate::json::ToJson;
use crate::output::{Printer, counted};
use crate::parallel::map_in_order;

#[derive(Args)]
pub(crate) struct Sheet {
    /// Boards or sidle:// links [default: read standard input]
    #[arg(value_name = "BOARD_OR_LINK", value_parser = board())]
    boards: Vec<OsString>,
    /// The file to write
    #[arg(long, short, value_name = "FILE.pdf", value_parser = file_ending("pdf"))]
    output: PathBuf,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,
    /// Where the browser version is, for QR codes that open without the app
    #[arg(long, value_name = "URL", default_value = option_env!("SIDLE_WEB_ADDRESS"), value_parser = web_address)]
    web_address: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

/// Where in the input a board was.
enum Place {
    Argument(u64),
    Line(u64),
}

type Links = Box<dyn Iterator<Item = (Place, Result<Link, Fault>)> + Send>;

pub(crate) fn run(request: Sheet, printer: &mut Printer) -> io::Result<()> {
    let puzzles = Puzzles::default();
    let found = map_in_order(links(request.boards)?, move |(place, link)| {
        (place, link.and_then(|link| puzzles.problem(&link)))
    });
    let mut problems = Vec::new();
    for (place, problem) in found {
        match (problem, place) {
            (Ok(problem), _) => problems.push(problem),
            (Err(fault), Place::Line(line)) => {
                printer.print_for_line(line, Err::<Written, _>(fault))?
            }
            (Err(fault), Place::Argument(number)) => {
                printer.print(Err::<Written, _>(about_board(number, fault)))?
            }
        }
    }
    let paper = match request.paper {
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    let pdf = sidle_print::sheet(&problems, paper, request.web_address.as_deref());
    printer.print(pdf.and_then(|pdf| write(&request.output, &pdf, problems.len())))
}

fn links(arguments: Vec<OsString>) -> io::Result<Links> {
    if !arguments.is_empty() && arguments != ["-"] {
        let read = |(number, text): (u64, OsString)| {
            (Place::Argument(number), read_link(text.as_encoded_bytes()))
        };
        return Ok(Box::new((1..).zip(arguments).map(read)));
    }
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "Type one board or link per line.")?;
    }
    Ok(Box::new(board_lines().map(|(number, line)| {
        (Place::Line(number), line.and_then(|line| read_link(&line)))
    })))
}

/// A seed's link is kept as it is, since it makes a coarser code than its board does.
fn read_link(bytes: &[u8]) -> Result<Link, Fault> {
    match read_text(bytes)?.parse()? {
        Pasted::Link(link) => Ok(link),
        Pasted::Number(_) => read_position(bytes, &Puzzles::default()).map(Link::Board),
    }
}

fn about_board(number: u64, mut fault: Fault) -> Fault {
    if let Fault::Invalid(why) | Fault::Unsolvable(why) | Fault::GaveUp(why) = &mut fault {
        *why = format!("Board {number}: {why}");
    }
    fault
}

fn web_address(typed: &str) -> Result<String, &'static str> {
    let is_readable =
        format!("{}#challenge", typed.trim_end_matches('#')).parse() == Ok(Link::Challenge);
    let is_address = typed.is_empty() || typed.starts_with("http") && is_readable;
    is_address
        .then(|| typed.into())
        .ok_or("an address looks like https://example.org/sidle/")
}

/// Refuses another ending, which is more likely to name a list of boards than a file to replace.
pub(crate) fn file_ending(ending: &'static str) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| match path.extension() {
        Some(other) if !other.eq_ignore_ascii_case(ending) => {
            Err(format!("the name must end in .{ending}"))
        }
        _ => Ok(path),
    })
}

pub(crate) fn write(path: &Path, contents: &[u8], puzzles: usize) -> Result<Written, Fault> {
    let output = path.display().to_string();
    match replace_file(path, contents) {
        Ok(()) => Ok(Written { output, puzzles }),
        Err(cause) => Err(Fault::System(format!(
            "{output} can't be written: {}.",
            cause.kind()
        ))),
    }
}

#[derive(Serialize)]
pub(crate) struct Written {
    output: String,
    puzzles: usize,
}

impl ToJson for Written {
    fn to_json(&self) -> impl Serialize {
        self
    }
}

impl fmt::Display for Written {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "Wrote {} to {}.",
            counted(self.puzzles as u32, "puzzles"),
            self.output
        )
    }
}
