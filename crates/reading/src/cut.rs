//! Cuts a run of rows into boards. Blank lines are only a hint: a grid may be double-spaced, and
//! two grids may touch.

use sidle_protocol::Fault;
use sidle_protocol::rules::{jam, tiles};

use crate::draft::{self, Draft};
use crate::grid::Borders;
use crate::one_line;
use crate::row::{End, Row};
use crate::sequence::Piece;
use crate::words::{is_capital_word, is_digits, is_word, number};

/// A board with one tile to a line, after its size.
const LOOKAHEAD: usize = *tiles::SIDES.end() * *tiles::SIDES.end() + 4;
const MOST_WAITING: usize = 1024;
/// More blank lines and borders than this in a row say nothing new.
const LONGEST_BREAK: usize = 4;

pub(crate) enum Part {
    Blank,
    Border(String),
    Row(Row, String),
}

/// The lines that wait for enough of their neighbours to arrive.
#[derive(Default)]
pub(crate) struct Block(Vec<(u64, Part)>);

struct Placed<'a> {
    /// Its place in the block.
    index: usize,
    line: u64,
    row: &'a Row,
    text: &'a str,
    above: Vec<String>,
    below: Vec<String>,
    /// How strongly it is parted from the row before.
    distance: usize,
}

impl Block {
    pub(crate) fn push(&mut self, line: u64, part: Part) -> Vec<Piece> {
        let is_row = |part: &Part| matches!(part, Part::Row(..));
        let start = self.0.len().saturating_sub(LONGEST_BREAK);
        if !is_row(&part)
            && self.0[start..].iter().filter(|it| !is_row(&it.1)).count() == LONGEST_BREAK
        {
            self.0.remove(start + LONGEST_BREAK / 2);
        }
        self.0.push((line, part));
        if self.0.len() < MOST_WAITING {
            return Vec::new();
        }
        let mut pieces = self.cut(LOOKAHEAD);
        if self.0.len() > MOST_WAITING * 3 / 4 {
            pieces.extend(self.finish());
        }
        pieces
    }

    pub(crate) fn finish(&mut self) -> Vec<Piece> {
        self.cut(0)
    }

    /// Whether the last board is whole as it stands, so that it need not wait for more rows.
    pub(crate) fn seems_finished(&self) -> bool {
        let rows = self.rows();
        let mut rest = &rows[..];
        while !rest.is_empty() {
            let (count, piece) = next_piece(rest);
            rest = &rest[count..];
            if rest.is_empty() {
                let is_long = count == 1 && rows[rows.len() - 1].row.squares() >= 8;
                let last = self.0.last().map(|it| &it.1);
                let awaits_frame = !rows[rows.len() - count].above.is_empty()
                    && matches!(last, Some(Part::Row(..)));
                let is_square = piece.draft.as_ref().is_ok_and(Draft::is_square) && !awaits_frame;
                let is_closed = piece.draft.is_ok() && matches!(last, Some(Part::Blank));
                return is_square || is_long && rows.len() == 1 || is_closed;
            }
        }
        self.0.iter().all(|it| matches!(it.1, Part::Blank))
    }

    fn cut(&mut self, kept: usize) -> Vec<Piece> {
        let rows = self.rows();
        let (mut rest, mut pieces) = (&rows[..], Vec::new());
        while rest.len() > kept {
            let (count, piece) = next_piece(rest);
            rest = &rest[count..];
            pieces.push(piece);
        }
        let used = rest
            .first()
            .map_or(self.0.len(), |next| next.index - next.above.len());
        self.0.drain(..used);
        pieces
    }

