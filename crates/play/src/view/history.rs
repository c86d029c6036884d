//! The history of solves, as it is shown.

use sidle_protocol::rules::Counts;
use sidle_protocol::{Average, Category, Day, Solve, TrendPoint};

use super::{Action, Stat};
use crate::words::{self, counted, time};
use crate::{App, Event};

#[derive(Clone, Debug, PartialEq)]
pub struct HistoryView {
    /// A button for each category; the one shown is primary.
    pub categories: Vec<Action>,
    pub figures: Vec<Stat>,
    pub trend: Vec<TrendPoint>,
    /// The time at the top of the chart, and its label.
    pub trend_top: (u32, String),
    /// The chart in a sentence.
    pub trend_summary: String,
    pub rows: Vec<SolveRow>,
    /// Newer and Older, if there is more than one page.
    pub paging: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SolveRow {
    pub time: String,
    /// "Assisted" and "Repeat", where they apply.
    pub marks: Vec<&'static str>,
    pub counts: String,
    pub origin: String,
    pub actions: Vec<Action>,
}

impl App {
    pub(super) fn history_view(&self) -> Option<HistoryView> {
        let (shown, summary) = (self.browser.category?, self.browser.summary.as_ref()?);
        let mut categories = summary.categories.clone();
        if !categories.iter().any(|&(category, _)| category == shown) {
            categories.insert(0, (shown, 0));
        }
        let button = |(category, solves): (Category, u32)| Action {
            primary: category == shown,
            ..Action::new(
                format!("{} ({solves})", category_name(category)),
                Event::Browse(category, 0),
            )
        };
        let average = |label: &'static str, average: Option<Average>| {
            Stat::new(
                label,
                average.map(|average| time::precise(average.current_ms)),
            )
            .with(average.map(|average| format!("best {}", time::precise(average.best_ms))))
        };
        let paging = [
            Action::new(
                "Newer",
                Event::Browse(shown, summary.page.saturating_sub(1)),
            )
            .when(summary.page > 0),
            Action::new("Older", Event::Browse(shown, summary.page + 1))
                .when(summary.page + 1 < summary.pages),
        ];
        Some(HistoryView {
            categories: categories.into_iter().map(button).collect(),
            figures: vec![
                Stat::new("Best first try", summary.best_ms.map(time::precise)),
                average("Average of 5", summary.of_5),
                average("Average of 12", summary.of_12),
            ],
            trend: summary.trend.clone(),
            trend_top: trend_top(&summary.trend),
            trend_summary: trend_summary(&summary.trend).unwrap_or_default(),
            rows: summary.solves.iter().enumerate().map(solve_row).collect(),
            paging: paging.into_iter().filter(|_| summary.pages > 1).collect(),
        })
    }
}

fn category_name(category: Category) -> String {
    match category {
        Category::Tiles { size } => format!("Tiles {}", words::size_name(size)),
        Category::Jam { size, level } => format!("Jam {}", words::jam_kind(size, level)),
        Category::Pasted => "Pasted".to_owned(),
    }
}

fn trend_summary(trend: &[TrendPoint]) -> Option<String> {
    let point = |point: &TrendPoint| format!("{} on {}", time::whole(point.time_ms), point.day);
    Some(format!(
        "Your typical time went from {} to {}.",
        point(trend.first()?),
        point(trend.last()?)
    ))
}

/// Leaves out the slowest twentieth, or one abandoned game would flatten the rest.
fn trend_top(trend: &[TrendPoint]) -> (u32, String) {
    let mut times: Vec<u32> = trend.iter().map(|point| point.time_ms).collect();
    times.sort_unstable();
    let top = times
        .iter()
        .rev()
        .nth(times.len() / 20)
        .copied()
        .unwrap_or(0);
    (top, time::whole(top))
}

fn solve_row((row, solve): (usize, &Solve)) -> SolveRow {
    let Counts { cells, slides } = Counts::of(&solve.moves);
    let marks = [(solve.assisted, "Assisted"), (solve.repeat, "Repeat")];
    let day = Day::at(solve.finished_ms, solve.utc_offset_minutes);
    SolveRow {
        time: time::precise(solve.time_ms),
        marks: marks
            .into_iter()
            .filter_map(|(applies, mark)| applies.then_some(mark))
            .collect(),
        counts: format!(
            "{}, {}, {} cells a second",
            counted(cells, "cell"),
            counted(slides, "slide"),
            time::rate(cells, solve.time_ms)
        ),
        origin: format!("{day} · {}", words::puzzle_name(&solve.puzzle.link)),
        actions: vec![
            Action::new("Replay", Event::ReplaySolve(row)),
            Action::new("Review", Event::ReviewSolve(row)),
            Action::new("Share", Event::ShareSolve(row)),
        ],
    }
}
