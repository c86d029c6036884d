//! A lot given as a table of vehicles. Each meaning of its columns is tried, and the rules decide.

use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::{Axis, LOT_SIDES};

use crate::draft::{Draft, Shape};
use crate::line::Line;
use crate::lot::Sketch;
use crate::words::{number, separator, tokens};
use crate::{Note, Refusal};
use Column::*;

/// Where no size is given, the first that fits.
const USUAL_SIDES: [usize; 2] = [6, 7];
/// The trucks of the printed cards.
const TRUCKS: [&str; 4] = ["O", "P", "Q", "R"];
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
    /// With whether it says that a vehicle is upright, where it says only yes or no.
    Way(bool),
    Other,
}

/// The headings of each, of which the first is the one that Sidle writes.
#[rustfmt::skip]
const HEADINGS: [(Column, &[&str]); 8] = [
    (Name, &["car", "vehicle", "letter", "name", "label", "piece", "id", "symbol", "color", "colour"]),
    (Row, &["row", "y", "r", "row1", "y1", "top"]),
    (Col, &["col", "column", "x", "c", "col1", "x1", "left"]),
    (EndRow, &["row2", "y2", "endrow", "rowend", "endy"]),
    (EndCol, &["col2", "x2", "endcol", "colend", "endcolumn", "endx"]),
    (Length, &["length", "len", "size"]),
    (Way(false), &["orientation", "orient", "direction", "dir", "axis", "h/v", "horizontal", "horiz", "way"]),
    (Way(true), &["vertical", "vert"]),
];

type Record = (u64, Vec<String>);

impl Column {
    pub(crate) fn headed(heading: &str) -> Option<Self> {
        let heading = heading.to_lowercase().replace(['_', '-', ' '], "");
        let noise = ["start", "car", "vehicle", "position", "pos", "is"];
        let short = noise.map(|it| heading.strip_prefix(it).or(heading.strip_suffix(it)));
        let mut names = [Some(&*heading)].into_iter().chain(short).flatten();
        names.find_map(|name| Some(HEADINGS.iter().find(|it| it.1.contains(&name))?.0))
    }

    fn heading(self) -> &'static str {
        let found = HEADINGS.iter().find(|it| it.0 == self);
        found.map_or("other", |it| it.1[0])
    }

    fn takes(self, field: &str) -> bool {
        match self {
            Name => !field.is_empty(),
            Row | Col | EndRow | EndCol => number(field).is_some(),
            Length => matches!(number(field), Some(2 | 3)),
            Way(_) => axis(field, false).is_some(),
            Other => number(field).is_none() && axis(field, false).is_none(),
        }
    }
}

fn axis(text: &str, yes_is_upright: bool) -> Option<Axis> {
    let is_upright = match text.to_lowercase().as_str() {
        "h" | "hor" | "horiz" | "horizontal" | "across" | "flat" | "r" | "right" => false,
        "v" | "ver" | "vert" | "vertical" | "down" | "upright" | "d" => true,
        "true" | "t" | "1" => yes_is_upright,
        "false" | "f" | "0" | "2" => !yes_is_upright,
        _ => return None,
    };
    Some([Axis::Flat, Axis::Upright][usize::from(is_upright)])
}

/// One column for each field, and `None` for those that the line doesn't name.
fn header(text: &str) -> Option<Vec<Option<Column>>> {
    let headings = text.split(separator(text).unwrap_or(' '));
    let headings = headings.map(|it| it.trim_matches([' ', '"', '\t']));
    let mut columns = Vec::new();
    for column in headings.filter(|it| !it.is_empty()).map(Column::headed) {
        columns.push(column.filter(|_| !columns.contains(&column)));
    }
    let has_shape = (columns.iter()).any(|it| matches!(it, Some(Way(_) | EndRow)));
    let is_lettered = tokens(text).all(|it| it.len() == 1);
    (has_shape && columns.iter().flatten().count() > 2 && !is_lettered).then_some(columns)
}

pub(crate) fn is_header(text: &str) -> bool {
    header(text).is_some()
}

