//! Boards and moves from arguments, files and standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use sidle_engine::Puzzles;
use sidle_protocol::rules::{LONGEST_TEXT, Position, excerpt, tidy};
use sidle_protocol::{Fault, Link, Pasted};
use sidle_reading::{Choices, Entry, LONGEST_MOVES, Letters, decode, read};

use crate::given::{Given, with_option};
use crate::stream;

/// Stands for standard input.
pub(crate) const DASH: &str = "-";

/// An entry, and its line if that is worth telling.
pub(crate) type Entries = Box<dyn Iterator<Item = (Option<u64>, Entry)> + Send>;

/// The one board that an argument must hold.
pub(crate) fn only_board(
    argument: &OsStr,
    choices: Choices,
    puzzles: &Puzzles,
) -> Result<Given, Fault> {
    let mut found = entries(argument, choices).map(|(_, entry)| open(entry, choices, puzzles));
    let refusal = |why: &str| Fault::Invalid(why.into());
    let first = found
        .next()
        .ok_or_else(|| refusal("There is no board."))??;
    match found.next().transpose()? {
        Some(_) => Err(refusal(
            "There are several boards, but this takes only one.",
        )),
        None => Ok(first),
    }
}

/// The boards of an argument, which is a text, a file's path or a dash. Links are not yet dealt.
pub(crate) fn entries(argument: &OsStr, choices: Choices) -> Entries {
    let numbered = |entry: Entry| (Some(entry.line), entry);
    let refused = |fault| -> Entries { Box::new([(None, refusal(fault, 1))].into_iter()) };
    if argument == DASH {
        if io::stdin().is_terminal() {
            let _ = writeln!(
                io::stderr(),
                "Type boards or links. A blank line ends a grid."
            );
        }
        return Box::new(stream::entries(io::stdin(), choices).map(numbered));
    }
    let text = argument.to_string_lossy();
    let path = Path::new(argument);
    if path.exists() && text.parse::<Position>().is_err() {
        return match open_file(path) {
            Ok(file) => Box::new(stream::entries(file, choices).map(numbered)),
            Err(fault) => refused(fault),
        };
    }
    if let (true, Err(too_long)) = (text.len() > LONGEST_TEXT, tidy(&text)) {
        return refused(too_long.into());
    }
    let entries = read(&text, &choices);
    if entries.iter().all(|entry| entry.found.is_err()) && looks_like_path(&text) {
        return refused(missing(path));
    }
    let are_many = entries.len() > 1;
    Box::new((entries.into_iter()).map(move |entry| (are_many.then_some(entry.line), entry)))
}

/// The position of an entry, which is dealt if it is a link.
pub(crate) fn open(entry: Entry, choices: Choices, puzzles: &Puzzles) -> Result<Given, Fault> {
    let notes = entry.notes.iter().map(with_option);
    match entry.found {
        Ok(Pasted::Link(Link::Board(position))) => Ok(Given {
            position,
            letters: entry.letters,
            notes: notes.collect(),
        }),
        Ok(Pasted::Link(link)) => {
            let dealt = choices.apply(puzzles.deal(&link)?.start, entry.line);
            open(dealt, choices, puzzles)
        }
        Ok(Pasted::Number(seed)) => Err(Fault::Invalid(format!(
            "A number alone does not say which puzzle it is. Put spaces between the tiles of a \
             board, or give a link such as sidle://tiles?size=4&seed={seed}."
        ))),
        Err(Fault::Invalid(message)) => Err(Fault::Invalid(
            notes.fold(message, |message, note| format!("{message} {note}")),
        )),
        Err(fault) => Err(fault),
    }
}

/// The text of an argument that is moves, a file's path or a dash.
pub(crate) fn moves_text(argument: &OsStr, start: &Position) -> Result<String, Fault> {
    let (text, path) = (argument.to_string_lossy(), Path::new(argument));
    let source: Box<dyn Read> = match () {
        _ if argument == DASH => Box::new(io::stdin()),
        _ if start.read_moves(&text).is_ok() => return Ok(text.into_owned()),
        _ if path.exists() => Box::new(open_file(path)?),
        _ if looks_like_path(&text) => return Err(missing(path)),
        _ => return Ok(text.into_owned()),
    };
    // UTF-16 takes two bytes a letter, and the reader refuses whatever is over its limit.
    let mut bytes = Vec::new();
    let mut source = source.take(2 * LONGEST_MOVES as u64 + 4);
    source.read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(decode(&bytes))
}

pub(crate) fn refusal(fault: Fault, line: u64) -> Entry {
    Entry {
        line,
        found: Err(fault),
        notes: Vec::new(),
        letters: Letters::default(),
        number: None,
    }
}

pub(crate) fn unreadable(cause: io::Error) -> Fault {
    Fault::Invalid(format!("The input can't be read: {cause}."))
}

fn open_file(path: &Path) -> Result<File, Fault> {
    if path.is_dir() {
        return Err(Fault::Invalid(format!(
            "{} is a folder, not a file.",
            name(path)
        )));
    }
    let refusal = |cause| format!("The file {} can't be opened: {cause}.", name(path));
    File::open(path).map_err(|cause| Fault::Invalid(refusal(cause)))
}

fn missing(path: &Path) -> Fault {
    Fault::Invalid(format!("There is no file {}.", name(path)))
}

fn name(path: &Path) -> String {
    excerpt(
        &path
            .file_name()
            .unwrap_or(path.as_os_str())
            .to_string_lossy(),
    )
}

fn looks_like_path(text: &str) -> bool {
    const ENDINGS: [&str; 9] = [
        "txt", "csv", "tsv", "md", "json", "jsonl", "dat", "in", "log",
    ];
    let is_ending = |ending: &OsStr| ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it));
    let is_rooted = ["/", "./", "../", "~/"]
        .iter()
        .any(|it| text.starts_with(it));
    !text.contains('\n')
        && !text.contains("://")
        && (is_rooted || Path::new(text).extension().is_some_and(is_ending))
}
