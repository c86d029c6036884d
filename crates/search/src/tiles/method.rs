//! Carrying out a human method, a stage at a time.

use std::rc::Rc;

use sidle_rules::tiles::Board;
use sidle_rules::{Direction, Metric};

use super::exact::ExactTables;
use super::grid::{Grid, Layout};
use super::meter::Meter;
use super::placing::Placing;
use super::plan::{Method, Next, Region, Task};
use super::route::{Route, Stage, Steps, merged};
use crate::Failure;

/// How many equally short ways through a stage are played out to the end and compared.
const CHOICES: usize = 12;

/// `board` must be solvable.
pub(super) fn follow(
    method: Method,
    board: &Board,
    tables: &ExactTables,
    meter: &mut Meter,
) -> Result<Route, Failure> {
    let mut pupil = Pupil {
        method,
        grid: Grid::of(board),
        tables,
        placings: Vec::new(),
    };
    let mut layout = Layout::of(board);
    let mut stages = Vec::new();
    while layout != pupil.grid.solved() {
        let next = method.next(&pupil.grid, &layout);
        let steps;
        (layout, steps) = match next {
            Next::Place(task) => pupil.best_way(task, layout, meter)?,
            Next::Corner(region) => (pupil.grid.solved(), pupil.corner(region, &layout, meter)?),
        };
        stages.push(Stage {
            name: method.stage_name(next, &pupil.grid),
            pushes: merged(&steps),
        });
    }
    Ok(Route {
        stages,
        shortest: false,
    })
}

struct Pupil<'a> {
    method: Method,
    grid: Grid,
    tables: &'a ExactTables,
    placings: Vec<Rc<Placing>>,
}

impl Pupil<'_> {
    /// Of the shortest ways through a stage, the one that leaves the least to do.
    fn best_way(
        &mut self,
        task: Task,
        layout: Layout,
        meter: &mut Meter,
    ) -> Result<(Layout, Steps), Failure> {
        let mut scored = Vec::new();
        for (end, steps) in self.ways(task, layout) {
            scored.push((steps.len() + self.play_out(end, meter)?, (end, steps)));
        }
        let best = scored.into_iter().min_by_key(|&(length, _)| length);
        best.map(|(_, way)| way).ok_or(Failure::Unsolvable)
    }

    fn ways(&mut self, task: Task, layout: Layout) -> Vec<(Layout, Steps)> {
        let placing = self.placing(task);
        let mut underway = vec![(layout, Steps::new())];
        let mut done = Vec::new();
        while !underway.is_empty() {
            let mut further = Vec::new();
            for (layout, steps) in &underway {
                for (way, next) in self.onward(&placing, *layout) {
                    let goes_on = self.method.next(&self.grid, &next) == Next::Place(task);
                    let list = if goes_on { &mut further } else { &mut done };
                    list.push((next, [steps, &[way][..]].concat()));
                }
            }
            further.sort_by_cached_key(|(layout, _)| self.disorder(layout));
            further.truncate(CHOICES);
            underway = further;
        }
        done
    }

    /// The steps that the method takes from `layout` if it looks only one step ahead.
    fn play_out(&mut self, mut layout: Layout, meter: &mut Meter) -> Result<usize, Failure> {
        let mut length = 0;
        loop {
            let placing = match self.method.next(&self.grid, &layout) {
                Next::Place(task) => self.placing(task),
                Next::Corner(region) => {
                    return Ok(length + self.corner(region, &layout, meter)?.len());
                }
            };
            let onward = self.onward(&placing, layout).map(|(_, next)| next);
            let tidiest = onward.min_by_key(|next| {
                let tile = next.tiles[usize::from(layout.gap)];
                self.grid.way_home(tile, layout.gap.into())
                    > self.grid.way_home(tile, next.gap.into())
            });
            layout = tidiest.ok_or(Failure::Unsolvable)?;
            length += 1;
            meter.count(4)?;
        }
    }

    /// The steps that bring the task nearer its end.
    fn onward(
        &self,
        placing: &Placing,
        layout: Layout,
    ) -> impl Iterator<Item = (Direction, Layout)> {
        let distance = placing.distance(&layout);
        let task = placing.task;
        self.grid.steps(layout.gap).filter_map(move |(way, from)| {
            let mut next = layout;
            next.slide(from);
            let allowed = task.free_squares(&self.grid) >> from & 1 == 1;
            (placing.distance(&next) == distance.wrapping_sub(1) && allowed).then_some((way, next))
        })
    }

    fn corner(&self, region: Region, layout: &Layout, meter: &Meter) -> Result<Steps, Failure> {
        let Grid { width, height, .. } = self.grid;
        let corner = Grid::new(width - region.left, height - region.top);
        let renumbered = |square: usize| match usize::from(layout.tiles[square]).checked_sub(1) {
            Some(home) => {
                let (row, column) = (home / width - region.top, home % width - region.left);
                (row * corner.width + column + 1) as u8
            }
            None => 0,
        };
        let small = Layout::holding(region.squares(&self.grid).map(renumbered));
        Ok(self.tables.get(&corner, Metric::Cells, meter)?.route(small))
    }

    fn placing(&mut self, task: Task) -> Rc<Placing> {
        if let Some(known) = self.placings.iter().find(|known| known.task == task) {
            return Rc::clone(known);
        }
        let placing = Rc::new(Placing::new(task, &self.grid));
        self.placings.push(Rc::clone(&placing));
        placing
    }

    fn disorder(&self, layout: &Layout) -> usize {
        let squares = 0..self.grid.area();
        squares
            .map(|at| self.grid.way_home(layout.tiles[at], at))
            .sum()
    }
}
