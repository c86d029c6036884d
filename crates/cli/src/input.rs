//! Boards from arguments and from standard input.

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use sidle_engine::Puzzles;
use sidle_protocol::rules::{LONGEST_TEXT, Position, tidy};
use sidle_protocol::{Fault, Link, Pasted};

/// The position that a board or link names.
pub(crate) fn read_position(bytes: &[u8], puzzles: &Puzzles) -> Result<Position, Fault> {
    match read_text(bytes)?.parse()? {
        Pasted::Link(Link::Board(position)) => Ok(position),
        Pasted::Link(link) => Ok(puzzles.deal(&link)?.start),
        Pasted::Number(seed) => Err(Fault::Invalid(format!(
            "A number alone does not say which puzzle it is. Put spaces between the tiles of a \
             board, or give a link such as sidle://tiles?size=4&seed={seed}."
        ))),
    }
}

pub(crate) fn read_text(bytes: &[u8]) -> Result<String, Fault> {
    match str::from_utf8(bytes) {
        Err(cause) if bytes.len() <= LONGEST_TEXT => Err(Fault::Invalid(format!(
            "The text is not UTF-8, from byte {} on.",
            cause.valid_up_to() + 1
        ))),
        // An over-long line may be cut inside a character; its length is the fault to report.
        _ => Ok(tidy(&String::from_utf8_lossy(bytes))?),
    }
}

/// The lines of standard input that hold a board, each with its number.
pub(crate) fn board_lines() -> impl Iterator<Item = (u64, Result<Vec<u8>, Fault>)> + Send {
    // Windows PowerShell and Notepad write UTF-16, with a byte-order mark.
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(io::stdin());
    let lines = Lines {
        bytes: Some(BufReader::new(decoded).bytes()),
        after_return: false,
    };
    (1..)
        .zip(lines)
        .filter(|(_, line)| !line.as_deref().is_ok_and(is_blank_or_comment))
}

fn is_blank_or_comment(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"#")
        || read_text(line).is_ok_and(|text| text.is_empty() || text.starts_with('#'))
}

/// Splits at LF, CRLF or CR, and keeps just enough of an over-long line to have it refused.
struct Lines<R> {
    /// `None` once the input has ended or failed.
    bytes: Option<io::Bytes<BufReader<R>>>,
    after_return: bool,
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<Vec<u8>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        for byte in self.bytes.as_mut()? {
            let follows_return =
                std::mem::replace(&mut self.after_return, matches!(byte, Ok(b'\r')));
            match byte {
                Ok(b'\n') if follows_return => {}
                Ok(b'\n' | b'\r') => return Some(Ok(line)),
                Ok(_) if line.len() > LONGEST_TEXT => {}
                Ok(byte) => line.push(byte),
                Err(cause) => {
                    self.bytes = None;
                    let message = format!("The input can't be read: {cause}.");
                    return Some(Err(Fault::Invalid(message)));
                }
            }
        }
        self.bytes = None;
        Some(Ok(line))
    }
}
