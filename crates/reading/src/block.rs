//! Decides what a block of lines is, by which reading accounts for all of it.
//!
//! If none does, the block is cut at its plainest seam and each part is read in the same way. What
//! has no seam is refused once, as what it seemed to be, unless that is a list.

use std::collections::HashSet;

use crate::draft::{self, Draft, Shape};
use crate::grid::are_labels;
use crate::line::Line;
use crate::row::rows_of;
use crate::seams::{seams, trimmed};
use crate::sequence::{Kind, Piece};
use crate::table::is_header;
use crate::words::{is_digits, tokens};
use crate::{Refusal, one_line, table};

/// A size, a count and a title, or a size on two lines and a count.
const MOST_ABOVE: usize = 3;
/// The tallest board has a tile on each line.
const MOST_ROWS: usize = 100;
/// So few lines of four small numbers make a lot by chance.
const FEWEST_UNLIKE_LIST: usize = 4;
/// A 3x3 with a tile left out.
const FEWEST_SQUARES_MEANT: usize = 8;

pub(crate) fn read(lines: &[Line]) -> Vec<Piece> {
    let Some(lines) = trimmed(lines) else {
        return Vec::new();
    };
    let rows = Vec::from_iter(lines.iter().filter(|line| line.width() > 0));
    match (whole(lines, &rows), &rows[..]) {
        (Some(pieces), _) => pieces,
        (None, [line]) => vec![single(line)],
        (None, _) => match &seams(lines)[..] {
            [] => unread(lines, &rows),
            seams => {
                let ends = [&[0], seams, &[lines.len()]].concat();
                (ends.windows(2).flat_map(|it| read(&lines[it[0]..it[1]]))).collect()
            }
        },
    }
}

/// Whether the last board is whole as it stands, so that it need not wait for more rows.
pub(crate) fn seems_finished(lines: &[Line]) -> bool {
    let (Some(last), Some(piece)) = (lines.last(), read(lines).pop()) else {
        return lines.iter().all(Line::is_blank);
    };
    let awaits_frame = lines.iter().any(Line::is_border) && !last.is_border();
    match (&piece.draft, piece.kind) {
        (Ok(_), Kind::Grid | Kind::Table) if last.is_blank() => true,
        (Ok(draft), Kind::Grid) => draft.is_square() && !awaits_frame,
        (_, Kind::Line) => last.stands_alone() || last.width() >= FEWEST_SQUARES_MEANT,
        (_, kind) => kind == Kind::Words && !is_header(&last.text),
    }
}

/// The readings that account for every line, but for a few above and one below.
fn whole(lines: &[Line], rows: &[&Line]) -> Option<Vec<Piece>> {
    (rows.len() > 1 && rows.len() <= MOST_ROWS + MOST_ABOVE + 1).then_some(())?;
    let is_title = |it: &Line| it.is_prose || is_label(it) || is_capitals(it);
    let is_above = |it: &&&Line| is_title(it) && !is_header(&it.text) || it.figures().is_some();
    let most_above = rows.iter().take(MOST_ABOVE).take_while(is_above).count();
    let margins = (0..=1).flat_map(|below| (0..=most_above).map(move |above| (above, below)));
    let mut margins = margins.filter(|(above, below)| above + below + 1 < rows.len());
    margins.find_map(|(above, below)| {
        let (above, rest) = rows.split_at(above);
        let (core, below) = rest.split_at(rest.len() - below);
        let place = |row: &&Line| lines.iter().position(|it| std::ptr::eq(it, *row));
        let from = above.last().and_then(place).map_or(0, |it| it + 1);
        let to = below.first().and_then(place).unwrap_or(lines.len());
        let inside = Vec::from_iter(&lines[from..to]);
        let sizes = Vec::from_iter(above.iter().filter_map(|line| line.figures())).concat();
        let piece = (grid(&inside).filter(|it| it.draft.is_ok()))
            .or_else(|| vehicles(core, &sizes))
            .or_else(|| wrapped(&inside))?;
        // Leaving a line out must not turn a mistyped board into a smaller one.
        let is_square = piece.draft.as_ref().is_ok_and(Draft::is_square);
        let is_no_row = |it: &Line| is_label(it) || it.width() != core[0].width();
        let is_unframed = |it: &Line| is_square && !it.text.contains('|');
        let is_under = |it: &&Line| it.is_prose || is_unframed(it) && is_no_row(it);
        let is_over = |line: &&Line| match line.figures() {
            Some(figures) => piece.explains(&figures),
            None => line.is_prose || is_square,
        };
        (above.iter().all(is_over) && below.iter().all(is_under)).then_some(())?;
        let is_size = |line: &Line| line.figures().is_some() && !line.is_prose;
        let is_unread = |it: &Line| it.is_prose || !is_label(it) && !is_end_mark(&it.text);
        let above = above.iter().filter(|it| is_size(it)).map(|it| single(it));
        let below = below.iter().filter(|it| is_unread(it)).map(|it| single(it));
        Some(above.chain([piece]).chain(below).collect())
    })
}

