//! Prints answers for people or for programs.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use sidle_protocol::Fault;

use crate::json::ToJson;
use crate::progress;

pub(crate) struct Printer {
    json: bool,
    is_terminal: bool,
    any_failed: bool,
    /// Whether the last answer took several lines, and so needs a blank one after it.
    owes_blank_line: bool,
}

impl Printer {
    pub(crate) fn new(json: bool) -> Self {
        Self {
            json,
            is_terminal: io::stdout().is_terminal(),
            any_failed: false,
            owes_blank_line: false,
        }
    }

    /// Prints what only people need, such as a table's heading.
    pub(crate) fn heading(&self, text: &str) -> io::Result<()> {
        if self.json {
            return Ok(());
        }
        self.write("", text)
    }

    fn write(&self, before: &str, text: &str) -> io::Result<()> {
        let write = || writeln!(io::stdout(), "{before}{text}");
        if self.is_terminal {
            progress::aside(write)
        } else {
            write()
        }
    }

    pub(crate) fn print(&mut self, answer: Result<impl ToJson + Display, Fault>) -> io::Result<()> {
        self.print_for_line(None, answer)
    }

    /// As [`Self::print`], and tells people which line of input a fault is about.
    pub(crate) fn print_for_line(
        &mut self,
        line: Option<u64>,
        answer: Result<impl ToJson + Display, Fault>,
    ) -> io::Result<()> {
        self.any_failed |= answer.is_err();
        let text = match answer {
            Ok(answer) if self.json => serde_json::to_string(&answer.to_json())?,
            Err(fault) if self.json => serde_json::to_string(&fault.to_json())?,
            Ok(answer) => answer.to_string(),
            Err(fault) => {
                let place = line.map(|line| format!("Line {line}: "));
                return tell(&format!("{}{fault}", place.unwrap_or_default()));
            }
        };
        let owed = std::mem::replace(&mut self.owes_blank_line, text.contains('\n'));
        self.write(if owed { "\n" } else { "" }, &text)
    }

    pub(crate) fn status(&self) -> ExitCode {
        ExitCode::from(u8::from(self.any_failed))
    }
}

/// Writes a line on standard error.
pub(crate) fn tell(text: &str) -> io::Result<()> {
    progress::aside(|| writeln!(io::stderr(), "{text}"))
}

/// "1 cell" or "2 cells", from the plural.
pub(crate) fn counted(count: u32, plural: &str) -> String {
    match count {
        1 => format!("1 {}", plural.trim_end_matches('s')),
        _ => format!("{count} {plural}"),
    }
}
