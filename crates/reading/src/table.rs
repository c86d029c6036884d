//! A lot given as a table, with one vehicle to a line.

use sidle_protocol::Fault;
use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::{Axis, SIDES};

use crate::Note;
use crate::draft::{Draft, Shape};
use crate::lot::Sketch;
use crate::row::Row;
use crate::words::{number, tokens};

const USUAL_SIDE: usize = 6;
/// The trucks of the printed cards.
const TRUCKS: [&str; 4] = ["O", "P", "Q", "R"];

/// Which field holds what.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    name: usize,
    axis: usize,
    row: usize,
    column: usize,
    length: Option<usize>,
}

pub(crate) struct Table {
    pub(crate) header: Option<Header>,
    /// Each vehicle's fields, after its line's number.
    pub(crate) records: Vec<(u64, Vec<String>)>,
    /// The numbers on the line before, which may be the lot's size.
    pub(crate) size: Vec<u8>,
}

struct Placed<'a> {
    name: &'a str,
    axis: Axis,
    place: [usize; 2],
    length: usize,
}

pub(crate) fn fields(text: &str) -> Vec<String> {
    let row = Row::new(&text.replace([']', ')', '}'], " "));
    row.cells.into_iter().map(|cell| cell.text).collect()
}

impl Header {
    pub(crate) fn read(text: &str) -> Option<Self> {
        // A heading of several words is still one field.
        let is_parted = text.contains([',', ';', '\t', '|']);
        let headings = fields(&if is_parted {
            text.replace(' ', "")
        } else {
            text.to_owned()
        });
        let find = |names: &[&str]| {
            let is_named = |heading: &String| {
                let heading = heading.to_lowercase().replace(['_', '-'], "");
                let noise = ["start", "car", "vehicle", "pos"];
                let short = noise
                    .iter()
                    .find_map(|it| heading.strip_prefix(it).or(heading.strip_suffix(it)));
                names.contains(&heading.as_str()) || short.is_some_and(|it| names.contains(&it))
            };
            headings.iter().position(is_named)
        };
        Some(Self {
            axis: find(&[
                "orientation",
                "orient",
                "direction",
                "dir",
                "axis",
                "h/v",
                "horizontal",
                "ishorizontal",
            ])?,
            row: find(&["row", "y"])?,
            column: find(&["col", "column", "x"])?,
            name: find(&["car", "vehicle", "letter", "name", "label", "piece"])
                .or_else(|| find(&["id", "color", "colour"]))?,
            length: find(&["length", "len", "size"]),
        })
    }
}

pub(crate) fn axis(text: &str) -> Option<Axis> {
    match text.to_lowercase().as_str() {
        "h" | "hor" | "horiz" | "horizontal" | "across" | "flat" | "true" => Some(Axis::Flat),
        "v" | "ver" | "vert" | "vertical" | "down" | "upright" | "false" => Some(Axis::Upright),
        _ => None,
    }
}

/// The vehicles on a line with no header, such as `A00H` or `A,H,1,1,2`: each as its name, its
/// axis and then its numbers.
pub(crate) fn bare_records(text: &str) -> Option<Vec<Vec<String>>> {
    let record = |fields: Vec<String>| {
        let (numbers, words): (Vec<_>, Vec<_>) =
            fields.into_iter().partition(|it| number(it).is_some());
        let has_length = [numbers.first(), numbers.last()]
            .iter()
            .flatten()
            .any(|it| *it == "2" || *it == "3");
        let is_named = matches!(&words[..], [name, way] if name.len() == 1 && name != "." && axis(way).is_some());
        (is_named && (numbers.len() == 2 || numbers.len() == 3 && has_length))
            .then(|| [words, numbers].concat())
    };
    let spelled = |token: &str| record(token.chars().take(6).map(String::from).collect());
    let fields: Vec<String> = tokens(text).take(6).map(String::from).collect();
    let all: Option<Vec<_>> = tokens(text).map(spelled).collect();
    all.filter(|all| !all.is_empty())
        .or_else(|| Some(vec![record(fields)?]))
}

