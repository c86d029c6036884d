//! A grid of tokens as a lot whose starred car is yet to be chosen.

use sidle_protocol::Fault;
use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::{Axis, Colour, Lot, SIDES};

use crate::Note;
use crate::exit::Exit;
use crate::grid::{Borders, Grid};
use crate::words::number;

const EMPTY: [&str; 7] = ["o", ".", "-", "_", "..", "--", "__"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sketch {
    pub(crate) side: usize,
    /// As in the written form.
    pub(crate) squares: Vec<char>,
    pub(crate) numbers: Vec<(u8, char)>,
    pub(crate) colours: Vec<(char, Colour)>,
    pub(crate) exit: Option<Exit>,
    /// The starred car, where the text names it.
    pub(crate) car: Option<char>,
    /// Sidle's own written form stars `A` or `X`, wherever they stand.
    pub(crate) is_written_form: bool,
}

impl Sketch {
    pub(crate) fn of(lot: &Lot) -> Self {
        Self {
            side: lot.side(),
            squares: lot.to_string().chars().take(lot.side().pow(2)).collect(),
            numbers: Vec::new(),
            colours: Vec::from_iter(
                ('A'..='Z').filter_map(|it| Some((it, lot.chosen_colour(it)?))),
            ),
            exit: Some(Exit {
                edge: lot.exit(),
                lane: None,
            }),
            car: None,
            is_written_form: true,
        }
    }

    /// `names` holds `o`, `x` or a vehicle's name for each square.
    pub(crate) fn new(side: usize, names: &[&str], notes: &mut Vec<Note>) -> Result<Self, Fault> {
        let lettered = letter_names(names)?;
        let letter = |name: &&str| match lettered.iter().find(|it| it.0 == *name) {
            Some(&(_, letter)) => letter,
            None => name.chars().next().unwrap_or('o'),
        };
        let numbers = lettered.iter().filter_map(|it| Some((number(it.0)?, it.1)));
        let sketch = Self {
            side,
            squares: names.iter().map(letter).collect(),
            numbers: numbers.collect(),
            colours: Vec::new(),
            exit: None,
            car: None,
            is_written_form: false,
        };
        let short = |name: &str| number(name).map_or_else(|| excerpt(name), |it| it.to_string());
        let is_sound = |&it: &char| matches!(it, 'o' | 'x') || sketch.lie(it).is_some();
        if let Some(&faulty) = sketch.squares.iter().find(|it| !is_sound(it))
            && let Err(cause) = String::from_iter(&sketch.squares).parse::<Lot>()
        {
            let name = lettered
                .iter()
                .find(|it| it.1 == faulty)
                .map(|it| short(it.0));
            return Err(match name {
                Some(name) => invalid!("Vehicle {name} is not two or three squares in a line."),
                None => cause.into(),
            });
        }
        if !lettered.is_empty() {
            let pair = |it: &(&str, char)| format!("{} is {}", short(it.0), it.1);
            let pairs = Vec::from_iter(lettered.iter().map(pair)).join(", ");
            notes.push(Note::new(format!(
                "The vehicles are given letters: {pairs}."
            )));
        }
        Ok(sketch)
    }

    /// The way a vehicle lies and its row or column, if it is two or three squares in a line.
    pub(crate) fn lie(&self, letter: char) -> Option<(Axis, usize)> {
        let own = Vec::from_iter((0..self.squares.len()).filter(|&it| self.squares[it] == letter));
        let steps_by = |stride| own.windows(2).all(|pair| pair[1] - pair[0] == stride);
        if !letter.is_ascii_uppercase() || !(2..=3).contains(&own.len()) {
            None
        } else if steps_by(self.side) {
            Some((Axis::Upright, own[0] % self.side))
        } else {
            let fits = own[0] % self.side + own.len() <= self.side;
            (steps_by(1) && fits).then_some((Axis::Flat, own[0] / self.side))
        }
    }
}

/// Letters for the vehicles that have numbers or longer names: 1 is A and "red" is R, if they are free.
fn letter_names<'a>(names: &[&'a str]) -> Result<Vec<(&'a str, char)>, Fault> {
    let needs_one = |name: &&str| name.chars().count() > 1 || number(name).is_some();
    let mut others: Vec<&str> = names.iter().copied().filter(needs_one).collect();
    others.sort_by_key(|&name| (number(name) == Some(0), name != "red", number(name), name));
    others.dedup();
    let mut lettered: Vec<(&str, char)> = Vec::new();
    for name in others {
        let wished = match number(name) {
            Some(number @ 1..=26) => Some(char::from(b'A' + number - 1)),
            _ => name.eq_ignore_ascii_case("red").then_some('R'),
        };
        let is_free = |&letter: &char| {
            letter != 'X'
                && !names.contains(&letter.to_string().as_str())
                && lettered.iter().all(|it| it.1 != letter)
        };
        // A name that is only a name must not look like the starred car.
        let letter = wished
            .into_iter()
            .chain(('B'..='Z').filter(|it| !"PRZ".contains(*it)))
            .find(is_free);
        lettered.push((
            name,
            letter.ok_or_else(|| invalid!("The lot has too many vehicles."))?,
        ));
    }
    Ok(lettered)
}