/// Each vehicle's fields, which may be run together as in `A00H`.
fn records(lines: &[&Line]) -> Vec<Record> {
    let is_packed =
        |it: &str| pattern!(r"^[A-Za-z](?:\d{2,3}[HVhv]\d?|[HVhv]\d{2,3})$").is_match(it);
    let mut records = Vec::new();
    let rows = lines
        .iter()
        .map(|line| std::iter::repeat(line).zip(&line.rows));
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
    let is_way = |it: &String| {
        it.len() != 1 && number(it).is_none() && axis(it, false).is_some() || "hvHV".contains(it)
    };
    let records = records(lines);
    let is_vehicle = |(_, fields): &&Record| {
        WIDTHS.contains(&fields.len())
            && fields.iter().any(is_way)
            && fields.iter().filter_map(|it| number(it)).count() > 1
    };
    is_header(&lines[0].text) || records.iter().filter(is_vehicle).count() * 2 > records.len()
}

/// `sizes` are the figures above it. `None` if it is not like a table at all.
pub(crate) fn read(lines: &[&Line], sizes: &[Vec<u8>]) -> Option<Result<Draft, Refusal>> {
    let named = header(&lines.first()?.text);
    // JSON gives one with each vehicle.
    let is_body = |it: &&Line| it.text != lines[0].text && it.text.contains(char::is_alphanumeric);
    let body = (lines.iter().copied()).filter(|it| named.is_none() || is_body(it));
    let records = records(&Vec::from_iter(body));
    let is_small =
        |it: &String| number(it).is_none_or(|it| usize::from(it) <= records.len().max(7));
    let width = named.as_ref().map_or(records.first()?.1.len(), Vec::len);
    let is_even = (records.iter()).all(|it| it.1.len() == width && it.1.iter().all(is_small));
    let is_marked = seems_one(lines);
    let is_plain = is_even && WIDTHS.contains(&width) && records.len() >= FEWEST_UNMARKED;
    (is_marked && records.len() > usize::from(named.is_none()) || is_plain).then_some(())?;

    // A single number that counts the vehicles is no size, unless it is given twice.
    let mut told = Vec::from_iter(sizes.concat().into_iter().map(usize::from));
    if let Some(count) = told.iter().rposition(|&it| it == records.len())
        && (sizes.iter().all(|it| it.len() == 1) || told.len() > 2)
    {
        told.remove(count);
    }
    let told = told.into_iter().find(|it| LOT_SIDES.contains(it));
    let sides = told.map_or(USUAL_SIDES.to_vec(), |side| vec![side]);
    let mut meanings = vec![Vec::new()];
    for _ in 0..width {
        let longer = |columns: Vec<Column>| {
            let options = options(&columns, named.as_deref(), &records).into_iter();
            options.map(move |next| [&columns[..], &[next]].concat())
        };
        meanings = meanings.into_iter().flat_map(longer).collect();
    }
    meanings.retain(|columns| is_whole(columns, named.is_some()));
    let mut refusal = None;
    for side in sides {
        let mut lots: Vec<(&Vec<Column>, Sketch, Vec<Note>)> = Vec::new();
        for columns in &meanings {
            match lay_out(columns, &records, side) {
                Ok((lot, _)) if lots.iter().any(|it| it.1.shape() == lot.shape()) => {}
                Ok((lot, notes)) => lots.push((columns, lot, notes)),
                Err(cause) => _ = refusal.get_or_insert(cause),
            }
        }
        // Of two readings that mirror each other, the car leaves to the right in one.
        let is_flat = |lot: &Sketch| {
            let star = lot.lie('X').or(lot.first.and_then(|it| lot.lie(it)));
            star.is_some_and(|it| it.0 == Axis::Flat)
        };
        if lots.iter().any(|it| is_flat(&it.1)) {
            lots.retain(|it| is_flat(&it.1));
        }
        let written =
            |columns: &[Column]| Vec::from_iter(columns.iter().map(|it| it.heading())).join(",");
        match &mut lots[..] {
            [] => {}
            [(columns, lot, notes)] => {
                notes.extend((meanings.len() > 1).then(|| Note::Columns(written(columns))));
                return Some(Ok(Draft::noted(Shape::Lot(lot.clone()), notes.clone())));
            }
            [one, other, ..] => {
                let [one, other] = [one.0, other.0].map(|it| written(it));
                return Some(Err(Refusal::SeveralMeanings(one, other)));
            }
        }
    }
    let is_numeric =
        width < 6 && width != records.len() && records[0].1.iter().all(|it| number(it).is_some());
    let refusal = refusal.filter(|_| named.is_some());
    (is_marked || is_numeric).then(|| Err(refusal.unwrap_or(Refusal::NoMeaning)))
}

