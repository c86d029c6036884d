//! A lot given as a table of vehicles, with or without a header.

use sidle_protocol::rules::excerpt;

use crate::column::Column::{self, *};
use crate::column::{Record, columns, is_way, places_vehicles};
use crate::draft::Draft;
use crate::line::Line;
use crate::records::bare;
use crate::words::{number, separator, tokens};
use crate::{Refusal, meanings};

/// Fewer rows of bare numbers make a lot by chance.
const FEWEST_UNMARKED: usize = 3;
const WIDTHS: std::ops::RangeInclusive<usize> = 4..=7;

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
