//! What can be typed after `sidle-cli`.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use sidle_protocol::rules::Metric;
use sidle_protocol::rules::jam::{self, Level};
use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::{Fault, Game, Method, TileKind};
use sidle_reading::{Choices, Travel, read_goal};

use crate::draw::Draw;
use crate::sheet::Sheet;

const EXAMPLES: &str = "\
Examples:
  sidle-cli deal jam --size 6 --level hard --seed 7
  sidle-cli solve '1 2 3/4 5 6/0 7 8'
  sidle-cli solve --goal first --json boards.txt
  sidle-cli review '1 2 3/4 5 6/0 7 8' 'D U L2'

The exit status is 0, or 1 if any board failed, or 2 for a wrong call.";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// Print one JSON object per line
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Make puzzles from seeds, or list the journey's levels
    #[command(subcommand)]
    Deal(Deal),
    /// Solve a board, or every board of a file or of standard input
    Solve(Solve),
    /// Find the wasted moves of a solve
    Review(Review),
    /// Print boards as a PDF worksheet, with an answer key
    Sheet(Sheet),
    /// Draw a board as an SVG picture
    Draw(Draw),
    /// Time the tables, the solvers and the jam generator
    Bench(Bench),
}

impl Command {
    pub(crate) fn activity(&self) -> &'static str {
        match self {
            Self::Deal(_) => "Dealing",
            Self::Solve(_) | Self::Sheet(_) => "Solving",
            Self::Review(_) => "Reviewing",
            Self::Draw(_) => "Drawing",
            Self::Bench(_) => "Timing",
        }
    }
}

#[derive(Clone, Copy, Subcommand)]
pub(crate) enum Deal {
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
        #[arg(long, default_value = "jam", ignore_case = true, value_parser = one_of([Game::Jam, Game::Tiles], game_name))]
        game: Game,
    },
}

#[derive(Clone, Copy, Args)]
pub(crate) struct Seeds {
    /// The first seed [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// How many puzzles, from seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub(crate) count: u64,
}

#[derive(Args)]
pub(crate) struct Solve {
    /// A board, a sidle:// link or a file of them [default: read standard input]
    #[arg(value_name = "BOARD_OR_LINK", allow_hyphen_values = true, value_parser = board())]
    pub(crate) board: Option<OsString>,
    /// How to solve tiles; a jam always gets a shortest route
    #[arg(long, default_value = "best", ignore_case = true, value_parser = method())]
    pub(crate) method: Method,
    #[command(flatten)]
    pub(crate) notation: Notation,
    #[command(flatten)]
    pub(crate) reading: Reading,
    /// Add the proven lower bound, the positions searched and the time taken
    #[arg(long)]
    pub(crate) stats: bool,
}

#[derive(Args)]
pub(crate) struct Review {
    /// The board or sidle:// link that the solve started from, or its file, or - for standard input
    #[arg(value_name = "BOARD_OR_LINK", allow_hyphen_values = true, value_parser = board())]
    pub(crate) board: OsString,
    /// The moves played, such as 'R2 D L' or 'A+2 C-1', or their file, or -; they need not finish the puzzle
    pub(crate) moves: OsString,
    /// What to judge tiles against; a jam is always judged against a shortest route
    #[arg(long, default_value = "best", ignore_case = true, value_parser = method())]
    pub(crate) method: Method,
    #[command(flatten)]
    pub(crate) notation: Notation,
    #[command(flatten)]
    pub(crate) reading: Reading,
}

/// How moves are counted and written.
#[derive(Args)]
pub(crate) struct Notation {
    /// What counts as a move [default: cells for tiles, slides for a jam]
    #[arg(long, ignore_case = true, value_parser = metric())]
    pub(crate) metric: Option<Metric>,
    /// Whose way the letters of a tile move name [default: tile]
    #[arg(long, ignore_case = true, value_parser = one_of([Travel::Tile, Travel::Gap], travel_name))]
    pub(crate) letters: Option<Travel>,
}

