//! The history of solves, as it is shown.

use sidle_protocol::TrendPoint;

use super::action::Action;
use super::stat::Stat;

#[derive(Clone, Debug, PartialEq)]
pub struct HistoryView {
    /// A button for each category; the one shown is primary.
    pub categories: Vec<Action>,
    pub figures: Vec<Stat>,
    /// The stage that has cost most lately, and the way to its drill.
    pub weakness: Option<(String, Action)>,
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
    /// The time where that is the aim, and otherwise the moves.
    pub headline: String,
    pub time: String,
    /// "Assisted" and "Repeat", where they apply.
    pub marks: Vec<&'static str>,
    pub counts: String,
    pub origin: String,
    pub actions: Vec<Action>,
}
