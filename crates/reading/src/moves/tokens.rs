//! Finds the moves in a text, and cuts them into tokens.

use sidle_protocol::rules::{Direction, excerpt};

use crate::characters::plain_character;

/// Words that add nothing to a move.
const FILLERS: [&str; 22] = [
    "move",
    "moves",
    "moved",
    "slide",
    "push",
    "tile",
    "car",
    "truck",
    "vehicle",
    "piece",
    "the",
    "then",
    "and",
    "to",
    "by",
    "step",
    "steps",
    "square",
    "squares",
    "direction",
    "distance",
    "action",
];
const GAP_WORDS: [&str; 4] = ["gap", "blank", "space", "hole"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Letter(char),
    /// A word or an arrow.
    Way(Direction),
    Sign(i8),
    Number(u32),
    Other(char),
}

impl Token {
    pub(super) fn way(self) -> Option<Direction> {
        match self {
            Self::Way(way) => Some(way),
            Self::Letter(letter) => {
                let is_initial =
                    |way: &Direction| way.name().starts_with(letter.to_ascii_lowercase());
                Direction::ALL.into_iter().find(is_initial)
            }
            _ => None,
        }
    }

    pub(super) fn shown(self) -> String {
        excerpt(&match self {
            Self::Letter(character) | Self::Other(character) => character.to_string(),
            Self::Way(way) => way.name().to_owned(),
            Self::Sign(sign) => if sign > 0 { "+" } else { "-" }.to_owned(),
            Self::Number(number) => number.to_string(),
        })
    }
}

/// The moves of a text, without its titles, comments and step numbers.
pub(super) struct List {
    text: String,
    /// Whether the text itself says that the gap travels.
    pub(super) names_gap: bool,
}

impl List {
    /// A line that starts with one of `names` gets that letter in its place.
    pub(super) fn new(text: &str, names: &[(String, char)]) -> Self {
        let plain = |character| match character {
            '\n' | '\r' => Some('\n'),
            _ if arrow(character).is_some() => Some(character),
            _ => plain_character(character),
        };
        let text: String = text.chars().filter_map(plain).collect();
        if let Some(answer) = moves_in_json(&text) {
            return Self {
                text: answer.to_owned(),
                names_gap: text.contains(r#""letters":"gap""#),
            };
        }
        let lines = text
            .lines()
            .map(|line| line.split('#').next().unwrap_or(line));
        let lines = lines.map(|line| line.split("//").next().unwrap_or(line).trim());
        let lines = lines.filter(|line| !line.starts_with("\"\"\""));
        // A printed solution has its board and its stages too.
        let printed = lines
            .clone()
            .find(|it| it.starts_with("Moves: ") || it.starts_with("Moves of the gap: "));
        let is_printed = printed.is_some() && text.contains("+--");
        let is_numbered = lines.clone().any(|line| step(line).is_some());
        // Beside letters or words, a line with only a figure tells of the search and is no move.
        let has_ways = lines.clone().map(unlabelled).any(looks_like_moves);
        let lines = lines.filter(|line| !has_ways || !is_figure(unlabelled(line)));
        let (mut list, mut names_gap) = (String::new(), false);
        for line in lines.filter(|&line| !is_printed || Some(line) == printed) {
            let moves = match (step(line), line.rsplit_once([':', '='])) {
                (Some(moves), _) => &without_step_numbers(moves),
                // The name of a stage, in a written solution.
                _ if is_numbered
                    && !looks_like_moves(line)
                    && line.contains(char::is_lowercase) =>
                {
                    continue;
                }
                (_, Some((label, moves))) if !looks_like_moves(label) => moves,
                _ => line,
            };
            let mut words = line.split(|it: char| !it.is_alphabetic());
            names_gap |= words.any(|word| is_among(&GAP_WORDS, word));
            let starts = |name: &str| {
                moves
                    .get(..name.len())
                    .is_some_and(|it| it.eq_ignore_ascii_case(name))
            };
            match names.iter().find(|it| starts(&it.0)) {
                Some((name, letter)) => list.extend([&letter.to_string(), &moves[name.len()..]]),
                None => list.push_str(moves),
            }
            list.push('\n');
        }
        Self {
            text: list,
            names_gap,
        }
    }

    pub(super) fn tokens(&self) -> Tokens<'_> {
        Tokens {
            rest: &self.text,
            spelled: 0,
        }
    }
}

/// What follows the number of a step, as in `3. Tile 7 left, pushing 1 more`.
fn step(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let moves = rest
        .strip_prefix(['.', ')'])
        .filter(|it| it.starts_with(' ') && rest.len() < line.len())?;
    moves.trim_start().split(", pushing ").next()
}