/// What a board's text may leave open.
#[derive(Clone, Copy, Args)]
pub(crate) struct Reading {
    /// Where the tiles belong: last or first, for the gap; snail; a board; or second, for the second of two boards [default: last]
    #[arg(long, allow_hyphen_values = true, value_parser = aim)]
    pub(crate) goal: Option<Aim>,
    /// The starred car of a jam, by its letter or number
    #[arg(long, value_name = "LETTER", value_parser = car)]
    car: Option<char>,
    /// Read moves in place of a board, as a scramble of solved tiles of this size, such as 4 or 3x8
    #[arg(long, value_name = "SIZE", value_parser = TileKind::of_size)]
    pub(crate) scramble: Option<TileKind>,
}

#[derive(Clone, Copy, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a goal is copied, as a board is")]
pub(crate) enum Aim {
    Goal(Goal),
    /// The second of two boards.
    Second,
}

fn aim(text: &str) -> Result<Aim, Fault> {
    match text.trim().eq_ignore_ascii_case("second") {
        true => Ok(Aim::Second),
        false => Ok(Aim::Goal(read_goal(text)?)),
    }
}

impl Reading {
    pub(crate) fn choices(self) -> Choices {
        Choices {
            goal: match self.goal {
                Some(Aim::Goal(goal)) => Some(goal),
                Some(Aim::Second) | None => None,
            },
            car: self.car,
        }
    }
}

#[derive(Args)]
pub(crate) struct Bench {
    /// Run only the rows whose name holds this text, such as 'tiles 4x4' or 'expert'
    pub(crate) only: Option<String>,
    /// Use seeds 1 to K in every row [default: fewer for slower work]
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..))]
    pub(crate) count: Option<u32>,
}

pub(crate) fn method_name(method: Method) -> &'static str {
    match method {
        Method::Best => "best",
        Method::Frame => "frame",
        Method::Strips => "strips",
    }
}

pub(crate) fn metric_name(metric: Metric) -> &'static str {
    match metric {
        Metric::Cells => "cells",
        Metric::Slides => "slides",
    }
}

fn game_name(game: Game) -> &'static str {
    match game {
        Game::Tiles => "tiles",
        Game::Jam => "jam",
    }
}

fn travel_name(travel: Travel) -> &'static str {
    match travel {
        Travel::Tile => "tile",
        Travel::Gap => "gap",
    }
}

fn car(text: &str) -> Result<char, &'static str> {
    let letter = text.parse().ok().filter(char::is_ascii_alphanumeric);
    (letter.map(|it| it.to_ascii_uppercase())).ok_or("a car is one letter or one digit")
}

fn method() -> impl TypedValueParser<Value = Method> {
    one_of([Method::Best, Method::Frame, Method::Strips], method_name)
}

fn metric() -> impl TypedValueParser<Value = Metric> {
    one_of([Metric::Cells, Metric::Slides], metric_name)
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(name)).try_map(move |typed| {
        let is_typed = |&choice: &T| name(choice).eq_ignore_ascii_case(&typed);
        choices.into_iter().find(is_typed).ok_or("no such choice")
    })
}

/// A board may start with `-` for its gap, but a mistyped option is still a wrong call.
pub(crate) fn board() -> impl TypedValueParser<Value = OsString> {
    OsStringValueParser::new().try_map(|typed| match typed.as_encoded_bytes() {
        [b'-', b'-', letter, ..] | [b'-', letter, ..] if letter.is_ascii_alphabetic() => {
            Err("there is no such option")
        }
        _ => Ok(typed),
    })
}

fn size(text: &str, sizes: RangeInclusive<usize>) -> Result<u8, String> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let fits = |&size: &u8| width == height && sizes.contains(&size.into());
    let refusal = || format!("the size is {} to {}", sizes.start(), sizes.end());
    width.parse().ok().filter(fits).ok_or_else(refusal)
}

/// Ends the program as clap does for the mistakes that it finds itself.
pub(crate) fn wrong_call(message: &str) -> ! {
    let kind = clap::error::ErrorKind::ValueValidation;
    clap::Error::raw(kind, format!("{message}\n")).exit()
}
