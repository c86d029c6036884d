//! `sidle-cli deal`.

use std::{fmt, io};

use serde::Serialize;
use sidle_engine::{Puzzles, fresh_seed};
use sidle_protocol::rules::Position;
use sidle_protocol::{Game, Link, Puzzle, journey};

use crate::arguments::{Deal, Seeds, metric_name, wrong_call};
use crate::drawing::draw;
use crate::json::{self, ToJson};
use crate::output::{Printer, counted};
use crate::parallel::map_in_order;

struct Dealt {
    link: Link,
    board: Position,
    fewest: Option<u32>,
    par: Option<u32>,
    note: Option<String>,
}

pub(crate) fn run(request: Deal, printer: &mut Printer) -> io::Result<()> {
    match request {
        Deal::Tiles { size, moves, seeds } => {
            let kind = moves.map_or(Ok(size), |moves| size.in_moves(moves));
            let kind = kind.unwrap_or_else(|refusal| wrong_call(&refusal.to_string()));
            from_seeds(seeds, move |seed| Link::tiles(kind, seed), printer)
        }
        Deal::Jam { size, level, seeds } => {
            from_seeds(seeds, move |seed| Link::Jam { size, level, seed }, printer)
        }
        Deal::Journey { game } => list_levels(game, printer),
    }
}

fn list_levels(game: Game, printer: &mut Printer) -> io::Result<()> {
    let mut entries =
        (1..=journey::last_level(game)).filter_map(|level| journey::entry(game, level));
    entries.try_for_each(|entry| {
        printer.print(Ok(Dealt {
            par: (game == Game::Tiles).then_some(entry.par),
            ..entry.puzzle.into()
        }))
    })
}

fn from_seeds(
    seeds: Seeds,
    link: impl Fn(u64) -> Link + Send + 'static,
    printer: &mut Printer,
) -> io::Result<()> {
    let first = match seeds.seed.map_or_else(fresh_seed, Ok) {
        Ok(seed) => seed,
        Err(fault) => return printer.print(Err::<Dealt, _>(fault)),
    };
    let Some(last) = first.checked_add(seeds.count - 1) else {
        wrong_call(&format!("--count runs past the last seed, {}", u64::MAX));
    };
    let links = (first..=last).map(link);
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
            par: None,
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
            par: self.par,
            note: self.note.clone(),
        }
    }
}

impl fmt::Display for Dealt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}\n{}\n{}", self.link, draw(&self.board), self.board)?;
        if let Some(fewest) = self.fewest {
            write!(
                out,
                "\nFewest possible: {}",
                counted(fewest, metric_name(self.board.usual_metric()))
            )?;
        }
        if let Some(par) = self.par {
            write!(out, "\nPar: {}", counted(par, "cells"))?;
        }
        self.note
            .iter()
            .try_for_each(|note| write!(out, "\n{note}"))
    }
}
