//! `sidle-search` as released.

use crate::*;

variants! { search::Failure { Unsolvable, GaveUp, Stopped } }
implements! { search::Failure { Send, Sync, Copy, Debug, Eq, Error, Display } }

impl search::Watch for crate::Outsider {
    fn carry_on(&self, _: u64) -> bool {
        unimplemented!()
    }
}

function! { search::jam::Atlas::of(
    &rules::jam::Lot, rules::Metric, &dyn search::Watch,
) -> Result<search::jam::Atlas, search::Failure> }
function! { search::jam::Atlas::distance(&search::jam::Atlas, &rules::jam::Lot) -> Option<u32> }
function! { search::jam::Atlas::best_slide(
    &search::jam::Atlas, &rules::jam::Lot,
) -> Option<rules::jam::Slide> }
implements! { search::jam::Atlas { Send, Sync, Clone, Debug } }

read! { search::jam::Deal { lot: rules::jam::Lot, fewest: u32, in_range: bool } }
implements! { search::jam::Deal { Send, Sync, Clone, Debug, Eq } }

const _: usize = search::jam::POSITION_LIMIT;

function! { search::jam::challenge(usize) -> Option<rules::jam::Lot> }

function! { search::jam::endless(
    u64, u32, &dyn search::Watch,
) -> Result<rules::jam::Lot, search::Failure> }

function! { search::jam::generate(
    usize, rules::jam::Level, u64, &dyn search::Watch,
) -> Result<search::jam::Deal, search::Failure> }

function! { search::jam::solve(
    &rules::jam::Lot, rules::Metric, &dyn search::Watch,
) -> Result<Vec<rules::jam::Slide>, search::Failure> }

read! { search::tiles::Detour {
    played: std::ops::Range<usize>, wasted: u32, better: Vec<rules::tiles::Push>,
} }
implements! { search::tiles::Detour { Send, Sync, Clone, Debug, Eq } }

read! { search::tiles::Review {
    needed: Vec<std::ops::RangeInclusive<u32>>, detours: Vec<search::tiles::Detour>,
} }
implements! { search::tiles::Review { Send, Sync, Clone, Debug, Eq } }

read! { search::tiles::Route { stages: Vec<search::tiles::Stage>, shortest: bool } }
function! { search::tiles::Route::pushes(&search::tiles::Route) -> Vec<rules::tiles::Push> }
implements! { search::tiles::Route { Send, Sync, Clone, Debug, Eq } }

function! { search::tiles::Solver::frame(
    &search::tiles::Solver, &rules::tiles::Board,
) -> Result<search::tiles::Route, search::Failure> }
function! { search::tiles::Solver::strips(
    &search::tiles::Solver, &rules::tiles::Board,
) -> Result<search::tiles::Route, search::Failure> }
function! { search::tiles::Solver::quick(
    &search::tiles::Solver, &rules::tiles::Board, rules::Metric,
) -> Result<search::tiles::Route, search::Failure> }
function! { search::tiles::Solver::best(
    &search::tiles::Solver, &rules::tiles::Board, rules::Metric, &dyn search::Watch,
) -> Result<search::tiles::Route, search::Failure> }
function! { search::tiles::Solver::review(
    &search::tiles::Solver, &rules::tiles::Board, &[rules::tiles::Push], rules::Metric,
    &dyn search::Watch, &mut dyn FnMut(&search::tiles::Review),
) -> Result<search::tiles::Review, search::Failure> }
implements! { search::tiles::Solver { Send, Sync, Default } }

read! { search::tiles::Stage { name: String, pushes: Vec<rules::tiles::Push> } }
implements! { search::tiles::Stage { Send, Sync, Clone, Debug, Eq } }

function! { search::tiles::deal(usize, usize, u64) -> Result<rules::tiles::Board, rules::Invalid> }

const _: () = {
    fn pinned(solved: &rules::tiles::Board, source: &mut impl rand::Rng) {
        let _: rules::tiles::Board = search::tiles::shuffle(solved, source);
    }
};