    fn rows(&self) -> Vec<Placed<'_>> {
        let all = self.0.iter().filter_map(|(_, part)| match part {
            Part::Row(row, _) => Some(row),
            _ => None,
        });
        // A row of dashes or of empty cells belongs to a lot that writes its empty squares so.
        let is_dashes =
            |row: &Row, dash: char| row.filled().all(|it| it.chars().all(|it| it == dash));
        let lots: Vec<&Row> = all.filter(|row| is_of_lot(row)).collect();
        let uses = |marks: &[char]| {
            lots.iter()
                .any(|row| row.filled().any(|it| it.contains(marks)))
        };
        let marks_empties =
            uses(&['.', 'o', '-', '_']) || lots.iter().any(|row| row.filled().any(|it| it == "0"));
        let dashes = ['-', '_'].map(|dash| (dash, uses(&[dash])));
        let (mut rows, mut borders, mut distance) = (Vec::<Placed>::new(), Vec::new(), 0);
        let mut touches_row = false;
        for (index, (line, part)) in self.0.iter().enumerate() {
            let border = match part {
                Part::Blank => None,
                Part::Border(text) => Some(text),
                Part::Row(row, text)
                    if row.squares() == 0
                        && (marks_empties || lots.is_empty() || self.heads_table(index)) =>
                {
                    Some(text).filter(|it| it.contains('|'))
                }
                Part::Row(row, text)
                    if row.squares() > 2
                        && dashes
                            .iter()
                            .any(|&(dash, used)| !used && is_dashes(row, dash)) =>
                {
                    Some(text)
                }
                Part::Row(row, text) => {
                    let (above, distance) =
                        (std::mem::take(&mut borders), std::mem::take(&mut distance));
                    rows.push(Placed {
                        index,
                        line: *line,
                        row,
                        text,
                        above,
                        below: Vec::new(),
                        distance,
                    });
                    touches_row = true;
                    continue;
                }
            };
            match (border, rows.last_mut()) {
                (None, _) => (borders, touches_row, distance) = (Vec::new(), false, distance + 2),
                // Of two frames that touch, the second belongs to the next board.
                (Some(text), Some(last))
                    if touches_row
                        && (size_in(last.row).is_none() || last.row.ends[0] != End::Open)
                        && !(text.contains('+')
                            && last.below.iter().any(|it| it.contains('+'))) =>
                {
                    last.below.push(text.clone());
                    distance += 1;
                }
                (Some(text), _) => {
                    borders.push(text.clone());
                    (touches_row, distance) = (false, distance + 1);
                }
            }
        }
        rows
    }

    /// Markdown wants a header, which is left empty above a board.
    fn heads_table(&self, index: usize) -> bool {
        let is_first = index == 0 || matches!(self.0[index - 1].1, Part::Blank);
        let next = self.0.get(index + 1).map(|it| &it.1);
        is_first
            && matches!(next, Some(Part::Border(text) | Part::Row(_, text)) if text.contains("|-") || text.contains("| -") || text.contains(":-"))
    }
}

/// Whether the row has a vehicle: a capital, or a number twice over.
fn is_of_lot(row: &Row) -> bool {
    let cells: Vec<&str> = row.filled().collect();
    let is_wide = row.cells.len().max(row.inside.text.len()) >= *jam::SIDES.start();
    let has_twins = cells
        .windows(2)
        .any(|pair| pair[0] == pair[1] && number(pair[0]).is_some());
    let has_run = |it: &&str| {
        it.len() >= *jam::SIDES.start()
            && it.contains(['-', '_'])
            && it.contains(char::is_alphanumeric)
    };
    let has_capital = |it: &&str| {
        it.contains(|it: char| it.is_ascii_uppercase()) && !is_word(it) && !it.starts_with('#')
    };
    let is_roomy = row.is_spaced() || row.cells.len() >= *jam::SIDES.start();
    is_wide && is_roomy && (has_twins || cells.iter().any(|it| has_capital(it) || has_run(it)))
}

fn next_piece(rows: &[Placed]) -> (usize, Piece) {
    let rows = &rows[..rows.len().min(LOOKAHEAD)];
    let (count, draft) = match (!is_listed(rows)).then(|| grid_at(rows)).flatten() {
        Some((count, draft)) => (count, Ok(draft)),
        None => match if is_listed(rows) || is_preamble(rows) {
            1
        } else {
            extent(rows)
        } {
            1 => (1, one_line::read(rows[0].text)),
            count => (count, judge(&rows[..count])),
        },
    };
    let (first, last) = (&rows[0], &rows[count - 1]);
    let piece = Piece {
        first: first.line,
        lines: first.line.saturating_sub(first.above.len() as u64)
            ..=last.line + last.below.len() as u64,
        is_grid: count > 1,
        size: size_in(first.row).filter(|_| count == 1),
        is_word: count == 1 && is_heading(first.row),
        draft,
    };
    (count, piece)
}

fn judge(rows: &[Placed]) -> Result<Draft, Fault> {
    let borders = Borders {
        above: &rows[0].above,
        below: &rows[rows.len() - 1].below,
    };
    draft::read(&Vec::from_iter(rows.iter().map(|it| it.row)), borders)
}

/// How many rows there are before a wider break than those between them.
fn paragraph(rows: &[Placed]) -> usize {
    let mut narrowest = usize::MAX;
    let is_inside = |row: &&Placed| {
        narrowest = narrowest.min(row.distance);
        row.distance == narrowest
    };
    1 + rows[1..].iter().take_while(is_inside).count()
}

