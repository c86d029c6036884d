//! `sidle-cli sheet`.

use std::ffi::OsString;
use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};
use serde::Serialize;
use sidle_engine::{Puzzles, replace_file};
use sidle_print::Problem;
use sidle_protocol::printing::Paper;
use sidle_protocol::{Fault, Link, Pasted};
use sidle_reading::Choices;

use crate::files::DASH;
use crate::input::{self, Input};
use crate::item::Item;
use crate::json::ToJson;
use crate::options::{Reading, board};
use crate::output::{Printer, counted};
use crate::parallel::map_in_order;

#[derive(Args)]
pub(crate) struct Sheet {
    /// Boards, sidle:// links or files of them [default: read standard input]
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
    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

pub(crate) fn run(request: &Sheet, printer: &mut Printer) -> io::Result<()> {
    let (puzzles, choices) = (Puzzles::default(), request.reading.choices());
    let standard_input = request.boards.is_empty().then(|| DASH.into());
    let arguments = request.boards.clone().into_iter().chain(standard_input);
    let input = Input::new(request.reading, None);
    let reader = input.clone();
    let items = (1..).zip(arguments).flat_map(move |(number, argument)| {
        reader
            .items(&argument, false)
            .map(move |item| (number, item))
    });
    let found = map_in_order(items, move |(number, item)| {
        (number, item.line, problem(item, choices, &puzzles))
    });
    let mut problems = Vec::new();
    for (number, line, problem) in found {
        match problem {
            Ok(problem) => problems.push(problem),
            Err(fault) if request.boards.len() > 1 => {
                printer.print_for_line(line, Err::<Written, _>(about_board(number, fault)))?
            }
            Err(fault) => printer.print_for_line(line, Err::<Written, _>(fault))?,
        }
    }
    let paper = match request.paper {
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    let pdf = sidle_print::sheet(&problems, paper, request.web_address.as_deref());
    printer.print(pdf.and_then(|pdf| write(&request.output, &pdf, problems.len())))?;
    input.conclude()
}

/// A seed's link is kept as it is, since it makes a coarser code than its board does.
fn problem(item: Item, choices: Choices, puzzles: &Puzzles) -> Result<Problem, Fault> {
    match &item.entry.found {
        Ok(Pasted::Link(link))
            if choices == Choices::default() && !matches!(link, Link::Board(_)) =>
        {
            puzzles.problem(link)
        }
        _ => {
            let given = input::open(item, choices, puzzles)?;
            let problem = puzzles.problem(&Link::Board(given.position.clone()));
            problem.map_err(|fault| given.explain(fault))
        }
    }
}

fn about_board(number: u64, mut fault: Fault) -> Fault {
    if let Fault::Invalid(why) | Fault::Unsolvable(why) | Fault::GaveUp(why) = &mut fault {
        *why = format!("Board {number}: {why}").into();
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
    match replace_file(path, &mut |file| file.write_all(contents)) {
        Ok(()) => Ok(Written { output, puzzles }),
        Err(cause) => Err(Fault::System(
            format!("{output} can't be written: {}.", cause.kind()).into(),
        )),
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