pub(crate) fn read(grid: &Grid, borders: Borders, notes: &mut Vec<Note>) -> Result<Sketch, Fault> {
    let mut grid = grid.clone();
    grid.trim_exit();
    let has_marked_empties = grid.texts().any(|it| EMPTY.contains(&it) || it == "0");
    if has_marked_empties || !grid.texts().any(str::is_empty) {
        grid.drop_empty_cells();
    }
    let (width, height) = (grid.check_even()?, grid.rows.len());
    let count = width * height;
    let side = count.isqrt();
    if height > 1 && width != height {
        return Err(invalid!(
            "A lot is square, but this has {height} rows of {width}."
        ));
    }
    if side * side != count || !SIDES.contains(&side) {
        return Err(invalid!(
            "A jam board has 25, 36 or 49 squares, but this has {count}."
        ));
    }
    let count_of = |wanted: &str| grid.texts().filter(|&text| text == wanted).count();
    // Where something else marks the empty squares, programs number their cars from 0.
    let others: usize = EMPTY.into_iter().chain(["-1"]).map(count_of).sum();
    let zero_is_car = (2..=3).contains(&count_of("0")) && others > count_of("0");
    let numbers = Vec::from_iter(grid.texts().map(|it| number(it).map(|it| it.to_string())));
    let mut names = Vec::new();
    for (square, (text, number)) in grid.texts().zip(&numbers).enumerate() {
        names.push(match (text, number.as_deref()) {
            (_, Some("0")) if !zero_is_car => "o",
            (_, Some(number)) => number,
            ("-1", _) if zero_is_car || count_of("0") == 0 => "o",
            _ if text.is_empty() || EMPTY.contains(&text) => "o",
            _ if text.chars().count() == 1 => text,
            _ => {
                let (row, column) = (square / side + 1, square % side + 1);
                let shown = excerpt(text);
                return Err(invalid!(
                    "{shown} at row {row}, column {column} is not a vehicle, o or x."
                ));
            }
        });
    }
    if count_of("o") > 0 && count_of(".") > count_of("o") {
        notes.push(Note::new(
            "Each o is read as an empty square; a vehicle needs a capital.",
        ));
    }
    if count_of("X") == 0
        && names[2 * side..3 * side]
            .windows(2)
            .any(|pair| pair == ["x"; 2])
    {
        notes.push(Note::new(
            "Each x is read as a wall; the starred car needs a capital X.",
        ));
    }
    let is_written = |it: &str| it.bytes().all(|byte| byte.is_ascii_alphabetic()) && !it.is_empty();
    let is_one_word = height == 1 && grid.rows[0][count - 1].at - grid.rows[0][0].at == count - 1;
    let sketch = Sketch::new(side, &names, notes)?;
    if let Some(odd) = sketch.squares.iter().find(|it| !it.is_ascii_alphabetic()) {
        return Err(invalid!(
            "{} is not a vehicle, o or x.",
            excerpt(&odd.to_string())
        ));
    }
    // One line has no rows for an arrow to stand beside.
    let exit = grid.exit(borders)?;
    Ok(Sketch {
        exit: exit.map(|exit| Exit {
            lane: exit.lane.filter(|_| height > 1),
            ..exit
        }),
        is_written_form: is_one_word && grid.texts().all(is_written),
        ..sketch
    })
}
