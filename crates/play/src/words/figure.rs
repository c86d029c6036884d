//! The labels of figures, and their small print.

use sidle_protocol::rules::Metric;

use super::grammar::counted;

/// Stands for a figure that does not exist, or is not known.
pub(crate) const UNKNOWN: &str = "–";
pub(crate) const HIDDEN: &str = "··";

pub(crate) const MOVES: &str = "Moves";
pub(crate) const TIME: &str = "Time";
pub(crate) const IN_PLACE: &str = "In place";
pub(crate) const TO_GO: &str = "To go";
pub(crate) const FEWEST: &str = "Fewest possible";
pub(crate) const BEST: &str = "Your best";
pub(crate) const STAGE: &str = "Stage";
pub(crate) const MOVES_LEFT: &str = "Moves left";
pub(crate) const CLEARED: &str = "cleared";
pub(crate) const PAR: &str = "Par";
pub(crate) const STEP: &str = "Step";
pub(crate) const INVERSIONS: &str = "Inversions";
pub(crate) const GAP_ROW: &str = "Gap's row";
pub(crate) const SUM: &str = "Sum";
pub(crate) const BEST_FIRST_TRY: &str = "Best first try";
pub(crate) const AVERAGE_OF_5: &str = "Last 5 wins";
pub(crate) const AVERAGE_OF_12: &str = "Last 12 wins";

pub(crate) fn count(metric: Metric) -> &'static str {
    match metric {
        Metric::Cells => "Cells",
        Metric::Slides => "Slides",
    }
}

pub(crate) fn cells(cells: u32) -> String {
    counted(cells, "cell")
}

pub(crate) fn best(best: String) -> String {
    format!("best {best}")
}

pub(crate) fn out_of(whole: usize) -> String {
    format!("of {whole}")
}

pub(crate) fn total(moves: u32) -> String {
    format!("total {moves}")
}

pub(crate) fn fewest(moves: u32) -> String {
    format!("fewest {moves}")
}

pub(crate) fn certainty(is_exact: bool) -> String {
    if is_exact { "exactly" } else { "at most" }.to_owned()
}

pub(crate) fn evenness(number: usize) -> String {
    if number % 2 == 1 { "odd" } else { "even" }.to_owned()
}
