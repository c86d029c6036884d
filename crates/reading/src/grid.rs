//! The ways in which some rows can be laid out as a grid of squares.

use sidle_protocol::rules::jam::{Edge, LOT_SIDES};

use crate::exit::{self, Exit};
use crate::line::Line;
use crate::row::{Cell, End, Row};
use crate::words::{is_word, number, squares};
use crate::{Note, Refusal};

#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    pub(crate) rows: Vec<Vec<Cell>>,
    marks: Vec<Exit>,
    pub(crate) notes: Vec<Note>,
}

/// The lines that are drawn just above and below some rows.
pub(crate) type Borders<'a> = [&'a [&'a Line]; 2];

impl Grid {
    /// The cells as their separators part them.
    pub(crate) fn new(rows: &[Row]) -> Self {
        let framed = [0, 1].map(|end| is_framed(rows, end));
        let mut grid = Self::default();
        for (lane, row) in (0..).map(Some).zip(rows) {
            let mut cells = row.cells.clone();
            for (end, edge) in [Edge::Left, Edge::Right].into_iter().enumerate() {
                match (row.ends[end], framed[end]) {
                    (End::Exit, _) | (End::Open, true) => grid.marks.push(Exit { edge, lane }),
                    // In a table with no outer bars, this one borders on an empty cell.
                    (End::Bar, false) => cells.insert(end * cells.len(), Cell::default()),
                    _ => {}
                }
            }
            (grid.marks).extend(row.edge.map(|edge| Exit { edge, lane: None }));
            grid.rows.push(cells);
        }
        grid
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().flatten().map(|cell| cell.text.as_str())
    }

    /// Every character as a square of its own, if some run together.
    pub(crate) fn spelled_out(&self) -> Option<Self> {
        let is_run = |text: &str| text.len() > 1 && number(text).is_none();
        self.texts().find(|it| squares(it) > 1 || is_run(it))?;
        Some(self.split(|text| text.split_inclusive(|_| true).collect()))
    }

    /// With hyphens between its tiles.
    pub(crate) fn unhyphenated(&self) -> Option<Self> {
        let is_joined = |text: &str| text.contains('-') && !text.split('-').any(str::is_empty);
        (self.texts().all(is_joined)).then(|| self.split(|text| text.split('-').collect()))
    }

    fn split(&self, parts: fn(&str) -> Vec<&str>) -> Self {
        let split = |cell: &Cell| {
            let within = |text: &str| text.as_ptr().addr() - cell.text.as_ptr().addr();
            let part = |text: &str| Cell::new(text, cell.at + within(text));
            Vec::from_iter(parts(&cell.text).into_iter().map(part))
        };
        let mut grid = self.clone();
        for row in &mut grid.rows {
            *row = row.iter().flat_map(split).collect();
        }
        grid
    }

    /// With the gap where one row leaves a space under the others' column.
    pub(crate) fn aligned(&self, rows: &[Row]) -> Option<Self> {
        let width = self.rows.iter().map(Vec::len).max()?;
        let short = self.rows.iter().position(|row| row.len() + 1 == width)?;
        let full = self.rows.iter().find(|row| row.len() == width)?;
        let overlap = |(one, other): (&Cell, &Cell)| {
            one.at < other.at + other.text.len() && other.at < one.at + one.text.len()
        };
        let lines_up = |row: &Vec<Cell>| row.len() < width || row.iter().zip(full).all(overlap);
        let own = &self.rows[short];
        let pairs = own.iter().zip(full);
        let gap = pairs.take_while(|&pair| overlap(pair)).count();
        // A row that simply stops may have lost any of its tiles.
        let inside = &rows[short].inside;
        let has_room = gap < own.len() || inside.at + inside.text.len() > full[gap].at;
        let fits = own[gap..].iter().zip(&full[gap + 1..]).all(overlap);
        (rows[short].is_spaced() && has_room && fits && self.rows.iter().all(lines_up)).then(|| {
            let mut grid = self.clone();
            grid.rows[short].insert(gap, Cell::default());
            grid.notes.push(note!(
                "reading-space-gap",
                row = short + 1,
                column = gap + 1
            ));
            grid
        })
    }

    /// A framed lot whose empty squares are spaces, measured off from the frame.
    pub(crate) fn measured(&self, rows: &[Row]) -> Option<Self> {
        let side = Some(rows.len()).filter(|side| LOT_SIDES.contains(side))?;
        let framed = &rows.iter().find(|row| row.ends == [End::Bar; 2])?.inside;
        let (start, width) = (framed.at, framed.text.len());
        let pitch = Some((width + 1) / side).filter(|pitch| (1..=4).contains(pitch))?;
        let drawn = self.spelled_out().unwrap_or_else(|| self.clone());
        let first = drawn.rows.iter().flatten().next()?.at.checked_sub(start)?;
        let margin = width.checked_sub((side - 1) * pitch + 1)? / 2;
        let margin = (margin..=margin + 1).find(|it| it % pitch == first % pitch)?;
        let is_square = |it: &&Cell| it.text != "K" || (start..start + width).contains(&it.at);
        let mut grid = self.clone();
        for (cells, row) in drawn.rows.iter().zip(&mut grid.rows) {
            let empty = |column| Cell::new(".", start + margin + column * pitch);
            *row = (0..side).map(empty).collect();
            for cell in cells.iter().filter(is_square) {
                *row.iter_mut().find(|square| square.at == cell.at)? = cell.clone();
            }
        }
        ((width + 1) % side < 4 && rows.iter().all(|row| row.is_spaced())).then_some(grid)
    }

    /// Without a heading over each column, a label before each row, or both.
    pub(crate) fn without_labels(&self, top: bool, left: bool) -> Option<Self> {
        let mut grid = self.clone();
        if top {
            let is_empty = |row: &Vec<Cell>| row.iter().all(|cell| cell.text.is_empty());
            // With an empty row at each end, there is no telling which belongs to the lot.
            (!is_empty(&grid.rows[0]) || !grid.rows.last().is_some_and(is_empty)).then_some(())?;
            let headings = grid.rows.remove(0);
            let headings = headings.iter().map(|cell| cell.text.as_str());
            are_labels(headings.filter(|text| !text.is_empty() && !is_word(text))).then_some(())?;
            for exit in &mut grid.marks {
                exit.lane = exit.lane.and_then(|lane| lane.checked_sub(1));
            }
            // Headings stand outside the frame, and make no break in it.
            (grid.marks).retain(|it| it.lane.is_some() || self.marks.contains(it));
        }
        if left {
            let first = |row: &mut Vec<Cell>| (!row.is_empty()).then(|| row.remove(0).text);
            let labels: Vec<String> = grid.rows.iter_mut().map(first).collect::<Option<_>>()?;
            let are_names = labels.iter().all(|it| it.is_empty() || is_word(it));
            (are_names || are_labels(labels.iter().map(String::as_str))).then_some(())?;
        }
        grid.notes
            .extend(top.then_some(note!("reading-top-labels")));
        grid.notes
            .extend(left.then_some(note!("reading-left-labels")));
        (grid.rows.len() > 2).then_some(grid)
    }

    /// Takes away a `K` or an arrow's shaft that makes one row of a lot too long.
    pub(crate) fn trim_exit(&mut self) {
        let side = self.rows.len();
        for (lane, row) in (0..).map(Some).zip(&mut self.rows) {
            for edge in [Edge::Right, Edge::Left] {
                let is_marked = self.marks.contains(&Exit { edge, lane });
                loop {
                    let mut filled = (0..row.len()).filter(|&it| !row[it].text.is_empty());
                    let is_long = side > 1 && filled.clone().count() > side;
                    let ends = [filled.clone().next(), filled.next_back()];
                    let Some(end) = ends[usize::from(edge == Edge::Right)].filter(|_| is_long)
                    else {
                        break;
                    };
                    // Two of them side by side are a car.
                    let is_k = |place: usize| row[place].text == "K";
                    let is_car = edge == Edge::Right && is_k(0) && !is_k(1) && is_k(end - 1);
                    match row[end].text.as_str() {
                        "K" if !is_car => self.marks.push(Exit { edge, lane }),
                        "-" if is_marked => {}
                        _ => break,
                    }
                    row[end].text.clear();
                }
            }
        }
    }

    pub(crate) fn exit(&self, borders: Borders) -> Result<Option<Exit>, Refusal> {
        let mut marks = self.marks.clone();
        for (edge, lines) in [Edge::Top, Edge::Bottom].into_iter().zip(borders) {
            for line in lines {
                let lane = exit::marked_column(&line.text, &self.rows[0]);
                marks.extend(lane.map(|_| Exit { edge, lane }));
            }
        }
        exit::agreed(&marks)
    }

    pub(crate) fn drop_empty_cells(&mut self) {
        for row in &mut self.rows {
            row.retain(|cell| !cell.text.is_empty());
        }
    }

    /// Drops the rows and columns that hold nothing.
    pub(crate) fn drop_padding(&mut self) {
        (self.rows).retain(|row| row.iter().any(|cell| !cell.text.is_empty()));
        let mut is_used = vec![false; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for (column, cell) in self.rows.iter().flat_map(|row| row.iter().enumerate()) {
            is_used[column] |= !cell.text.is_empty();
        }
        for row in &mut self.rows {
            let mut is_used = is_used.iter();
            row.retain(|_| is_used.next() == Some(&true));
        }
    }

    pub(crate) fn check_even(&self) -> Result<usize, Refusal> {
        let width = self.rows.first().map_or(0, Vec::len);
        let mut rows = (1..).zip(self.rows.iter().map(Vec::len));
        match rows.find(|&(_, found)| found != width) {
            Some((row, found)) => Err(refusal!("rules-ragged", width, row, count = found)),
            None => Ok(width),
        }
    }
}

fn is_framed(rows: &[Row], end: usize) -> bool {
    let bars = rows.iter().filter(|row| row.ends[end] != End::Open).count();
    bars * 2 > rows.len()
}

/// Whether these count up from 0, 1, A or a.
pub(crate) fn are_labels<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    let counts_from = |first: u8, is_label: fn(&str, u8) -> bool| {
        let mut labels = texts.clone().zip(first..=u8::MAX);
        labels.all(|(text, label)| is_label(text, label))
    };
    let is_number = |text: &str, label| number(text) == Some(label);
    let is_letter = |text: &str, label| text.as_bytes().eq_ignore_ascii_case(&[label]);
    counts_from(0, is_number) || counts_from(1, is_number) || counts_from(b'a', is_letter)
}
