//! Tries each meaning of a table's columns, and keeps those that make a lot.

use std::collections::HashSet;
use std::mem::discriminant;

use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::{Axis, LOT_SIDES};

use crate::column::Column::{self, *};
use crate::column::{Record, axis, places_vehicles};
use crate::draft::{Draft, Shape};
use crate::lot::Sketch;
use crate::words::number;
use crate::{Note, Refusal};

/// Where no size is given, the first that fits.
const USUAL_SIDES: [usize; 2] = [6, 7];
/// The trucks of the printed cards.
const TRUCKS: [&str; 4] = ["O", "P", "Q", "R"];

const ENDS: [Column; 4] = [Row, Col, EndRow, EndCol];

/// What a header says of each column.
type Named<'a> = Option<&'a [Option<Column>]>;
type Noted = (Sketch, Vec<Note>);

/// `figures` stand above the table, and may be its size or count its vehicles.
pub(crate) fn read(named: Named, records: &[Record], figures: &[u8]) -> Result<Draft, Refusal> {
    let mut told = Vec::from_iter(figures.iter().map(|&it| usize::from(it)));
    let twice = told.first().copied().filter(|&it| told.get(1) == Some(&it));
    if let Some(count) = told.iter().position(|&it| it == records.len()) {
        told.remove(count);
    }
    let side = twice.or(told.into_iter().find(|it| LOT_SIDES.contains(it)));
    let sides = side.map_or(USUAL_SIDES.into(), |it| vec![it]);
    if !LOT_SIDES.contains(&sides[0]) {
        return Err(Refusal::LotSize(sides[0]));
    }
    let is_even = records.iter().all(|it| it.1.len() == records[0].1.len());
    let mut meanings = Vec::from_iter((is_even || named.is_some()).then(Vec::new));
    for _ in 0..named.map_or(records[0].1.len(), <[_]>::len) {
        let longer = |columns: Vec<Column>| {
            let options = options(&columns, named, records).into_iter();
            options.map(move |next| [&columns[..], &[next]].concat())
        };
        meanings = meanings.into_iter().flat_map(longer).collect();
    }
    meanings.retain(|columns| is_whole(columns, named.is_some()));
    let mut refusal = None;
    for side in sides {
        let mut lots: Vec<(&Vec<Column>, Sketch, Vec<Note>)> = Vec::new();
        for columns in &meanings {
            match lay_out(columns, records, side) {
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
                notes.extend(
                    (meanings.len() > 1)
                        .then(|| note!("reading-columns", columns = written(columns))),
                );
                return Ok(Draft::noted(Shape::Lot(lot.clone()), notes.clone()));
            }
            [one, other, ..] => {
                let [one, other] = [one.0, other.0].map(|it| written(it));
                return Err(refusal!("reading-meanings", one, other));
            }
        }
    }
    Err(named.and(refusal).unwrap_or(Refusal::NoMeaning))
}

/// Whether the columns say where each vehicle lies, and in one way only unless they are `named`.
fn is_whole(columns: &[Column], named: bool) -> bool {
    let has = |column| columns.contains(&column);
    let has_way = has(Way(false)) || has(Way(true));
    let has_shape = match [has(EndRow), has(EndCol)] {
        [true, true] => named || !has_way && !has(Length),
        ends => ends == [false; 2] && (has_way || has(Width) && has(Height)),
    };
    has(Row) && has(Col) && has_shape
}

/// What the column after these may mean.
fn options(before: &[Column], named: Named, records: &[Record]) -> Vec<Column> {
    let place = before.len();
    let fields = (records.iter()).map(|it| it.1.get(place).map_or("", String::as_str));
    let fits = |column: Column| fields.clone().all(|it| column.takes(it));
    let had = Vec::from_iter(before.iter().map(discriminant));
    let mut free = [&ENDS[..], &[Name, Length, Way(false), Way(true), Other]].concat();
    free.retain(|it| !had.contains(&discriminant(it)) && fits(*it));
    let could_name = HashSet::<_>::from_iter(fields.clone()).len() == records.len();
    let is_indexed = |it: &Record| it.1.len() > 5 && !Row.takes(&it.1[1]);
    match named.map(|all| (all, all[place])) {
        // A heading such as "direction" does not say which way 1 is.
        Some((_, Some(Way(false)))) if fits(Row) => return vec![Way(false), Way(true)],
        Some((_, Some(column))) => return vec![column],
        Some((all, None)) => {
            let wanted = &ENDS[..if places_vehicles(all) { 2 } else { 4 }];
            let lacks_start = !all.contains(&Some(Row)) || !all.contains(&Some(Col));
            free.retain(|it| lacks_start && wanted.contains(it) && !all.contains(&Some(*it)));
            free.push(Other);
        }
        None if place == 0 && fits(Row) && records.iter().all(is_indexed) => return vec![Other],
        // What could name the vehicles is not thrown away.
        None if could_name && !before.contains(&Name) => free.retain(|&it| it != Other),
        None => {}
    }
    free
}

fn lay_out(columns: &[Column], records: &[Record], side: usize) -> Result<Noted, Refusal> {
    let mut vehicles = Vec::new();
    for (index, (line, fields)) in (1..).zip(records) {
        let field = |wanted: Column| {
            let place = columns.iter().position(|&it| it == wanted)?;
            Some(fields.get(place).map_or("", String::as_str))
        };
        for &column in columns.iter().filter(|&&it| it != Other) {
            if let Some(text) = field(column).filter(|it| !column.takes(it)) {
                return Err(refusal!(
                    "reading-bad-field",
                    text = excerpt(text),
                    line = *line,
                    heading = column.heading()
                ));
            }
        }
        let figure = |column| field(column).and_then(number).map(usize::from);
        let name = field(Name).map_or(index.to_string(), str::to_owned);
        let start = [Row, Col].map(|it| figure(it).unwrap_or(0));
        let is_truck = TRUCKS.contains(&&*name) || fields.iter().any(|it| it == "truck");
        let reach = figure(Length).unwrap_or(2 + usize::from(is_truck)) - 1;
        let far = |column| figure(column).unwrap_or(0).saturating_sub(1);
        let way = |yes_is_upright| axis(field(Way(yes_is_upright))?, yes_is_upright);
        let end = match (figure(EndRow).zip(figure(EndCol)), way(false).or(way(true))) {
            (Some(end), _) => end.into(),
            (None, None) => [start[0] + far(Height), start[1] + far(Width)],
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
            return Err(refusal!("reading-twice", name = excerpt(name)));
        } else if *rows.end().max(columns.end()) >= side + from {
            return Err(refusal!(
                "reading-sticks-out",
                name = excerpt(name),
                side,
                from
            ));
        }
        let row = |row| std::iter::repeat(row).zip(columns.clone());
        for (row, column) in rows.clone().flat_map(row) {
            if let Some(other) = squares[(row - from) * side + column - from].replace(name) {
                return Err(refusal!(
                    "reading-overlaps",
                    name = excerpt(name),
                    other = excerpt(other)
                ));
            }
        }
    }
    let mut notes = vec![note!("reading-table", side, from)];
    let has_lengths = (columns.iter()).any(|it| matches!(it, Length | EndRow | Width));
    notes.extend((!has_lengths).then_some(note!("reading-card-lengths")));
    let mut sketch = Sketch::new(side, &squares, &mut notes)?;
    let first = squares.iter().position(|&it| it == Some(&vehicles[0].0));
    sketch.first = first.map(|square| sketch.squares[square]);
    Ok((sketch, notes))
}
