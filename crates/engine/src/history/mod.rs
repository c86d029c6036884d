//! What is drawn from the history of solves.

mod entry;
mod played;
mod spreadsheet;
mod summary;

use std::io;

use sidle_protocol::rules::Position;
use sidle_protocol::{Day, Fingerprint, Solve};

pub(crate) use entry::{Gist, Identity};
pub(crate) use played::note_played;
pub(crate) use spreadsheet::Spreadsheet;
pub(crate) use summary::summarise;

/// Every win, oldest first.
pub(crate) trait History {
    fn entries(&self) -> &[Gist];

    /// Reads the win at this place among the entries.
    fn win(&self, place: usize) -> io::Result<Solve>;
}

pub(crate) fn first_daily_win(
    history: &dyn History,
    start: &Position,
) -> io::Result<Option<Solve>> {
    let puzzle = Fingerprint::of(start);
    for (place, _) in (history.entries().iter().enumerate()).filter(|it| it.1.puzzle == puzzle) {
        // A lot shares its fingerprint with its mirror images.
        let win = history.win(place)?;
        let finished = Day::at(win.finished_ms, win.utc_offset_minutes);
        if win.puzzle.start == *start
            && win
                .puzzle
                .link
                .daily_on()
                .is_some_and(|day| day <= finished)
        {
            return Ok(Some(win));
        }
    }
    Ok(None)
}
