//! A grid of tokens as a lot whose starred car is yet to be chosen.

use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::{Axis, Colour, LOT_SIDES, Lot};
use sidle_words::{Text, text};

use crate::exit::Exit;
use crate::grid::{Borders, Grid};
use crate::words::number;
use crate::{Note, Refusal};

const EMPTY: [&str; 7] = [".", "-", "_", "..", "--", "__", "*"];
/// In place of a name, for a square that no vehicle has.
const WALL: &str = "";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    pub(crate) side: usize,
    /// As in the written form.
    pub(crate) squares: Vec<char>,
    pub(crate) numbers: Vec<(u8, char)>,
    pub(crate) colours: Vec<(char, Colour)>,
    pub(crate) exit: Option<Exit>,
    /// The starred car, where the text names it.
    pub(crate) car: Option<char>,
    /// The first vehicle of a table.
    pub(crate) first: Option<char>,
    /// Sidle's own written form stars `A` or `X`, wherever they stand.
    pub(crate) is_written_form: bool,
}

impl Sketch {
    pub(crate) fn of(lot: &Lot) -> Self {
        let colour = |letter| Some((letter, lot.chosen_colour(letter)?));
        let (edge, lane) = (lot.exit(), None);
        Self {
            side: lot.side(),
            squares: lot.to_string().chars().take(lot.side().pow(2)).collect(),
            colours: ('A'..='Z').filter_map(colour).collect(),
            exit: Some(Exit { edge, lane }),
            is_written_form: true,
            ..Self::default()
        }
    }

    /// `names` holds a vehicle's name, [`WALL`] or nothing for each square.
    pub(crate) fn new(
        side: usize,
        names: &[Option<&str>],
        notes: &mut Vec<Note>,
    ) -> Result<Self, Refusal> {
        let lettered = letter_names(names)?;
        let letter = |name: &Option<&str>| match lettered.iter().find(|it| Some(it.0) == *name) {
            Some(&(_, letter)) => letter,
            None => name.map_or('o', |_| 'x'),
        };
        let numbered = |&(name, letter): &(&str, char)| Some((number(name)?, letter));
        let sketch = Self {
            side,
            squares: names.iter().map(letter).collect(),
            numbers: lettered.iter().filter_map(numbered).collect(),
            ..Self::default()
        };
        let short = |name: &str| number(name).map_or_else(|| excerpt(name), |it| it.to_string());
        if let Some(&(name, _)) = lettered.iter().find(|it| sketch.lie(it.1).is_none()) {
            // The rules say more of it, but know it only by its letter.
            let cause = String::from_iter(&sketch.squares).parse::<Lot>().err();
            let cause = cause.filter(|_| lettered.iter().all(|it| it.0 == it.1.to_string()));
            return Err(cause.map_or(
                refusal!("reading-misshapen", name = short(name)),
                Refusal::from,
            ));
        }
        let is_renamed = |it: &&(&str, char)| !it.0.eq_ignore_ascii_case(&it.1.to_string());
        let renamed = lettered.iter().filter(is_renamed);
        let pairs = Vec::from_iter(
            renamed.map(|it| text!("reading-is", name = short(it.0), letter = it.1)),
        );
        notes.extend(
            (!pairs.is_empty()).then(|| note!("reading-lettered", pairs = Text::Series(pairs))),
        );
        Ok(sketch)
    }

    /// The same for two readings that differ only in their names.
    pub(crate) fn shape(&self) -> Vec<Option<usize>> {
        let first = |letter| self.squares.iter().position(|it| it == letter);
        self.squares.iter().map(first).collect()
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

/// A letter for each vehicle: its own capital, or else A for 1 and R for "red", if those are free.
fn letter_names<'a>(names: &[Option<&'a str>]) -> Result<Vec<(&'a str, char)>, Refusal> {
    let wish = |name: &str| match (number(name), name.parse::<char>()) {
        (_, Ok(letter @ 'A'..='Z')) => (0, Some(letter)),
        (_, Ok(letter @ 'a'..='z')) => (1, Some(letter.to_ascii_uppercase())),
        _ if name.eq_ignore_ascii_case("red") => (2, Some('R')),
        (Some(number @ 1..=23), _) => (3, Some(char::from(b'A' + number - 1))),
        _ => (4, None),
    };
    let mut names = Vec::from_iter(names.iter().flatten().copied().filter(|&it| it != WALL));
    names.sort_by_key(|&name| (wish(name), number(name), name));
    names.dedup();
    let mut lettered: Vec<(&str, char)> = Vec::new();
    for name in names {
        // A name that is only a name must not look like the starred car.
        let spare = ('B'..='Z').filter(|it| !"PRXZ".contains(*it));
        let mut letters = wish(name).1.into_iter().chain(spare);
        let letter = letters.find(|&letter| lettered.iter().all(|it| it.1 != letter));
        lettered.push((name, letter.ok_or_else(|| refusal!("reading-crowded"))?));
    }
    Ok(lettered)
}

