//! What can be typed after `sidle-cli`.

use clap::{Parser, Subcommand};

use crate::{
    bench::Bench, deal::DealOptions, draw::Draw, review::ReviewOptions, sheet::Sheet, solve::Solve,
};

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
    Deal(DealOptions),
    /// Solve a board, or every board of a file or of standard input
    Solve(Solve),
    /// Find the wasted moves of a solve
    Review(ReviewOptions),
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
