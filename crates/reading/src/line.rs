//! One line of a block, as the rows that it may hold.

use sidle_protocol::rules::tiles;

use crate::row::Row;
use crate::words::{is_digits, number, tokens};

/// The widest row, with a label at each end.
const WIDEST_ROW: usize = *tiles::SIDES.end() + 2;
/// The smallest board whose digits are run together on one line.
const RUN_OF_DIGITS: usize = 9;

#[derive(Clone, Default)]
pub(crate) struct Line {
    pub(crate) number: u64,
    /// Without its comment, label and code. Empty for a blank line.
    pub(crate) text: String,
    /// None for a blank line or a border.
    pub(crate) rows: Vec<Row>,
    pub(crate) is_labelled: bool,
    /// It is more like words than squares.
    pub(crate) is_prose: bool,
    /// It is like a title, and no board stands just above it.
    pub(crate) is_heading: bool,
}

impl Line {
    pub(crate) fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn is_border(&self) -> bool {
        self.rows.is_empty() && !self.is_blank()
    }

    /// Dashes may be a rule, or a lot's empty row.
    pub(crate) fn is_rule(&self) -> bool {
        let is_stroke = |it: char| "-_*| ,;\t\"[]{}".contains(it);
        self.text.matches(['-', '_', '*']).count() > 2 && self.text.chars().all(is_stroke)
    }

    pub(crate) fn is_row(&self) -> bool {
        self.width() > 0 && !self.is_rule()
    }

    /// Its row, without the label that stands left of a frame's `edge`, and perhaps right of it too.
    pub(crate) fn row_within(&self, edge: Option<usize>) -> Row {
        match edge.and_then(|edge| self.text.split_at_checked(edge)) {
            Some((label, rest)) if rest.starts_with('|') && tokens(label).count() == 1 => {
                let framed = rest.trim_end().strip_suffix(label.trim());
                let framed = framed.filter(|it| it.ends_with("| "));
                Row::new(&(" ".repeat(label.len()) + framed.unwrap_or(rest)))
            }
            _ => self.rows[0].clone(),
        }
    }

    /// In squares, if it is a row.
    pub(crate) fn width(&self) -> usize {
        match Vec::from_iter(self.rows.iter().flat_map(Row::filled))[..] {
            [run] if number(run).is_none() || run.len() > 2 => run.len(),
            ref cells => cells.len(),
        }
    }

    /// Whether it is too much for one row of a grid.
    pub(crate) fn stands_alone(&self) -> bool {
        let is_run = |it: &str| it.len() >= RUN_OF_DIGITS && is_digits(it);
        self.rows.len() > 1 || self.width() > WIDEST_ROW || tokens(&self.text).any(is_run)
    }

    /// Its one or two numbers, if it could be a size or a count.
    pub(crate) fn figures(&self) -> Option<Vec<u8>> {
        let size = pattern!(
            r#"^[\s",;]*(?i:(?:[a-z]+ )?(?:size|width|dimensions?) )?(\d\d?)(?:(?: ?[xX] ?|[\s,;]+)(\d\d?))?[\s",;:]*$"#
        );
        let found = size.captures(&self.text)?;
        let figures = found.iter().skip(1).flatten();
        figures.map(|it| number(it.as_str())).collect()
    }
}
