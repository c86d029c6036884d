//! Bests, averages and the trend of one category.

use std::collections::BTreeMap;

use sidle_protocol::{Average, Category, Day, HistoryPage, Solve, Summary, TrendPoint, Win};

const SOLVES_PER_PAGE: usize = 10;
const MOST_TREND_POINTS: usize = 120;
/// Enough that an interrupted game or two is never the median.
const FEWEST_IN_A_POINT: usize = 5;

/// `history` is oldest first.
pub(crate) fn summarise(history: &[Win], category: Category, page: u32) -> HistoryPage {
    let mut categories = BTreeMap::new();
    let mut own = Vec::new();
    for win in history {
        let found = Category::of(&win.solve.puzzle.link);
        *categories.entry(found).or_default() += 1;
        if found == category {
            own.push(win);
        }
    }
    let solves = own.iter().map(|win| &win.solve);
    let counted: Vec<&Solve> = solves.filter(|solve| solve.counts()).collect();
    let times: Vec<u32> = counted.iter().map(|solve| solve.time_ms).collect();
    let pages = own.len().div_ceil(SOLVES_PER_PAGE).max(1) as u32;
    let page = page.min(pages - 1);
    let shown = own.into_iter().rev().skip(page as usize * SOLVES_PER_PAGE);
    let (solves, times_ms) = (shown.take(SOLVES_PER_PAGE))
        .map(|win| (win.solve.clone(), win.times_ms.clone()))
        .unzip();
    let summary = Summary {
        categories: categories.into_iter().collect(),
        best_ms: times.iter().copied().min(),
        of_5: average(&times, 5),
        of_12: average(&times, 12),
        trend: trend(&counted),
        page,
        pages,
        solves,
    };
    HistoryPage::new(summary, times_ms)
}

fn average(times: &[u32], length: usize) -> Option<Average> {
    let trimmed_mean = |run: &[u32]| {
        let mut sorted = run.to_vec();
        sorted.sort_unstable();
        mean(sorted[1..length - 1].iter().copied())
    };
    let mut means = times.windows(length).map(trimmed_mean);
    Some(Average {
        best_ms: means.clone().min()?,
        current_ms: means.next_back()?,
    })
}

fn trend(solves: &[&Solve]) -> Vec<TrendPoint> {
    let run_length = (solves.len().div_ceil(MOST_TREND_POINTS)).max(FEWEST_IN_A_POINT);
    let Some(last_start) = solves.len().checked_sub(run_length) else {
        return Vec::new();
    };
    // The runs overlap, so that the first and the last are as long as any other.
    let steps = last_start.min(MOST_TREND_POINTS - 1);
    let starts = (0..=steps).map(|step| step * last_start / steps.max(1));
    let point = |run: &[&Solve]| {
        let last = run.last()?;
        let mut times: Vec<u32> = run.iter().map(|solve| solve.time_ms).collect();
        times.sort_unstable();
        let middle = [times[(times.len() - 1) / 2], times[times.len() / 2]];
        Some(TrendPoint {
            day: Day::at(last.finished_ms, last.utc_offset_minutes),
            time_ms: mean(middle.into_iter()),
        })
    };
    (starts.filter_map(|start| point(&solves[start..start + run_length]))).collect()
}

/// To the nearest millisecond.
fn mean(times: impl ExactSizeIterator<Item = u32>) -> u32 {
    let count = times.len() as u64;
    ((times.map(u64::from).sum::<u64>() + count / 2) / count) as u32
}