/// The tallest board that starts on the first row.
fn grid_at(rows: &[Placed]) -> Option<(usize, Draft)> {
    let tallest = *tiles::SIDES.end().max(jam::SIDES.end()) + 1;
    let together = paragraph(rows);
    let counts = (2..=rows.len())
        .rev()
        .filter(|&count| count <= tallest || count == together);
    counts.into_iter().find_map(|count| {
        let next = rows.get(count);
        let is_parted =
            next.is_none_or(|next| rows[1..count].iter().any(|it| it.distance < next.distance));
        // The top of a board whose last row is mistyped can look like a smaller board.
        let leaves_scrap = next.is_some_and(|next| {
            next.row.squares() == rows[count - 1].row.squares()
                && together.saturating_sub(count) + 1 < count
        });
        if !is_parted
            && (leaves_scrap
                || count > rows[1].row.cells.len().max(rows[1].row.inside.text.len()) + 1)
        {
            return None;
        }
        let draft = judge(&rows[..count]).ok()?;
        (is_parted || draft.is_square()).then_some((count, draft))
    })
}

/// Whether the first row is a board of its own in a list. Two rows of one grid share no tile.
fn is_listed(rows: &[Placed]) -> bool {
    let [first, second, ..] = rows else {
        return true;
    };
    let is_whole = first.row.squares() >= 9 && first.row.filled().count() < 4;
    let Some(mut own) = first.row.numbers().or_else(|| {
        let numbers: Vec<u8> = first.row.filled().filter_map(number).collect();
        (numbers.len() >= 7).then_some(numbers)
    }) else {
        return is_whole && one_line::read(first.text).is_ok();
    };
    let count = own.len();
    own.sort_unstable();
    own.dedup();
    let shared = own
        .iter()
        .filter(|&&tile| second.row.filled().any(|it| number(it) == Some(tile)));
    // A lot's rows repeat their numbers, and so may a row of headings.
    let could_be_list = count == 4 && second.row.squares() == 4 && own.iter().all(|&it| it <= 4)
        || count > *jam::SIDES.end();
    is_whole
        || could_be_list
            && shared.count() * 2 > own.len()
            && !(count == 4 && grid_at(rows).is_some())
}

fn size_in(row: &Row) -> Option<Vec<u8>> {
    let figures = row.filled().skip_while(|it| is_word(it));
    let numbers: Vec<u8> = figures
        .map(|it| number(it).filter(|&it| it < 100))
        .collect::<Option<_>>()?;
    (1..=2).contains(&numbers.len()).then_some(numbers)
}

fn is_heading(row: &Row) -> bool {
    row.filled().any(is_capital_word)
        && row
            .filled()
            .all(|it| it.len() > 1 && is_capital_word(it) || is_digits(it) || is_word(it))
}

/// Whether the first row is a size, a count or a title.
fn is_preamble(rows: &[Placed]) -> bool {
    const MOST_PREAMBLES: usize = 3;
    let after = || grid_at(&rows[1..]).and_then(|(_, draft)| draft.size());
    match size_in(rows[0].row).as_deref() {
        Some([_]) => rows.iter().take_while(|it| it.row.squares() <= 2).count() <= MOST_PREAMBLES,
        Some(&[one, other]) if one == other => one > 1,
        Some(&[one, other]) => {
            let told = [usize::from(one), usize::from(other)];
            after()
                .is_some_and(|[width, height]| told == [width, height] || told == [height, width])
        }
        _ => is_heading(rows[0].row) && after().is_some(),
    }
}

/// How many rows a board that can't be read takes with it.
fn extent(rows: &[Placed]) -> usize {
    let width = rows[0].row.squares();
    let together = paragraph(rows);
    let is_number = |it: &Placed| it.row.filled().count() == 1 && it.row.filled().all(is_digits);
    if width > 3
        && is_number(&rows[0])
        && rows[..together]
            .iter()
            .take_while(|it| is_number(it))
            .count()
            + 1
            < width
    {
        return 1;
    }
    let starts_board = |&index: &usize| {
        let (next, rest) = (rows[index].row.squares(), &rows[index..]);
        let is_apart = rows[index].distance > rest.get(1).map_or(0, |it| it.distance).max(1);
        let could_start = index + 1 >= width || next.abs_diff(width) > 1 || is_apart;
        let is_whole = next >= 8 && next > width + 1
            || next == 9 && is_listed(rest) && one_line::read(rows[index].text).is_ok();
        is_whole
            || could_start && rest.len() > 1 && grid_at(rest).is_some_and(|(_, it)| it.is_square())
    };
    let longest = if width > 2 && together >= 2 * width {
        width
    } else {
        together
    };
    let end = (1..longest).filter(|_| width > 1).find(starts_board);
    end.unwrap_or(longest)
}
