//! `sidle-cli review`.

use std::{fmt, io};

use serde::Serialize;
use sidle_engine::Puzzles;
use sidle_protocol::coaching::MethodReview;
use sidle_protocol::rules::{Counts, Metric, Move, Position, write_moves};
use sidle_protocol::{Bounds, Detour, Fault};

use crate::arguments::{Review, method_name, metric_name};
use crate::drawing::draw;
use crate::input::{read_position, read_text};
use crate::json::{self, Needed, ToJson, Waste};
use crate::output::{Printer, counted};
use crate::stages::{stage_json, write_stages};

struct Reviewed {
    board: Position,
    moves: Vec<Move>,
    counts: Counts,
    metric: Metric,
    solved: bool,
    exact: bool,
    needed: Vec<Bounds>,
    detours: Vec<Waste>,
    by_method: Option<MethodReview>,
}

pub(crate) fn run(request: &Review, printer: &mut Printer) -> io::Result<()> {
    printer.print(review(request))
}

fn review(request: &Review) -> Result<Reviewed, Fault> {
    let puzzles = Puzzles::default();
    let board = read_position(request.board.as_encoded_bytes(), &puzzles)?;
    let moves = board.read_moves(&read_text(request.moves.as_encoded_bytes())?)?;
    let metric = request.metric.unwrap_or(board.usual_metric());
    let (analysis, by_method) = puzzles.review_against(&board, &moves, request.method, metric)?;
    let mark = |detour: &Detour| Waste {
        from: detour.from,
        until: detour.until,
        wasted: detour.wasted,
        played: write_moves(&moves[detour.from as usize..detour.until as usize]),
        better: write_moves(&detour.better),
    };
    Ok(Reviewed {
        detours: analysis.detours.iter().map(mark).collect(),
        counts: Counts::of(&moves),
        solved: board.after_all(&moves).is_some_and(|end| end.is_won()),
        exact: analysis.is_exact(),
        needed: analysis.needed,
        board,
        moves,
        metric,
        by_method,
    })
}

impl ToJson for Reviewed {
    fn to_json(&self) -> impl Serialize {
        let needed = |&Bounds { at_least, at_most }: &Bounds| Needed { at_least, at_most };
        json::Review {
            board: self.board.to_string(),
            moves: write_moves(&self.moves),
            cells: self.counts.cells,
            slides: self.counts.slides,
            metric: metric_name(self.metric),
            solved: self.solved,
            exact: self.exact,
            needed: self.needed.iter().map(needed).collect(),
            detours: self.detours.clone(),
            stages: (self.by_method.as_ref())
                .map(|review| review.stages.iter().map(stage_json).collect()),
        }
    }
}

impl fmt::Display for Reviewed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let unit = metric_name(self.metric);
        let ending = if self.solved {
            "Solved in"
        } else {
            "Unfinished after"
        };
        let count = counted(self.counts.get(self.metric), unit);
        let wasted: u32 = self.detours.iter().map(|detour| detour.wasted).sum();
        if let Some(review) = &self.by_method {
            writeln!(out, "{}", draw(&self.board))?;
            write_stages(out, &review.stages)?;
            let method = method_name(review.method);
            return write!(out, "{ending} {count}. Wasted against {method}: {wasted}.");
        }
        writeln!(
            out,
            "{}\nMove  Played  Still needed, in {unit}",
            draw(&self.board)
        )?;
        writeln!(out, "{:14}{}", "", range(self.needed[0]))?;
        let mut detours = self.detours.iter().peekable();
        for ((number, step), &after) in (1..).zip(&self.moves).zip(&self.needed[1..]) {
            write!(out, "{number:4}  {:6}  ", step.to_string())?;
            match detours.next_if(|detour| detour.until == number) {
                Some(detour) => writeln!(out, "{:12}{detour}", range(after))?,
                None => writeln!(out, "{}", range(after))?,
            }
        }
        write!(
            out,
            "{ending} {count}. Fewest possible: {}. Wasted: {}{wasted}.",
            range(self.needed[0]),
            if self.exact { "" } else { "at least " },
        )?;
        if !self.exact {
            write!(
                out,
                "\nRanges are proven bounds. Only waste that was proven is marked."
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Waste {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.until > self.from + 1 {
            write!(out, "moves {} to {} ", self.from + 1, self.until)?;
        }
        match self.better.as_str() {
            "" => write!(out, "wasted {}, going round in a circle", self.wasted),
            better => write!(out, "wasted {}; better: {better}", self.wasted),
        }
    }
}

fn range(bounds: Bounds) -> String {
    if bounds.is_exact() {
        bounds.at_most.to_string()
    } else {
        format!("{} to {}", bounds.at_least, bounds.at_most)
    }
}
