//! What a column of a table of vehicles can mean, and how it is headed.

use sidle_protocol::rules::jam::Axis;

use crate::records::bare;
use crate::words::number;
use Column::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Column {
    Name,
    Row,
    Col,
    EndRow,
    EndCol,
    Length,
    Width,
    Height,
    /// With whether it says that a vehicle is upright, where it says only yes or no.
    Way(bool),
    Other,
}

/// The headings of each, of which the first is the one that Sidle writes.
#[rustfmt::skip]
const HEADINGS: [(Column, &[&str]); 10] = [
    (Name, &["car", "vehicle", "letter", "name", "label", "piece", "id", "symbol", "color", "colour"]),
    (Row, &["row", "y", "r", "row1", "y1", "top"]),
    (Col, &["col", "column", "x", "c", "col1", "x1", "left"]),
    (EndRow, &["row2", "y2", "endrow", "rowend", "endy"]),
    (EndCol, &["col2", "x2", "endcol", "colend", "endcolumn", "endx"]),
    (Length, &["length", "len", "size"]),
    (Width, &["width", "w"]),
    (Height, &["height", "h"]),
    (Way(false), &["orientation", "orient", "direction", "dir", "axis", "h/v", "horizontal", "horiz", "way"]),
    (Way(true), &["vertical", "vert"]),
];

pub(crate) type Record = (u64, Vec<String>);

impl Column {
    fn headed(heading: &str) -> Option<Self> {
        let heading = bare(heading);
        let noise = ["start", "car", "vehicle", "position", "pos", "is"];
        let short = noise.map(|it| heading.strip_prefix(it).or(heading.strip_suffix(it)));
        let mut names = [Some(&*heading)].into_iter().chain(short).flatten();
        names.find_map(|name| Some(HEADINGS.iter().find(|it| it.1.contains(&name))?.0))
    }

    pub(crate) fn heading(self) -> &'static str {
        let found = HEADINGS.iter().find(|it| it.0 == self);
        found.map_or("other", |it| it.1[0])
    }

    pub(crate) fn takes(self, field: &str) -> bool {
        match self {
            Name => !field.is_empty(),
            Row | Col | EndRow | EndCol | Width | Height => number(field).is_some(),
            Length => matches!(number(field), Some(2 | 3)),
            Way(_) => axis(field, false).is_some(),
            Other => number(field).is_none() && !is_way(field),
        }
    }
}

pub(crate) fn axis(text: &str, yes_is_upright: bool) -> Option<Axis> {
    let is_upright = match text.to_lowercase().as_str() {
        "h" | "hor" | "horiz" | "horizontal" | "across" | "flat" | "r" | "right" | "e" => false,
        "v" | "ver" | "vert" | "vertical" | "down" | "upright" | "d" | "s" => true,
        "true" | "t" | "1" => yes_is_upright,
        "false" | "f" | "0" | "2" => !yes_is_upright,
        _ => return None,
    };
    Some([Axis::Flat, Axis::Upright][usize::from(is_upright)])
}

/// Whether it says how a vehicle lies, and could be no name or flag.
pub(crate) fn is_way(field: &str) -> bool {
    field.starts_with(['h', 'v', 'H', 'V']) && axis(field, false).is_some()
}

/// `None` for a heading that Sidle doesn't know, or has had already.
pub(crate) fn columns(headings: &[&str]) -> Vec<Option<Column>> {
    let mut columns = Vec::new();
    for column in headings.iter().map(|it| Column::headed(it)) {
        columns.push(column.filter(|_| !columns.contains(&column)));
    }
    columns
}

pub(crate) fn places_vehicles(columns: &[Option<Column>]) -> bool {
    let has = |column| columns.contains(&Some(column));
    let has_shape = has(Way(false)) || has(Way(true)) || has(EndRow) || has(Height) && has(Row);
    has_shape && columns.iter().flatten().count() > 2
}
