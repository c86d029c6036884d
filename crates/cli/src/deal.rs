//! `sidle-cli deal`.

use std::{fmt, io};

use serde::Serialize;
use sidle_engine::{Puzzles, fresh_seed};
use sidle_protocol::rules::Position;
use sidle_protocol::{Link, Puzzle};

use crate::arguments::{Deal, wrong_call};
use crate::drawing::draw;
use crate::json::{self, ToJson};
use crate::output::{Printer, counted};
use crate::parallel::map_in_order;

struct Dealt {
    link: Link,
    board: Position,
    fewest: Option<u32>,
    note: Option<String>,
}

pub(crate) fn run(request: Deal, printer: &mut Printer) -> io::Result<()> {
    let (Deal::Tiles { seeds, .. } | Deal::Jam { seeds, .. }) = request;
    let first = match seeds.seed.map_or_else(fresh_seed, Ok) {
        Ok(seed) => seed,
        Err(fault) => return printer.print(Err::<Dealt, _>(fault)),
    };
    let Some(last) = first.checked_add(seeds.count - 1) else {
        wrong_call(&format!("--count runs past the last seed, {}", u64::MAX));
    };
    let links = (first..=last).map(move |seed| match request {
        Deal::Tiles { size, .. } => Link::Tiles { size, seed },
        Deal::Jam { size, level, .. } => Link::Jam { size, level, seed },
    });
    let puzzles = Puzzles::default();
    map_in_order(links, move |link| puzzles.deal(&link))
        .try_for_each(|puzzle| printer.print(puzzle.map(Dealt::from)))
}

impl From<Puzzle> for Dealt {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            link: puzzle.link,
            board: puzzle.start,
            fewest: puzzle.fewest,
            note: puzzle.note,
        }
    }
}

impl ToJson for Dealt {
    fn to_json(&self) -> impl Serialize {
        json::Deal {
            link: self.link.to_string(),
            board: self.board.to_string(),
            fewest: self.fewest,
            note: self.note.clone(),
        }
    }
}

impl fmt::Display for Dealt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n{}\n{}", self.link, draw(&self.board), self.board)?;
        if let Some(fewest) = self.fewest {
            write!(out, "\nFewest possible: {}", counted(fewest, "slides"))?;
        }
        self.note
            .iter()
            .try_for_each(|note| write!(out, "\n{note}"))
    }
}