fn unlabelled(line: &str) -> &str {
    line.rsplit([':', '=']).next().unwrap_or(line)
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|it| it.eq_ignore_ascii_case(word))
}

fn arrow(character: char) -> Option<Direction> {
    match character {
        '↑' | '⬆' | '⇧' | '▲' | '^' => Some(Direction::Up),
        '↓' | '⬇' | '⇩' | '▼' => Some(Direction::Down),
        '←' | '⬅' | '⇦' | '◀' | '<' => Some(Direction::Left),
        '→' | '➡' | '⇨' | '▶' | '>' => Some(Direction::Right),
        _ => None,
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// How many more letters belong to a run that is no word.
    spelled: usize,
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let first = self.rest.chars().next()?;
            let run = |is_part: fn(&u8) -> bool| {
                &self.rest[..self.rest.bytes().take_while(is_part).count()]
            };
            let (length, token) = match first {
                'v' if self.spelled <= 1 && !self.rest[1..].starts_with(char::is_alphabetic)
                    || self.rest.starts_with("vv") =>
                {
                    (1, Some(Token::Way(Direction::Down)))
                }
                _ if self.spelled > 0 => (1, Some(Token::Letter(first))),
                _ if first.is_ascii_alphabetic() => {
                    let word = run(u8::is_ascii_alphabetic);
                    let starts = |way: &Direction| {
                        word.get(..way.name().len())
                            .is_some_and(|it| it.eq_ignore_ascii_case(way.name()))
                    };
                    match Direction::ALL.into_iter().find(starts) {
                        Some(way) => (way.name().len(), Some(Token::Way(way))),
                        None if is_among(&FILLERS, word) || is_among(&GAP_WORDS, word) => {
                            (word.len(), None)
                        }
                        None => {
                            self.spelled = word.len();
                            continue;
                        }
                    }
                }
                _ if first.is_ascii_digit() => {
                    let digits = run(u8::is_ascii_digit);
                    (
                        digits.len(),
                        Some(Token::Number(digits.parse().unwrap_or(u32::MAX))),
                    )
                }
                '-' if self.rest.starts_with("->") => (2, None),
                '+' => (1, Some(Token::Sign(1))),
                '-' => (1, Some(Token::Sign(-1))),
                _ if first.is_whitespace() || ",;.\"[](){}|".contains(first) => {
                    (first.len_utf8(), None)
                }
                _ => (
                    first.len_utf8(),
                    Some(arrow(first).map_or(Token::Other(first), Token::Way)),
                ),
            };
            self.rest = &self.rest[length..];
            self.spelled = self.spelled.saturating_sub(1);
            if token.is_some() {
                return token;
            }
        }
    }
}

/// Whether the text is moves of either game, and nothing else.
pub(crate) fn looks_like_moves(text: &str) -> bool {
    let tokens = Tokens {
        rest: text,
        spelled: 0,
    };
    let is_count = |token: &Token| matches!(token, Token::Number(1..=9));
    let mut steps = tokens.clone().filter(|it| !is_count(it)).peekable();
    let starts_well = tokens.clone().next().is_some_and(|it| !is_count(&it));
    let are_pushes = steps.clone().all(|it| it.way().is_some());
    let are_slides =
        std::iter::from_fn(|| Some((steps.next()?, steps.next()))).all(|pair| match pair {
            (Token::Letter('A'..='Z'), Some(way)) => {
                matches!(way, Token::Sign(_)) || way.way().is_some()
            }
            _ => false,
        });
    starts_well && (are_pushes || are_slides)
}

fn moves_in_json(text: &str) -> Option<&str> {
    text.split(r#""moves""#).skip(1).find_map(|rest| {
        let value = rest.trim_start().strip_prefix(':')?.trim_start();
        Some(value.strip_prefix('"')?.split_once('"')?.0)
    })
}

/// As "52 moves" or "0.3 s".
fn is_figure(line: &str) -> bool {
    const UNITS: [&str; 9] = [
        "", "move", "moves", "step", "steps", "ms", "s", "second", "seconds",
    ];
    let line = line.trim_start();
    let unit = line.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.' || it == ',');
    unit.len() < line.len() && UNITS.contains(&unit.trim_start())
}

/// "up 2. left" is "up left".
fn without_step_numbers(moves: &str) -> String {
    let words = Vec::from_iter(moves.split(' '));
    let is_step = |word: &str| {
        let number = word.strip_suffix(['.', ')']).unwrap_or_default();
        !number.is_empty() && number.bytes().all(|it| it.is_ascii_digit())
    };
    let is_kept =
        |&(place, word): &(usize, &&str)| place == 0 || place + 1 == words.len() || !is_step(word);
    Vec::from_iter(words.iter().enumerate().filter(is_kept).map(|it| *it.1)).join(" ")
}
