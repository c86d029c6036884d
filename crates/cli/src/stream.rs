//! Reads a file or a pipe as it arrives.

use std::io::{self, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use sidle_reading::{Choices, Entry, Lines, Reader};

/// A board waits for the next line, which may be its goal or another row. A script that waits for
/// the answer before it writes more is answered after this long.
const PATIENCE: Duration = Duration::from_millis(50);
const MOST_LINES_AHEAD: usize = 256;

pub(crate) fn entries(
    source: impl Read + Send + 'static,
    choices: Choices,
) -> impl Iterator<Item = Entry> + Send {
    let (sender, lines) = mpsc::sync_channel::<(io::Result<String>, bool)>(MOST_LINES_AHEAD);
    thread::spawn(move || {
        let mut source = Lines::new(source);
        while let Some(line) = source.next()
            && sender.send((line, source.is_drained())).is_ok()
        {}
    });
    let (mut reader, mut may_stall) = (Some(Reader::new(&choices)), false);
    let batches = std::iter::from_fn(move || {
        let open = reader.as_mut().filter(|it| !it.is_spent())?;
        let next = match std::mem::take(&mut may_stall) {
            true => lines.recv_timeout(PATIENCE),
            false => lines.recv().map_err(RecvTimeoutError::from),
        };
        Some(match next {
            Ok((Ok(line), is_drained)) => {
                may_stall = is_drained;
                open.push(&line)
            }
            Ok((Err(cause), _)) => reader.take()?.fail(&cause),
            Err(RecvTimeoutError::Timeout) => open.pause(),
            Err(RecvTimeoutError::Disconnected) => reader.take()?.finish(),
        })
    });
    batches.flatten()
}