/// Whether the columns say where each vehicle lies, and in one way only unless they are `named`.
fn is_whole(columns: &[Column], named: bool) -> bool {
    let has = |column| columns.contains(&column);
    let has_way = has(Way(false)) || has(Way(true));
    let has_shape = match [has(EndRow), has(EndCol)] {
        [true, true] => named || !has_way && !has(Length),
        ends => ends == [false; 2] && has_way,
    };
    has(Row) && has(Col) && has_shape
}

/// What the column after these may mean.
fn options(before: &[Column], named: Option<&[Option<Column>]>, records: &[Record]) -> Vec<Column> {
    let place = before.len();
    let fields = (records.iter()).map(|it| it.1.get(place).map_or("", String::as_str));
    let fits = |column: Column| fields.clone().all(|it| column.takes(it));
    let has_way = before.iter().any(|it| matches!(it, Way(_)));
    let is_free = |it: &Column| !(before.contains(it) || has_way && matches!(it, Way(_)));
    let free = HEADINGS
        .iter()
        .map(|it| it.0)
        .chain([Other])
        .filter(is_free);
    let is_indexed = |it: &Record| it.1.len() > 5 && !Row.takes(&it.1[1]);
    match named.map(|all| (all, all[place])) {
        // A heading such as "direction" does not say which way 1 is.
        Some((_, Some(Way(false)))) if fits(Row) => vec![Way(false), Way(true)],
        Some((_, Some(column))) => vec![column],
        Some((all, None)) => {
            let lacks = |&it: &Column| matches!(it, Row | Col) && !all.contains(&Some(it));
            free.filter(|it| lacks(it) && fits(*it))
                .chain([Other])
                .collect()
        }
        None if place == 0 && fits(Row) && records.iter().all(is_indexed) => vec![Other],
        None => (free.filter(|&it| fits(it) && (it != Other || before.contains(&Name)))).collect(),
    }
}

fn lay_out(
    columns: &[Column],
    records: &[Record],
    side: usize,
) -> Result<(Sketch, Vec<Note>), Refusal> {
    let mut vehicles = Vec::new();
    for (index, (line, fields)) in (1..).zip(records) {
        let field = |wanted: Column| {
            let place = columns.iter().position(|&it| it == wanted)?;
            Some(fields.get(place).map_or("", String::as_str))
        };
        for &column in columns.iter().filter(|&&it| it != Other) {
            if let Some(text) = field(column).filter(|it| !column.takes(it)) {
                return Err(Refusal::BadField(excerpt(text), *line, column.heading()));
            }
        }
        let figure = |column| field(column).and_then(number).map(usize::from);
        let name = field(Name).map_or(index.to_string(), str::to_owned);
        let start = [Row, Col].map(|it| figure(it).unwrap_or(0));
        let reach = figure(Length).unwrap_or(2 + usize::from(TRUCKS.contains(&&*name))) - 1;
        let way = |yes_is_upright| axis(field(Way(yes_is_upright))?, yes_is_upright);
        let end = match (figure(EndRow).zip(figure(EndCol)), way(false).or(way(true))) {
            (Some(end), _) => end.into(),
            (None, Some(Axis::Upright)) => [start[0] + reach, start[1]],
            (None, _) => [start[0], start[1] + reach],
        };
        let span = |it: usize| start[it].min(end[it])..=start[it].max(end[it]);
        vehicles.push((name, [span(0), span(1)]));
    }
    let mut spans = vehicles.iter().flat_map(|it| &it.1);
    let from = usize::from(!spans.any(|it| it.contains(&0)));
    let mut squares = vec![None; side * side];
    for (name, [rows, columns]) in &vehicles {
        if squares.contains(&Some(name.as_str())) {
            return Err(Refusal::ListedTwice(excerpt(name)));
        } else if *rows.end().max(columns.end()) >= side + from {
            return Err(Refusal::SticksOut(excerpt(name), side, from));
        }
        let row = |row| std::iter::repeat(row).zip(columns.clone());
        for (row, column) in rows.clone().flat_map(row) {
            if let Some(other) = squares[(row - from) * side + column - from].replace(name) {
                return Err(Refusal::Overlaps(excerpt(name), excerpt(other)));
            }
        }
    }
    let mut notes = vec![Note::Table(side, from)];
    let has_lengths = columns.contains(&Length) || columns.contains(&EndRow);
    notes.extend((!has_lengths).then_some(Note::CardLengths));
    let mut sketch = Sketch::new(side, &squares, &mut notes)?;
    let first = squares.iter().position(|&it| it == Some(&vehicles[0].0));
    sketch.first = first.map(|square| sketch.squares[square]);
    Ok((sketch, notes))
}
