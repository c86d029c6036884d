//! The history as CSV.

use std::io::{self, Write};

use sidle_protocol::rules::jam::Level;
use sidle_protocol::rules::{Counts, write_moves};
use sidle_protocol::{Day, Deal, Solve};

const COLUMNS: [&str; 15] = [
    "finished",
    "game",
    "size",
    "level",
    "seconds",
    "cells",
    "slides",
    "cells_per_second",
    "fewest",
    "assisted",
    "repeat",
    "link",
    "board",
    "moves",
    "note",
];

pub(crate) struct Spreadsheet<W: Write> {
    writer: csv::Writer<W>,
    web_address: Option<String>,
}

impl<W: Write> Spreadsheet<W> {
    pub(crate) fn begin(file: W, web_address: Option<String>) -> io::Result<Self> {
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(file);
        writer.write_record(COLUMNS)?;
        Ok(Self {
            writer,
            web_address,
        })
    }

    pub(crate) fn add(&mut self, solve: &Solve) -> io::Result<()> {
        let row = row(solve, self.web_address.as_deref());
        Ok(self.writer.write_record(row)?)
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// No cell is text that an imported solve brought along, so a spreadsheet finds no formula to run.
fn row(solve: &Solve, web_address: Option<&str>) -> [String; COLUMNS.len()] {
    let (puzzle, counts) = (&solve.puzzle, Counts::of(&solve.moves));
    let seconds = f64::from(solve.time_ms) / 1000.0;
    let pace = (solve.time_ms > 0).then(|| format!("{:.2}", f64::from(counts.cells) / seconds));
    let level = puzzle.link.deal().and_then(Deal::level);
    let mark = |marked: bool| if marked { "yes" } else { "no" }.to_owned();
    [
        local_time(solve),
        puzzle.link.game().name().to_owned(),
        format!("{}x{}", puzzle.start.width(), puzzle.start.height()),
        level.map_or("", Level::name).to_owned(),
        format!("{seconds:.3}"),
        counts.cells.to_string(),
        counts.slides.to_string(),
        pace.unwrap_or_default(),
        puzzle
            .fewest
            .map(|fewest| fewest.to_string())
            .unwrap_or_default(),
        mark(solve.assisted),
        mark(solve.repeat),
        puzzle.link.at(web_address),
        puzzle.start.to_string(),
        write_moves(&solve.moves),
        puzzle.note().unwrap_or_default().to_string(),
    ]
}

/// The player's own clock at the win, with its offset from UTC, as in RFC 3339.
fn local_time(solve: &Solve) -> String {
    let offset = solve.utc_offset_minutes;
    let local_seconds = solve.finished_ms.div_euclid(1000) + i64::from(offset) * 60;
    let second = local_seconds.rem_euclid(86_400);
    format!(
        "{}T{:02}:{:02}:{:02}{}{:02}:{:02}",
        Day::at(solve.finished_ms, offset),
        second / 3600,
        second / 60 % 60,
        second % 60,
        if offset < 0 { '-' } else { '+' },
        offset.unsigned_abs() / 60,
        offset.unsigned_abs() % 60
    )
}