impl Table {
    pub(crate) fn read(&self) -> Result<Draft, Fault> {
        if self.records.is_empty() {
            return Err(invalid!("The table has a header but no vehicles."));
        }
        if let Some(header) = self.header {
            let told = self.told_side();
            let sides = told.map_or(USUAL_SIDE..=*SIDES.end(), |side| side..=side);
            let mut readings = sides.map(|side| self.lay_out(header, side));
            let first = readings
                .next()
                .unwrap_or_else(|| Err(invalid!("The lot has no size.")));
            return first.or_else(|fault| readings.find(Result::is_ok).unwrap_or(Err(fault)));
        }
        let places: &[_] = match self.records[0].1.len() {
            4 => &[(2, 3, None), (3, 2, None)],
            _ => &[
                (2, 3, Some(4)),
                (3, 2, Some(4)),
                (3, 4, Some(2)),
                (4, 3, Some(2)),
            ],
        };
        let reading = |&(row, column, length): &(usize, usize, Option<usize>)| {
            let header = Header {
                name: 0,
                axis: 1,
                row,
                column,
                length,
            };
            let mut draft = self
                .lay_out(header, self.told_side().unwrap_or(USUAL_SIDE))
                .ok()?;
            let order = if row < column {
                "row before its column"
            } else {
                "column before its row"
            };
            let note = format!("Each vehicle gives its {order}: no other reading is a lot.");
            draft.notes.push(Note::new(note));
            Some(draft)
        };
        let readings: Vec<Draft> = places.iter().filter_map(reading).collect();
        let mend = "Put a header such as car,orientation,col,row,length above the vehicles.";
        match readings.first() {
            Some(first) if readings.iter().all(|it| it.shape == first.shape) => Ok(first.clone()),
            Some(_) => Err(invalid!(
                "This list is ambiguous: each vehicle could give its row or its column first. {mend}"
            )),
            None => Err(invalid!(
                "These vehicles make no lot, with either the row or the column first. {mend}"
            )),
        }
    }

    /// A single number that counts the vehicles is no size.
    fn told_side(&self) -> Option<usize> {
        let side = usize::from(*self.size.first()?);
        let is_count = self.size.len() == 1 && side == self.records.len();
        (SIDES.contains(&side) && !is_count).then_some(side)
    }

    fn lay_out(&self, header: Header, side: usize) -> Result<Draft, Fault> {
        let vehicles = self
            .records
            .iter()
            .map(|(line, fields)| vehicle(header, *line, fields));
        let vehicles: Vec<Placed> = vehicles.collect::<Result<_, _>>()?;
        let first = usize::from(!vehicles.iter().any(|it| it.place.contains(&0)));
        let mut names = vec!["o"; side * side];
        for Placed {
            name,
            axis,
            place,
            length,
        } in vehicles
        {
            let shown = excerpt(name);
            if names.contains(&name) {
                return Err(invalid!("Vehicle {shown} is listed twice."));
            }
            for step in 0..length {
                let [row, column] = place.map(|it| it - first);
                let (row, column) = match axis {
                    Axis::Flat => (row, column + step),
                    Axis::Upright => (row + step, column),
                };
                if row >= side || column >= side {
                    return Err(invalid!(
                        "Vehicle {shown} sticks out of a {side}x{side} lot, counting from {first}."
                    ));
                }
                let other = std::mem::replace(&mut names[row * side + column], name);
                if other != "o" {
                    return Err(invalid!(
                        "Vehicle {shown} overlaps vehicle {}.",
                        excerpt(other)
                    ));
                }
            }
        }
        let mut notes = vec![Note::new(format!(
            "The table is read as a {side}x{side} lot, with rows and columns counted from {first}."
        ))];
        if header.length.is_none() {
            notes.push(Note::new(
                "No lengths are given, so O, P, Q and R are trucks, as on the cards.",
            ));
        }
        let shape = Shape::Lot(Sketch::new(side, &names, &mut notes)?);
        Ok(Draft {
            notes,
            ..shape.into()
        })
    }
}

fn vehicle(header: Header, line: u64, fields: &[String]) -> Result<Placed<'_>, Fault> {
    let field = |index: usize| fields.get(index).map_or("", String::as_str);
    let faulty = |index: usize, what: &str| {
        invalid!("{} on line {line} is not {what}.", excerpt(field(index)))
    };
    let count = |index, what| {
        number(field(index))
            .map(usize::from)
            .ok_or_else(|| faulty(index, what))
    };
    let name = field(header.name);
    if name.len() < 2
        && !name.starts_with(|it: char| it.is_ascii_uppercase() || it.is_ascii_digit())
    {
        return Err(faulty(header.name, "a vehicle's capital letter"));
    }
    let length = match header.length {
        Some(index) => count(index, "a length").and_then(|length| match length {
            2 | 3 => Ok(length),
            _ => Err(faulty(index, "a length of 2 or 3")),
        })?,
        None => 2 + usize::from(TRUCKS.contains(&name)),
    };
    Ok(Placed {
        name,
        axis: axis(field(header.axis)).ok_or_else(|| faulty(header.axis, "H or V"))?,
        place: [
            count(header.row, "a row")?,
            count(header.column, "a column")?,
        ],
        length,
    })
}