fn piece(lines: &[&Line], kind: Kind, draft: Result<Draft, Refusal>) -> Piece {
    let mut drawn = lines.iter().filter(|it| !it.is_blank()).map(|it| it.number);
    let top = drawn.next().unwrap_or(0);
    let first = lines.iter().find(|line| line.is_row());
    Piece {
        lines: top..=drawn.next_back().unwrap_or(top),
        kind,
        ..Piece::on_line(first.map_or(top, |it| it.number), draft)
    }
}

fn single(line: &Line) -> Piece {
    let draft = one_line::read(&line.text);
    let is_board = draft.as_ref().is_ok_and(|it| it.size().is_some());
    let kind = match line.figures() {
        _ if is_board => Kind::Line,
        Some(figures) if !line.is_prose => Kind::Size(figures),
        _ if draft == Err(Refusal::OnlyMoves) && !line.is_heading => Kind::Words,
        _ if line.is_heading || line.is_labelled && line.width() < 4 => Kind::Heading,
        _ if line.is_prose || is_capitals(line) => Kind::Words,
        _ => Kind::Line,
    };
    let draft = draft.map_err(|refusal| match refusal {
        Refusal::OnlyMoves | Refusal::NotUtf8 => refusal,
        _ if line.is_prose => refusal!("rules-not-board"),
        _ => refusal,
    });
    let table = table::read(&[line], &[]).filter(|_| kind == Kind::Line && !is_board);
    Piece {
        text: line.text.clone(),
        ..piece(&[line], kind, table.filter(Result::is_ok).unwrap_or(draft))
    }
}

/// Dashes and empty cells may be a lot's empty row, or a rule, or a spreadsheet's margin.
fn layouts<'a>(lines: &[&'a Line]) -> Vec<Vec<&'a Line>> {
    let rows = Vec::from_iter(lines.iter().copied().filter(|it| !it.rows.is_empty()));
    let keeping = |rows: &[&'a Line], rules: bool, empties: bool| {
        let is_kept = |it: &&Line| it.is_row() || if it.width() == 0 { empties } else { rules };
        Vec::from_iter(rows.iter().copied().filter(is_kept))
    };
    let mut layouts = vec![
        keeping(&rows, false, false),
        keeping(&rows, true, false),
        keeping(&rows, false, true),
    ];
    if let [first, inner @ .., last] = &rows[..] {
        // Markdown wants a header, which is left empty above a board.
        let is_header = first.width() == 0 && first.text.contains('|');
        layouts.extend(is_header.then(|| keeping(&rows[1..], false, true)));
        layouts.extend((first.is_rule() && last.is_rule()).then(|| keeping(inner, true, false)));
    }
    layouts.dedup_by_key(|rows| Vec::from_iter(rows.iter().map(|it| it.number)));
    layouts
}

/// `None` if some line is more than a row.
fn grid(lines: &[&Line]) -> Option<Piece> {
    lines.iter().all(|it| it.rows.len() < 2).then_some(())?;
    let judge = |rows: &Vec<&Line>| {
        let (first, last) = (rows.first()?.number, rows.last()?.number);
        let above = &lines[..lines.partition_point(|it| it.number < first)];
        let below = &lines[lines.partition_point(|it| it.number <= last)..];
        let edge = above.last().and_then(|it| it.text.find('+'));
        let rows = Vec::from_iter(rows.iter().map(|line| line.row_within(edge)));
        Some(draft::read(&rows, [above, below]))
    };
    let drafts = Vec::from_iter(layouts(lines).iter().filter_map(judge));
    let tallest = (drafts.iter()).rfind(|it| matches!(it, Err(Refusal::NotSquare(..))));
    let read = drafts.iter().find(|it| it.is_ok());
    let draft = read.or(tallest).or(drafts.first())?;
    Some(piece(lines, Kind::Grid, draft.clone()))
}