pub(crate) fn read(grid: &Grid, frame: Borders, notes: &mut Vec<Note>) -> Result<Sketch, Refusal> {
    let mut grid = grid.clone();
    grid.trim_exit();
    let is_mark = |it: &str| EMPTY.contains(&it) || it == "0" || it == "o";
    if grid.texts().any(is_mark) || !grid.texts().any(str::is_empty) {
        grid.drop_empty_cells();
    }
    let (width, height) = (grid.check_even()?, grid.rows.len());
    let plain = |text: &str| number(text).map_or(text.into(), |it| it.to_string());
    let plain = Vec::from_iter(grid.texts().map(plain));
    let names = names(&plain, notes);
    let side = names.len().isqrt();
    if height > 1 && is_klotski(&names, width) {
        return Err(Refusal::Klotski);
    } else if height > 1 && width != height {
        return Err(Refusal::NotSquare(width, height));
    } else if side * side != names.len() {
        return Err(refusal!("rules-lot-count", count = names.len()));
    } else if !LOT_SIDES.contains(&side) {
        return Err(Refusal::LotSize(side));
    }
    let mut sketch = Sketch::new(side, &names, notes)?;
    let third_row = String::from_iter(&sketch.squares[2 * side..3 * side]);
    notes.extend(
        (third_row.contains("xx") && sketch.lie('X').is_none()).then_some(note!("reading-x-wall")),
    );
    let is_written = |it: &str| matches!(it.as_bytes(), [b'A'..=b'Z' | b'o' | b'x']);
    let is_one_word = height == 1 && grid.rows[0][width - 1].at - grid.rows[0][0].at == width - 1;
    sketch.is_written_form = is_one_word && grid.texts().all(is_written);
    // One line has no rows for an arrow to stand beside.
    let beside = |Exit { edge, lane }| Exit {
        edge,
        lane: lane.filter(|_| height > 1),
    };
    sketch.exit = grid.exit(frame)?.map(beside);
    Ok(sketch)
}

/// Tells the vehicles from the marks for an empty square or a wall. `o`, `x` and `0` can be either.
fn names<'a>(texts: &'a [String], notes: &mut Vec<Note>) -> Vec<Option<&'a str>> {
    let count = |wanted: &str| texts.iter().filter(|&text| text == wanted).count();
    let marks: usize = EMPTY.into_iter().chain(["", "-1"]).map(count).sum();
    let is_run = |name: &str| (2..=3).contains(&count(name));
    let is_lower = |it: &String| it.starts_with(char::is_lowercase) && it != "o" && it != "x";
    let has_lower_case = texts.iter().any(is_lower);
    let has_star = ["A", "X", "R", "P", "Z"].map(count) != [0; 5];
    let x_is_car = is_run("x") && count("X") == 0 && (has_lower_case || !has_star && marks > 0);
    let o_is_car = is_run("o") && has_lower_case && marks + count("0") > 0;
    // Where something else marks the empty squares, programs number their cars from 0.
    let zero_is_car = is_run("0") && marks > count("0");
    notes.extend(
        (!o_is_car && (1..count(".")).contains(&count("o"))).then_some(note!("reading-o-empty")),
    );
    let name = |text: &'a String| match text.as_str() {
        "x" if !x_is_car => Some(WALL),
        "o" if !o_is_car => None,
        "0" if !zero_is_car => None,
        "-1" if zero_is_car || count("0") == 0 => None,
        text => Some(text).filter(|it| !it.is_empty() && !EMPTY.contains(it)),
    };
    texts.iter().map(name).collect()
}

fn is_klotski(names: &[Option<&str>], width: usize) -> bool {
    let size = |name| names.iter().filter(|&it| it == name).count();
    let blocks = (0..names.len()).filter(|&it| names[it].is_some_and(|it| it != WALL));
    let goes_on = |at: usize, by: usize| names.get(at + by) == Some(&names[at]);
    let is_square = |at: usize| [1, width, width + 1].map(|by| goes_on(at, by)) == [true; 3];
    let is_block = |at: usize| at % width + 1 < width && size(&names[at]) == 4 && is_square(at);
    let singles = blocks.clone().filter(|&it| size(&names[it]) == 1).count();
    let is_joined = |&it: &usize| goes_on(it, 1) || goes_on(it, width);
    let joins = blocks.clone().filter(is_joined).count();
    // One stray letter is more likely a slip.
    let has_singles = (3..=joins).contains(&singles);
    blocks.clone().any(is_block) || has_singles && 2 * (singles + joins) >= blocks.count()
}
