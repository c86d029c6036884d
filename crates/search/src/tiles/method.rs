//! Carrying out a human method, a stage at a time.

use std::iter::repeat_n;
use std::rc::Rc;

use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Direction, Metric};
use sidle_words::{Text, text};

use super::exact::ExactTables;
use super::grid::{Grid, Layout};
use super::placing::Placing;
use super::plan::{Method, Next, Region, Task};
use super::route::{Route, Stage, Steps, merged};
use super::stage_names::stage_name;
use super::viewpoint::Viewpoint;
use crate::Failure;
use crate::meter::Meter;

/// How many equally short ways through a stage are played out to the end and compared.
const CHOICES: usize = 12;
/// With more left to do, playing out takes long and tells little.
const MOST_SQUARES_PLAYED_OUT: usize = 25;

/// The route as `view` sees it.
pub(super) fn follow(
    method: Method,
    view: &Viewpoint,
    tables: &ExactTables,
    meter: &mut Meter,
) -> Result<Route, Failure> {
    let cornered = view.cornered()?;
    let mut pupil = Pupil {
        method,
        grid: Grid::of(&cornered.board),
        tables,
        placings: Vec::new(),
    };
    let mut layout = Layout::of(&cornered.board);
    let mut stages = Vec::new();
    while layout != pupil.grid.solved() {
        let next = method.next(&pupil.grid, &layout);
        let steps;
        (layout, steps) = match next {
            Next::Place(task) => pupil.best_way(task, layout, meter)?,
            Next::Corner(region) => (pupil.grid.solved(), pupil.corner(region, &layout, meter)?),
        };
        stages.push((stage_name(method, next, &cornered), steps));
    }
    stages.push((text!("route-gap"), walk_gap_home(&Grid::of(&view.board))));
    Ok(Route {
        stages: until_solved(view.board, stages),
        shortest: false,
    })
}

/// From the corner, back along the way that [`Viewpoint::cornered`] took.
fn walk_gap_home(grid: &Grid) -> Steps {
    let (row, column) = (grid.gap_home / grid.width, grid.gap_home % grid.width);
    let up = repeat_n(Direction::Down, grid.height - 1 - row);
    up.chain(repeat_n(Direction::Right, grid.width - 1 - column))
        .collect()
}

/// The way to the corner may pass through a goal whose gap is elsewhere.
fn until_solved(mut board: Board, stages: Vec<(Text, Steps)>) -> Vec<Stage> {
    let mut goes_on = |&direction: &Direction| {
        let next = board
            .after(Push {
                direction,
                tiles: 1,
            })
            .filter(|_| !board.is_solved());
        next.map(|next| board = next).is_some()
    };
    let stages = stages.into_iter().map(|(name, steps)| Stage {
        name,
        pushes: merged(&Steps::from_iter(
            steps.into_iter().take_while(&mut goes_on),
        )),
    });
    stages.filter(|stage| !stage.pushes.is_empty()).collect()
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
            meter.count(8 * self.grid.area() as u64)?;
            let left = match task.region.squares(&self.grid).count() <= MOST_SQUARES_PLAYED_OUT {
                true => self.play_out(end, meter)?,
                false => self.disorder(&end),
            };
            scored.push((steps.len() + left, (end, steps)));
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
        let free = placing.free;
        self.grid.steps(layout.gap).filter_map(move |(way, from)| {
            let mut next = layout;
            next.slide(from);
            let allowed = free >> from & 1 == 1;
            (placing.distance(&next) == distance.wrapping_sub(1) && allowed).then_some((way, next))
        })
    }

    fn corner(&self, region: Region, layout: &Layout, meter: &Meter) -> Result<Steps, Failure> {
        let (corner, small) = region.crop(&self.grid, layout);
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
