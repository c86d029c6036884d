//! From bytes to text. Windows PowerShell, Notepad and Excel write UTF-16, with a byte-order mark.

use std::io::{self, BufReader, Read};
use std::mem::replace;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use sidle_protocol::rules::LONGEST_TEXT;
use sidle_words::text;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Any other byte becomes U+FFFD,
/// which the readers refuse in a board and pass over in a title.
pub fn decode(bytes: &[u8]) -> String {
    let mut decoded = Vec::new();
    // Reading from memory can't fail.
    let _ = decoder(bytes).read_to_end(&mut decoded);
    String::from_utf8_lossy(&decoded).into_owned()
}

fn decoder<R: Read>(source: R) -> DecodeReaderBytes<R, Vec<u8>> {
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.utf8_passthru(true).strip_bom(true).build(source)
}

/// An input with a longer line is taken to have no more.
const ENDLESS_MIB: usize = 16;

/// The lines of a stream, decoded as by [`decode`] and split at LF, CRLF or CR. Just enough of an
/// over-long line is kept to have it refused.
pub struct Lines<R> {
    /// `None` once the input has ended or failed.
    source: Option<BufReader<DecodeReaderBytes<R, Vec<u8>>>>,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: Some(BufReader::new(decoder(source))),
            after_return: false,
        }
    }

    /// Whether all that has arrived is used up, so that the next line may be long in coming.
    pub fn is_drained(&self) -> bool {
        let waiting = self.source.as_ref().map(BufReader::buffer);
        waiting.is_some_and(|bytes| bytes.is_empty() || self.after_return && bytes == b"\n")
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        let text = |line: &[u8]| Some(Ok(String::from_utf8_lossy(line).into_owned()));
        for (count, byte) in self.source.as_mut()?.bytes().enumerate() {
            let endless = || io::Error::other(text!("reading-endless", size = ENDLESS_MIB));
            let is_within = count >> 20 < ENDLESS_MIB;
            let byte = if is_within { byte } else { Err(endless()) };
            let follows_return = replace(&mut self.after_return, matches!(byte, Ok(b'\r')));
            match byte {
                Ok(b'\n') if follows_return => {}
                Ok(b'\n' | b'\r') => return text(&line),
                Ok(_) if line.len() > LONGEST_TEXT => {}
                Ok(byte) => line.push(byte),
                Err(cause) => {
                    self.source = None;
                    return Some(Err(cause));
                }
            }
        }
        self.source = None;
        text(&line)
    }
}
