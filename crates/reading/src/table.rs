//! A lot given as a table of vehicles, with or without a header.

use sidle_protocol::rules::{excerpt, jam::Axis};

use crate::draft::Draft;
use crate::line::Line;
use crate::records::bare;
use crate::words::{number, separator, tokens};
use crate::{Refusal, meanings};
use Column::*;

/// Fewer rows of bare numbers make a lot by chance.
const FEWEST_UNMARKED: usize = 3;
const WIDTHS: std::ops::RangeInclusive<usize> = 4..=7;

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
fn is_way(field: &str) -> bool {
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

fn header(text: &str) -> Option<Vec<Option<Column>>> {
    let headings = text.split(separator(text).unwrap_or(' '));
    let headings = headings.map(|it| it.trim_matches([' ', '"', '\t']));
    let columns = columns(&Vec::from_iter(headings.filter(|it| !it.is_empty())));
    (places_vehicles(&columns) && tokens(text).any(|it| it.len() > 1)).then_some(columns)
}

pub(crate) fn is_header(text: &str) -> bool {
    header(text).is_some()
}

/// Each vehicle's fields, which may be run together as in `A00H`.
fn records(lines: &[&Line]) -> Vec<Record> {
    let is_packed =
        |it: &str| pattern!(r"^[A-Za-z](?:\d{2,3}[HVhv]\d?|[HVhv]\d{2,3})$").is_match(it);
    let mut records = Vec::new();
    let rows = lines.iter().map(|it| std::iter::repeat(it).zip(&it.rows));
    for (line, row) in rows.flatten() {
        let fields = Vec::from_iter(row.filled());
        match records.last_mut() {
            _ if fields.iter().all(|it| is_packed(it)) => {
                let spelled = |it: &&str| (line.number, it.chars().map(String::from).collect());
                records.extend(fields.iter().map(spelled));
            }
            // A square in brackets of its own, as in `X (2, 0) H 2`.
            Some((number, earlier))
                if *number == line.number
                    && fields.len().min(Vec::len(earlier)) < *WIDTHS.start() =>
            {
                earlier.extend(fields.into_iter().map(String::from));
            }
            _ => records.push((line.number, fields.into_iter().map(String::from).collect())),
        }
    }
    records
}

/// Whether it is like nothing but a table: it has a header, or says of most rows how they lie.
pub(crate) fn seems_one(lines: &[&Line]) -> bool {
    let records = records(lines);
    let is_vehicle = |(_, fields): &&Record| {
        WIDTHS.contains(&fields.len())
            && fields.iter().any(|it| is_way(it))
            && fields.iter().filter_map(|it| number(it)).count() > 1
    };
    is_header(&lines[0].text) || records.iter().filter(is_vehicle).count() * 2 > records.len()
}

/// `figures` stand above it. `None` if it is not like a table at all.
pub(crate) fn read(lines: &[&Line], figures: &[u8]) -> Option<Result<Draft, Refusal>> {
    let mut named = header(&lines.first()?.text);
    let body = lines[usize::from(named.is_some())..].iter().copied();
    let records = records(&Vec::from_iter(body.filter(|it| it.is_row())));
    let width = records.first()?.1.len();
    if named.is_some() && bare(&lines[0].text).contains("fuel") {
        return Some(Err(refusal!("reading-beside", text = excerpt("fuel"))));
    }
    // pandas leaves its index without a heading.
    if let Some(named) = named.as_mut().filter(|it| it.len() + 1 == width) {
        named.insert(0, Some(Other));
    }
    let is_small =
        |it: &String| number(it).is_none_or(|it| usize::from(it) <= records.len().max(7));
    let is_even = (records.iter()).all(|it| it.1.len() == width && it.1.iter().all(is_small));
    let is_marked = named.is_some() || seems_one(lines) && records.len() > 1;
    let is_plain = is_even && WIDTHS.contains(&width) && records.len() >= FEWEST_UNMARKED;
    let could_be_grid =
        width > 5 || width == records.len() || !records[0].1.iter().all(|it| Row.takes(it));
    let draft =
        (is_marked || is_plain).then(|| meanings::read(named.as_deref(), &records, figures));
    draft.filter(|it| is_marked || !could_be_grid || *it != Err(Refusal::NoMeaning))
}
