//! A board that stands on one line, alone or among other fields.

use sidle_protocol::rules::tiles::{Board, Goal, SIDES};
use sidle_protocol::rules::{excerpt, jam};
use sidle_protocol::{Fault, Pasted};

use crate::draft::{self, Draft, Shape};
use crate::grid::Borders;
use crate::row::rows_of;
use crate::words::{could_be_board, is_digits, is_square, is_word, number, tokens};
use crate::{Note, moves, records};

pub(crate) fn not_a_board() -> Fault {
    invalid!(
        "This is not a board. Tiles look like 1 2 3/4 5 6/7 8 0, and a jam is 25, 36 or 49 letters."
    )
}

pub(crate) fn only_moves() -> Fault {
    invalid!("This is a list of moves, not a board. Moves need the board that they start from.")
}

pub(crate) fn read(text: &str) -> Result<Draft, Fault> {
    if let Ok(board) = text.parse::<Board>() {
        return Ok(Shape::Tiles(board).into());
    }
    let before_goal = pattern!(r#"(?i)[\s,;]"?goal[_ ]?(?:state|board)?"?(?:\s*[:=]|\s)"#);
    let Some(found) = before_goal.find(text) else {
        return without_goal(text);
    };
    let mut draft = without_goal(&text[..found.start()])?;
    if let Shape::Tiles(board) = &mut draft.shape {
        *board = board.toward(&goal(&text[found.end()..])?)?;
    }
    Ok(draft)
}

pub(crate) fn named_goal(text: &str) -> Option<Goal> {
    let name = text
        .trim_matches([' ', '\t', '"', '.', ',', ';'])
        .to_lowercase();
    let name = if name == "spiral" { "snail" } else { &name };
    Goal::NAMED
        .into_iter()
        .find(|goal| goal.to_string() == name)
}

pub(crate) fn goal(text: &str) -> Result<Goal, Fault> {
    match named_goal(text) {
        Some(goal) => Ok(goal),
        None if text.contains(|it: char| it.is_ascii_digit()) => as_goal(without_goal(text)),
        None => Ok(text.parse()?),
    }
}

pub(crate) fn as_goal(draft: Result<Draft, Fault>) -> Result<Goal, Fault> {
    match draft.map(|draft| draft.shape) {
        Ok(Shape::Tiles(board)) => Ok(Goal::Board(board.without_goal())),
        Ok(_) => Err(invalid!("The goal is not a board of tiles.")),
        Err(fault) => Err(invalid!("The goal can't be read. {fault}")),
    }
}

fn without_goal(text: &str) -> Result<Draft, Fault> {
    let bare = text.trim_matches([' ', '\t', '"', ',', ';']);
    if let Some(id) = pattern!(r"^(\d+) ?[xX] ?(\d+) ?:( ?)(.*)$").captures(bare) {
        let size = [&id[1], &id[2]].map(|it| it.parse().unwrap_or(0));
        // Tatham's other games have IDs of this shape, with no gap.
        return bare
            .parse()
            .map(|board| Shape::Tiles(board).into())
            .or_else(|cause| {
                let is_titled = |draft: &Draft| draft.size() == Some(size) && !id[3].is_empty();
                squares(&id[4])
                    .ok()
                    .filter(is_titled)
                    .ok_or(Fault::from(cause))
            });
    }
    if is_digits(bare) {
        return match (squares(bare), bare.parse::<Pasted>()) {
            (Ok(draft), _) if draft.is_square() => Ok(Draft {
                number: bare.parse().ok(),
                ..draft
            }),
            (_, Ok(Pasted::Number(seed))) => Ok(Shape::Number(seed).into()),
            (Err(fault), _) if bare.len() >= jam::SIDES.start().pow(2) => Err(fault),
            (_, number) => Err(number.err().unwrap_or_else(not_a_board)),
        };
    }
    let fault = match squares(text) {
        Ok(draft) => return Ok(draft),
        Err(fault) => fault,
    };
    if moves::looks_like_moves(text) {
        return Err(only_moves());
    }
    if let Some((_, name)) = bare.rsplit_once(':').filter(|it| tokens(it.1).count() == 1)
        && crate::exit::edge_named(name).is_none()
    {
        return Err(invalid!(
            "The exit {} is not top, bottom, left or right.",
            excerpt(name.trim())
        ));
    }
    among_fields(text)
        .or_else(|| in_sentence(text))
        .or_else(|| before_figures(text))
        .unwrap_or(Err(fault))
}

fn squares(text: &str) -> Result<Draft, Fault> {
    let rows = rows_of(text);
    match rows.is_empty() {
        true => Err(not_a_board()),
        false => draft::read(&Vec::from_iter(&rows), Borders::default()),
    }
}

/// A board beside a name, an index or a move count, which is never believed.
fn among_fields(text: &str) -> Option<Result<Draft, Fault>> {
    const MOST_FIELDS: usize = 24;
    let text = pattern!(r" {2,}").replace_all(text.trim(), "\t");
    let mut fault = None;
    for separator in ['\t', '|', ';', ',', ' ']
        .into_iter()
        .filter(|&it| text.contains(it))
    {
        let fields = records::split(&text, separator);
        let (boards, others): (Vec<_>, Vec<_>) = fields.iter().partition(|it| could_be_board(it));
        // A stray separator inside a board must not cut off one of its rows.
        let cuts_board = others.iter().any(|it| it.contains('/'))
            || others
                .iter()
                .flat_map(|it| tokens(it))
                .filter(|it| number(it).is_some())
                .count()
                > 3;
        match boards[..] {
            _ if fields.len() > MOST_FIELDS || cuts_board => {}
            [board] => match squares(board) {
                Ok(draft) if draft.is_square() || board.contains('/') => return Some(Ok(draft)),
                Err(cause) if separator == ' ' => fault = Some(cause),
                _ => {}
            },
            [first, second, ..] if squares(first).is_ok() && squares(second).is_ok() => {
                return Some(Err(invalid!(
                    "This line has more than one board. Give each its own line, or write \"goal\" before a goal."
                )));
            }
            _ => {}
        }
    }
    fault.map(Err)
}

fn in_sentence(text: &str) -> Option<Result<Draft, Fault>> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_prose = |word: &&str| tokens(word).all(is_word) || ["I", "a", "A"].contains(word);
    let is_board = |run: &&[&str]| could_be_board(&run.join(" "));
    let runs: Vec<&[&str]> = words.split(is_prose).filter(is_board).collect();
    let stray = words.iter().filter(|it| !is_prose(it)).count() - runs.first()?.len();
    let board = runs[0].join(" ");
    let draft = squares(board.trim_end_matches(['?', '!']))
        .or_else(|_| squares(board.trim_end_matches('.')));
    (stray <= 1 && draft.as_ref().is_ok_and(Draft::is_square)).then_some(draft)
}

/// A row of a paper's table: an index, the tiles, and then figures about them.
fn before_figures(text: &str) -> Option<Result<Draft, Fault>> {
    const SMALLEST_SIDE: usize = 3;
    let fields: Vec<&str> = tokens(text).collect();
    let is_figures = |it: &&str| is_square(it);
    fields.iter().all(is_figures).then_some(())?;
    (SMALLEST_SIDE..=*SIDES.end()).rev().find_map(|side| {
        let tiles: Option<Vec<u8>> = fields
            .get(1..=side * side)?
            .iter()
            .map(|it| number(it))
            .collect();
        let board = Board::new(side, side, &tiles?).ok()?;
        let figures = fields.len() - 1 - side * side;
        let is_table = figures == 0 || side > SMALLEST_SIDE && figures <= 6;
        let note = format!(
            "Only the {} numbers after the first are read as tiles.",
            side * side
        );
        (is_table && !text.contains('/')).then(|| {
            Ok(Draft {
                notes: vec![Note::new(note)],
                ..Shape::Tiles(board).into()
            })
        })
    })
}
