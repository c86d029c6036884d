//! Finds the moves among the titles, labels, step numbers and figures of a text.

use serde_json::Value;
use sidle_protocol::rules::excerpt;

use super::tokens::{
    Token, Tokens, arrow, is_among, is_word, looks_like_moves, names_gap, starts_with,
};
use crate::characters::plain_character;
use crate::{Note, Refusal};

/// What a solver counts, as opposed to how far a piece goes.
const UNITS: &str = "moves cells slides nodes states s sec secs seconds ms kb mb";
const RULES: &str = " -*_+~|[]{}(),.\"";

#[derive(Default)]
pub(super) struct List {
    pub(super) text: String,
    /// Whether the text itself says that the gap travels.
    pub(super) names_gap: bool,
    pub(super) notes: Vec<Note>,
}

/// Only the lines of the highest kind in a text are its moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Prose,
    /// As `Nodes: 31`.
    Figure,
    Numbers,
    Ways,
}

impl List {
    /// A line that starts with one of `names` gets that letter in its place.
    pub(super) fn new(text: &str, names: &[(String, char)]) -> Result<Self, Refusal> {
        let text = in_answer(text).unwrap_or_else(|| text.chars().filter_map(plain).collect());
        let lines = text.lines().filter_map(|it| it.split('#').next());
        let lines = lines.filter_map(|it| it.split("//").next().map(str::trim));
        let lines = lines.filter(|it| !it.is_empty() && !it.starts_with("\"\"\""));
        let best = lines.clone().map(|line| parts(line).0).max();
        let is_numbered = lines.clone().any(|it| it.split(' ').take(1).any(is_step));
        let (mut list, mut doubt) = (Self::default(), None);
        for line in lines {
            let (kind, mut moves, aside) = parts(line);
            if Some(kind) == best && kind > Kind::Prose {
                // Between two moves, stray words are a slip and no title.
                list.text.extend(doubt.filter(|_| !list.text.is_empty()));
                list.names_gap |= pieces(&line[..line.len() - aside.len()]).any(names_gap);
                if let Some((name, letter)) = names.iter().find(|it| starts_with(moves, &it.0)) {
                    list.text.push(*letter);
                    moves = &moves[name.len()..];
                }
                let words = moves.split_inclusive(' ');
                let is_step = |it: &str| is_numbered && it.ends_with(' ') && is_step(it);
                let is_kept = |it: &&str| !is_step(it) && !is_fraction(it);
                list.text.extend(words.filter(is_kept).chain(["\n"]));
                doubt = None;
            }
            let words = pieces(aside).filter(|it| is_word(it)).count();
            if words > 0 && !is_numbered && !aside.contains([':', '=', '(']) && !has_unit(aside) {
                doubt = Some(aside).filter(|_| kind == Kind::Prose || words == 1);
                if words == 1 {
                    list.notes = vec![note!("reading-passed-over", text = excerpt(aside.trim()))];
                }
            }
        }
        match best {
            Some(Kind::Prose) if text.contains(char::is_alphanumeric) => Err(Refusal::NoMoves),
            _ => Ok(list),
        }
    }
}

/// A line's kind, its moves, and the words or figures that it ends with.
fn parts(line: &str) -> (Kind, &str, &str) {
    let (line, tail) = line.split_at(start_of_figures(line).unwrap_or(line.len()));
    let (label, moves) = match line.rsplit_once([':', '=']) {
        Some((label, moves)) if !looks_like_moves(label) => (label.trim(), moves.trim()),
        _ => match line.split_once(' ') {
            Some((step, moves)) if is_step(step) => (&step[..step.len() - 1], moves.trim()),
            _ => ("", line),
        },
    };
    let is_counted = label.ends_with(|it: char| it.is_ascii_digit());
    let is_labelled = !label.is_empty() && !is_counted || moves.ends_with(" steps");
    let tokens = Tokens::new(moves).without_dashes();
    let is_small = |it: &Token| matches!(it, Token::Number(..100));
    let kind = match () {
        _ if pieces(moves).any(has_way) => Kind::Ways,
        _ if is_counted && is_word(moves) && !moves.contains(' ') => Kind::Ways,
        _ if is_figures(moves) || moves.chars().all(|it| RULES.contains(it)) => {
            return (Kind::Prose, "", line);
        }
        _ if is_labelled && tokens.filter(is_small).nth(1).is_none() => Kind::Figure,
        _ if { tokens }.all(|it| it.number().is_some()) => Kind::Numbers,
        _ => Kind::Ways,
    };
    (kind, moves, tail)
}