fn vehicles(rows: &[&Line], sizes: &[u8]) -> Option<Piece> {
    let draft = table::read(rows, sizes)?;
    matches!(draft, Ok(_) | Err(Refusal::LotSize(_))).then_some(())?;
    let is_list = rows.iter().all(|line| one_line::read(&line.text).is_ok());
    let choice = is_list.then_some(refusal!("reading-table-or-list"));
    let draft = choice.map_or(draft, Err);
    (!is_list || rows.len() >= FEWEST_UNLIKE_LIST).then(|| piece(rows, Kind::Table, draft))
}

/// An array that a program broke wherever it ran out of room.
fn wrapped(lines: &[&Line]) -> Option<Piece> {
    let brackets =
        |text: &str| ["[({", "])}"].map(|all| text.matches(|it| all.contains(it)).count());
    let [opened, closed] = brackets(&lines.iter().find(|it| !it.is_blank())?.text);
    let text = Vec::from_iter(lines.iter().map(|line| line.text.as_str())).join(" ");
    (opened > closed && brackets(&text)[0] == brackets(&text)[1]).then_some(())?;
    let draft = draft::read(&rows_of(&text), [&[]; 2]).ok()?;
    Some(piece(lines, Kind::Grid, Ok(draft)))
}

/// What no reading accounts for, and has no seam.
fn unread(lines: &[Line], rows: &[&Line]) -> Vec<Piece> {
    let lines = Vec::from_iter(lines);
    let singles = Vec::from_iter(rows.iter().map(|line| single(line)));
    if seems_list(rows, &singles) {
        return singles;
    }
    let stack = layouts(&lines).into_iter().find_map(|rows| stacked(&rows));
    let table = || Some(piece(rows, Kind::Table, table::read(rows, &[])?));
    let one = || table().or_else(|| grid(&lines)).map(|it| vec![it]);
    stack.or_else(one).unwrap_or(singles)
}

fn seems_list(rows: &[&Line], singles: &[Piece]) -> bool {
    let is_board = |piece: &Piece| piece.draft.as_ref().is_ok_and(|it| it.size().is_some());
    let is_meant = |(line, piece): &(&&Line, &Piece)| {
        let is_number =
            matches!(piece.shape(), Some(Shape::Number(_))) && is_digits(line.text.trim());
        is_board(piece) || is_number || line.is_prose || line.width() >= FEWEST_SQUARES_MEANT
    };
    let meant = rows.iter().zip(singles).filter(is_meant).count();
    let is_square = rows.iter().all(|line| line.width() == rows.len());
    // Two rows of one grid share no tile.
    let all = Vec::from_iter(rows.iter().flat_map(|line| tokens(&line.text)));
    let is_distinct =
        all.len() > 2 * rows.len() && HashSet::<_>::from_iter(&all).len() * 4 > all.len() * 3;
    let is_grid = is_distinct && !rows[0].is_prose || is_square && !singles.iter().any(is_board);
    meant * 2 >= rows.len() && !is_grid && !table::seems_one(rows)
}

/// Square grids that touch.
fn stacked(rows: &[&Line]) -> Option<Vec<Piece>> {
    let (mut rest, mut pieces, mut is_cut_short) = (rows, Vec::new(), false);
    while let Some(first) = rest.first() {
        is_cut_short = first.width() > rest.len();
        let (own, later) = rest.split_at(first.width().max(3).min(rest.len()));
        pieces.push(grid(own)?);
        rest = later;
    }
    let read = pieces.iter().filter(|it| it.draft.is_ok()).count();
    (read > usize::from(is_cut_short)).then_some(pieces)
}

fn is_end_mark(text: &str) -> bool {
    text.trim().len() < 2 || text.trim() == "-1"
}

fn is_label(line: &Line) -> bool {
    line.width() > 2 && !line.text.contains('|') && are_labels(tokens(&line.text))
}

/// As a title in capitals is, and also a full row of a lot.
fn is_capitals(line: &Line) -> bool {
    let is_word = |it: &str| it.len() > 1 && crate::words::is_capital_word(it);
    tokens(&line.text).any(is_word) && tokens(&line.text).all(|it| is_word(it) || is_digits(it))
}
