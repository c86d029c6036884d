//! Bests, averages and the trend of one category.

use std::collections::BTreeMap;
use std::io;

use sidle_protocol::{Average, Category, Day, Summary, TrendPoint};

use super::{Gist, History};

const SOLVES_PER_PAGE: usize = 10;
const MOST_TREND_POINTS: usize = 120;
/// Enough that an interrupted game or two is never the median.
const FEWEST_IN_A_POINT: usize = 5;

pub(crate) fn summarise(
    history: &dyn History,
    category: Category,
    page: u32,
) -> io::Result<Summary> {
    let mut categories = BTreeMap::new();
    let (mut own, mut counted) = (Vec::new(), Vec::<&Gist>::new());
    for (place, entry) in history.entries().iter().enumerate() {
        *categories.entry(entry.category).or_default() += 1;
        if entry.category == category {
            own.push(place);
            counted.extend(entry.counts().then_some(entry));
        }
    }
    let times: Vec<u32> = counted.iter().map(|entry| entry.time_ms).collect();
    let pages = own.len().div_ceil(SOLVES_PER_PAGE).max(1) as u32;
    let page = page.min(pages - 1);
    let shown = own.into_iter().rev().skip(page as usize * SOLVES_PER_PAGE);
    let solves = shown.take(SOLVES_PER_PAGE).map(|place| history.win(place));
    Ok(Summary {
        categories: categories.into_iter().collect(),
        best_ms: times.iter().copied().min(),
        of_5: average(&times, 5),
        of_12: average(&times, 12),
        trend: trend(&counted),
        page,
        pages,
        solves: solves.collect::<io::Result<_>>()?,
    })
}

fn average(times: &[u32], length: usize) -> Option<Average> {
    let mut means = times
        .windows(length)
        .filter_map(|run| Average::trimmed_mean(run, length));
    Some(Average {
        best_ms: means.clone().min()?,
        current_ms: means.next_back()?,
    })
}

fn trend(solves: &[&Gist]) -> Vec<TrendPoint> {
    let run_length = (solves.len().div_ceil(MOST_TREND_POINTS)).max(FEWEST_IN_A_POINT);
    let Some(last_start) = solves.len().checked_sub(run_length) else {
        return Vec::new();
    };
    // The runs overlap, so that the first and the last are as long as any other.
    let steps = last_start.min(MOST_TREND_POINTS - 1);
    let starts = (0..=steps).map(|step| step * last_start / steps.max(1));
    let point = |run: &[&Gist]| {
        let last = run.last()?;
        let mut times: Vec<u32> = run.iter().map(|solve| solve.time_ms).collect();
        times.sort_unstable();
        let [low, high] = [times.len() - 1, times.len()].map(|end| times[end / 2]);
        Some(TrendPoint {
            day: Day::at(last.finished_ms, last.utc_offset_minutes),
            time_ms: low + (high - low).div_ceil(2),
        })
    };
    (starts.filter_map(|start| point(&solves[start..start + run_length]))).collect()
}