/// Where figures follow the last move of a line, as in `U L L (3 moves, 0.2 s)`.
fn start_of_figures(line: &str) -> Option<usize> {
    let end_of = |piece: &str| piece.as_ptr().addr() - line.as_ptr().addr() + piece.len();
    let bracket = line.rfind(" (").filter(|&at| !line[..at].contains('('));
    let is_count = |tail: &str| !tail.contains(',') || is_figures(tail);
    let bracket = bracket.filter(|&at| line.ends_with(')') && is_count(&line[at..]));
    if let Some(at) = bracket.filter(|&at| !pieces(&line[at..]).any(has_way)) {
        return Some(at).filter(|_| !is_step(&line[..at]));
    }
    let mut end = end_of(pieces(line).rfind(|it| has_way(it))?);
    let mut rest = pieces(&line[end..]);
    if let Some(distance) = rest.next().filter(|it| it.parse::<i8>().is_ok())
        && !rest.next().is_some_and(|it| is_among(UNITS, it))
    {
        end = end_of(distance);
    }
    let (head, tail) = line.split_at(end);
    // A way may be one word of a label, as in `Nodes left: 4`.
    if tail.contains(':') && !head.contains(':') && pieces(head).any(is_word) {
        return None;
    }
    (tail.contains(|it: char| it.is_ascii_digit()) && is_figures(tail)).then_some(end)
}

/// Moves, which may be joined by dashes or start with the number of a piece, as `4U-7L` does.
fn has_way(piece: &str) -> bool {
    let tokens = Tokens::new(piece).without_dashes();
    let mut tokens = tokens.filter(|it| it.number().is_none()).peekable();
    looks_like_moves(piece) || tokens.peek().is_some() && tokens.all(|it| it.way().is_some())
}

fn is_figures(text: &str) -> bool {
    has_unit(text) || pieces(text).any(|it| is_word(it) || is_fraction(it))
}

fn is_fraction(word: &str) -> bool {
    word.trim_matches(['.', ' ']).contains('.') && word.trim().parse::<f32>().is_ok()
}

fn has_unit(text: &str) -> bool {
    let after_figure = text.split(|it: char| it.is_ascii_digit()).skip(1);
    (after_figure.filter_map(|it| pieces(it).next())).any(|it| is_among(UNITS, it))
}

fn pieces(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let pieces = text.split(|it| " \t,;:=\"[](){}|!".contains(it));
    (pieces.map(|it| it.trim_matches(['.', '-']))).filter(|it| !it.is_empty())
}

fn is_step(word: &str) -> bool {
    let number = word.trim_end().strip_suffix(['.', ')']);
    number.is_some_and(|it| it.parse::<u32>().is_ok())
}

fn plain(character: char) -> Option<char> {
    match character {
        '\n' | '\r' => Some('\n'),
        _ if arrow(character).is_some() => Some(character),
        _ => plain_character(character),
    }
}

/// The moves of a JSON object, or of a printed solution, which has its board and stages too.
fn in_answer(text: &str) -> Option<String> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    if let Some(Ok::<serde_json::Map<_, _>, _>(object)) = values.next() {
        let fields = ["moves", "solution", "path"].into_iter();
        let moves = (fields.filter_map(|it| object.get(it))).find(|it| !it.is_number())?;
        let moves = moves.as_str().map_or_else(|| moves.to_string(), Into::into);
        let traveller = object.get("letters").and_then(Value::as_str);
        return Some(format!("{} {moves}", traveller.unwrap_or_default()));
    }
    let is_moves = |it: &&str| it.starts_with("Moves: ") || it.starts_with("Moves of the gap: ");
    let line = text.lines().map(str::trim).find(is_moves)?;
    text.contains("+--").then(|| line.to_owned())
}
