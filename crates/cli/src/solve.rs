//! `sidle-cli solve`.

use std::fmt;
use std::io::{self, IsTerminal, Write};

use serde::Serialize;
use sidle_engine::Puzzles;
use sidle_protocol::rules::{Counts, Metric, Move, Position, write_moves};
use sidle_protocol::{Fault, Stage};

use crate::arguments::{Solve, metric_name};
use crate::drawing::draw;
use crate::input::{board_lines, read_position};
use crate::json::{self, ToJson};
use crate::output::{Printer, counted};
use crate::parallel::map_in_order;

struct Solved {
    board: Position,
    moves: Vec<Move>,
    counts: Counts,
    shortest: bool,
    metric: Metric,
    stages: Vec<Stage>,
}

pub(crate) fn run(request: Solve, printer: &mut Printer) -> io::Result<()> {
    let puzzles = Puzzles::default();
    if let Some(board) = request.board.as_ref().filter(|&board| board != "-") {
        return printer.print(solve(board.as_encoded_bytes(), &request, &puzzles));
    }
    if io::stdin().is_terminal() {
        writeln!(io::stderr(), "Type one board or link per line.")?;
    }
    let answers = map_in_order(board_lines(), move |(number, line)| {
        (
            number,
            line.and_then(|line| solve(&line, &request, &puzzles)),
        )
    });
    for (number, answer) in answers {
        printer.print_for_line(number, answer)?;
    }
    Ok(())
}

fn solve(text: &[u8], request: &Solve, puzzles: &Puzzles) -> Result<Solved, Fault> {
    let board = read_position(text, puzzles)?;
    let metric = request.metric.unwrap_or(board.usual_metric());
    let route = puzzles.route(&board, request.method, metric)?;
    let moves = route.moves();
    Ok(Solved {
        board,
        counts: Counts::of(&moves),
        moves,
        shortest: route.shortest,
        metric,
        stages: route.stages,
    })
}

impl ToJson for Solved {
    fn to_json(&self) -> impl Serialize {
        json::Solution {
            board: self.board.to_string(),
            moves: write_moves(&self.moves),
            cells: self.counts.cells,
            slides: self.counts.slides,
            shortest: self.shortest,
        }
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", draw(&self.board))?;
        if self.moves.is_empty() {
            return write!(out, "Already solved.");
        }
        if self.stages.len() > 1 {
            for stage in &self.stages {
                writeln!(out, "  {}: {}", stage.name, write_moves(&stage.moves))?;
            }
        }
        write!(
            out,
            "Moves: {}\n{} in {}, {} shortest in {}.",
            write_moves(&self.moves),
            counted(self.counts.cells, "cells"),
            counted(self.counts.slides, "slides"),
            if self.shortest {
                "proven"
            } else {
                "not proven"
            },
            metric_name(self.metric)
        )
    }
}
