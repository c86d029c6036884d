//! A board that stands on one line, alone or among other fields.

use regex_lite::Match;
use sidle_protocol::Pasted;
use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::jam::LOT_SIDES;
use sidle_protocol::rules::tiles::Goal;

use crate::draft::{self, Draft, Shape};

use crate::row::rows_of;
use crate::words::{could_be_board, is_digits, is_word, number, tokens};
use crate::{Refusal, moves};

/// An index, or a width and a height.
const MOST_BEFORE: usize = 2;
/// As in a paper's table of results.
const MOST_AFTER: usize = 6;
/// The largest board, in a long sentence.
const MOST_WORDS: usize = 160;

pub(crate) fn read(text: &str) -> Result<Draft, Refusal> {
    if let Ok(board) = text.parse() {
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
    let name = text.trim_matches([' ', '\t', '"', '.', ',', ';']);
    let name = name.to_lowercase().replace("spiral", "snail");
    Goal::NAMED.into_iter().find(|it| it.to_string() == name)
}

pub(crate) fn goal(text: &str) -> Result<Goal, Refusal> {
    match named_goal(text) {
        Some(goal) => Ok(goal),
        None if text.contains(|it: char| it.is_ascii_digit()) => as_goal(without_goal(text)),
        None => Ok(text.parse()?),
    }
}

pub(crate) fn as_goal(draft: Result<Draft, Refusal>) -> Result<Goal, Refusal> {
    match draft.map(|draft| draft.shape) {
        Ok(Shape::Tiles(board)) => Ok(Goal::Board(board.without_goal())),
        Ok(_) => Err(refusal!("reading-goal-not-tiles")),
        Err(refusal) => Err(refusal!("rules-bad-goal", why = refusal)),
    }
}

fn without_goal(text: &str) -> Result<Draft, Refusal> {
    let bare = text.trim_matches([' ', '\t', '"', ',', ';']);
    if let Some(id) = pattern!(r"^(\d+) ?[xX] ?(\d+) ?:( ?)(.*)$").captures(bare) {
        let size = [&id[1], &id[2]].map(|it| it.parse().unwrap_or(0));
        // Tatham's other games have IDs of this shape, with no gap.
        let is_titled = |draft: &Draft| draft.size() == Some(size) && !id[3].is_empty();
        let titled = squares(&id[4]).ok().filter(is_titled);
        return titled.map_or_else(|| Ok(Shape::Tiles(bare.parse()?).into()), Ok);
    }
    let whole = squares(text);
    if is_digits(bare) {
        let number = bare.parse().ok();
        return match (whole, bare.parse()) {
            (Ok(draft), _) if draft.is_square() => Ok(Draft { number, ..draft }),
            (_, Ok(Pasted::Number(seed))) => Ok(Shape::Number(seed).into()),
            (_, Err(fault)) if bare.len() < (LOT_SIDES.start() + 1).pow(2) => Err(fault.into()),
            (whole, _) => whole,
        };
    }
    let exit = bare.rsplit_once(':').map(|it| it.1.trim());
    let exit = exit.filter(|it| tokens(it).count() == 1 && crate::words::edge_named(it).is_none());
    whole.or_else(|refusal| match exit {
        _ if moves::looks_like_moves(text) => Err(Refusal::OnlyMoves),
        Some(name) => Err(refusal!("rules-exit", text = excerpt(name))),
        None => among_words(text).unwrap_or(Err(refusal)),
    })
}

fn squares(text: &str) -> Result<Draft, Refusal> {
    match &rows_of(text)[..] {
        [] => Err(refusal!("rules-not-board")),
        rows => draft::read(rows, [&[]; 2]),
    }
}

/// A board in a sentence, or beside a name, an index or figures, which are never believed.
fn among_words(text: &str) -> Option<Result<Draft, Refusal>> {
    let words = Vec::from_iter(pattern!(r#"[^\s,;|"]+"#).find_iter(text).take(MOST_WORDS));
    let is_prose =
        |word: &str| tokens(word).all(is_word) && tokens(word).count() > 0 || word == "I";
    let runs = words.split(|it| is_prose(it.as_str()) && !could_be_board(it.as_str()));
    let (mut found, mut seemed) = (Vec::<Draft>::new(), None);
    for run in runs.filter(|run| !run.is_empty() && words.len() < MOST_WORDS) {
        // Whether more than the usual separator stands before this word.
        let gap = |at: usize| &text[run[at - 1].end()..run[at].start()];
        let is_parted = |at: usize, inner: usize| {
            gap(at) != gap(inner) && gap(at).len() + gap(at).matches('\t').count() > 1
        };
        let margins = (0..=MOST_BEFORE).flat_map(|it| std::iter::repeat(it).zip(0..=MOST_AFTER));
        for (before, after) in margins.filter(|(before, after)| before + after < run.len()) {
            let own = &run[before..run.len() - after];
            let (start, end) = (own[0].start(), own[own.len() - 1].end());
            let board = &text[start..end];
            if !could_be_board(board) {
                continue;
            }
            let read = squares(board.trim_end_matches(['?', '!']))
                .or_else(|_| squares(board.trim_end_matches('.')));
            let mut draft = match read {
                Ok(draft) if draft.is_square() || board.contains('/') => draft,
                other => {
                    seemed = seemed.or(other.err().filter(|_| own.len() == 1));
                    continue;
                }
            };
            // Numbers that run on from the tiles may be a slip, so they need a better reason.
            let side = draft.size().map_or(0, |size| size[0]);
            let is_side = |it: &Match| number(it.as_str()) == Some(side as u8);
            let is_size = run[..before].iter().all(is_side);
            let opens = own.len() == 1 || is_size || is_parted(before, before + 1);
            let closes = own.len() == 1 || after == 0 || is_parted(before + own.len(), before + 1);
            let cuts_row = text[..start].contains('/') || text[end..].contains('/');
            if cuts_row || !opens && before > 1 || !closes && (before != 1 || side < 4) {
                continue;
            }
            let index = || {
                note!(
                    "reading-index",
                    label = String::from_iter(run[0].as_str().chars().take(8))
                )
            };
            draft.notes.extend((!opens).then(index));
            draft
                .notes
                .extend((!closes).then_some(note!("reading-figures")));
            if let Some(beside) = draft.beside(&text[end..]) {
                return Some(Err(beside));
            } else if found.iter().all(|it| it.shape != draft.shape) {
                found.push(draft);
            }
        }
    }
    match found.len() {
        0 => seemed.map(Err),
        1 => found.pop().map(Ok),
        _ => Some(Err(refusal!("reading-several"))),
    }
}
