//! `sidle-cli deal`.

use std::ops::RangeInclusive;
use std::{fmt, io};

use clap::{Args, Subcommand, value_parser};
use serde::Serialize;
use sidle_engine::{Puzzles, fresh_seed};
use sidle_protocol::rules::jam::{self, Level};
use sidle_protocol::rules::{Metric, Position, write_moves};
use sidle_protocol::{self as protocol, Game, Link, Method, Puzzle, TileKind, journey};

use crate::drawing::draw;
use crate::json::{self, ToJson};
use crate::options::{metric_name, one_of, wrong_call};
use crate::output::{Printer, counted};
use crate::parallel::map_in_order;
use crate::{progress, scrambles};

#[derive(Clone, Copy, Subcommand)]
pub(crate) enum DealOptions {
    /// Numbered tiles in a frame
    Tiles {
        /// Squares a side, from 2 to 10, or the width and height, such as 3x8
        #[arg(long, value_parser = TileKind::of_size)]
        size: TileKind,
        /// Deal boards exactly N cells from solved [default: a full shuffle]
        #[arg(long, value_name = "N")]
        moves: Option<u64>,
        /// Also give each board as moves that lead to it from the solved board
        #[arg(long)]
        scramble: bool,
        #[command(flatten)]
        seeds: Seeds,
    },
    /// A lot of cars and trucks
    Jam {
        /// Squares a side: 5, 6 or 7
        #[arg(long, value_parser = |text: &str| size(text, jam::SIDES))]
        size: u8,
        /// How many slides it needs
        #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL, Level::name))]
        level: Level,
        #[command(flatten)]
        seeds: Seeds,
    },
    /// Every numbered level, in order
    Journey {
        /// Whose levels
        #[arg(long, default_value = "jam", ignore_case = true, value_parser = one_of([Game::Jam, Game::Tiles], Game::name))]
        game: Game,
    },
}

#[derive(Clone, Copy, Args)]
pub(crate) struct Seeds {
    /// The first seed [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles, from seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,
}

fn size(text: &str, sizes: RangeInclusive<usize>) -> Result<u8, String> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let fits = |&size: &u8| width == height && sizes.contains(&size.into());
    let refusal = || format!("the size is {} to {}", sizes.start(), sizes.end());
    width.parse().ok().filter(fits).ok_or_else(refusal)
}

struct Dealt {
    link: Link,
    board: Position,
    fewest: Option<u32>,
    par: Option<u32>,
    note: Option<String>,
    scramble: Option<String>,
}

pub(crate) fn run(request: DealOptions, printer: &mut Printer) -> io::Result<()> {
    match request {
        DealOptions::Tiles {
            size,
            moves,
            scramble,
            seeds,
        } => {
            let kind = moves.map_or(Ok(size), |moves| size.in_moves(moves));
            let kind = kind.unwrap_or_else(|refusal| wrong_call(&refusal.to_string()));
            from_seeds(seeds, scramble, protocol::Deal::Tiles(kind), printer)
        }
        DealOptions::Jam { size, level, seeds } => {
            from_seeds(seeds, false, protocol::Deal::Jam { size, level }, printer)
        }
        DealOptions::Journey { game } => list_levels(game, printer),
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
    as_scramble: bool,
    deal: protocol::Deal,
    printer: &mut Printer,
) -> io::Result<()> {
    let first = match seeds.seed.map_or_else(fresh_seed, Ok) {
        Ok(seed) => seed,
        Err(fault) => return printer.print(Err::<Dealt, _>(fault)),
    };
    let Some(last) = first.checked_add(seeds.count - 1) else {
        wrong_call(&format!("--count runs past the last seed, {}", u64::MAX));
    };
    let links = (first..=last).map(move |seed| Link::Dealt(deal, seed));
    let puzzles = Puzzles::default();
    progress::expect(seeds.count);
    let deal = move |link| {
        let mut dealt = Dealt::from(puzzles.deal(&link)?);
        if as_scramble {
            let route = puzzles.route(&dealt.board, Method::Best, Metric::Cells)?;
            dealt.scramble = Some(write_moves(&route.scramble()));
        }
        Ok(dealt)
    };
    map_in_order(links, deal).try_for_each(|dealt| printer.print(dealt))
}

impl From<Puzzle> for Dealt {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            note: puzzle.note().map(|it| it.to_string()),
            link: puzzle.link,
            board: puzzle.start,
            fewest: puzzle.fewest,
            par: None,

            scramble: None,
        }
    }
}

impl ToJson for Dealt {
    fn to_json(&self) -> impl Serialize {
        json::Dealt {
            link: self.link.to_string(),
            board: self.board.to_string(),
            fewest: self.fewest,
            par: self.par,
            note: self.note.clone(),
            scramble: self.scramble.clone(),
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
        if let Some(scramble) = &self.scramble {
            write!(out, "\n{}{scramble}", scrambles::LABEL)?;
        }
        if let Some(par) = self.par {
            write!(out, "\nPar: {}", counted(par, "cells"))?;
        }
        self.note
            .iter()
            .try_for_each(|note| write!(out, "\n{note}"))
    }
}
