//! Cuts moves into tokens.

use sidle_protocol::rules::{Direction, excerpt};

/// Words that add nothing to a move.
const FILLERS: &str = "move moves moved slide push tile car truck vehicle piece the then and to \
                       by step steps square squares direction distance action";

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
        Direction::ALL.into_iter().find(|&way| match self {
            Self::Letter(letter) => way.name().starts_with(letter.to_ascii_lowercase()),
            _ => self == Self::Way(way),
        })
    }

    pub(super) fn sign(self) -> Option<i8> {
        [1, -1].into_iter().find(|&sign| self == Self::Sign(sign))
    }

    pub(super) fn number(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub(super) fn quoted(self) -> String {
        excerpt(&match self {
            Self::Letter(character) | Self::Other(character) => character.to_string(),
            Self::Way(way) => way.name().to_owned(),
            Self::Sign(sign) => if sign > 0 { "+" } else { "-" }.to_owned(),
            Self::Number(number) => number.to_string(),
        })
    }
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

pub(super) fn names_gap(word: &str) -> bool {
    is_among("gap blank space hole", word)
}

pub(super) fn starts_with(text: &str, start: &str) -> bool {
    (text.get(..start.len())).is_some_and(|it| it.eq_ignore_ascii_case(start))
}

/// Whether these are letters that spell no moves, even with a slip or two.
pub(super) fn is_word(piece: &str) -> bool {
    let letters = Tokens::new(piece).filter(|it| matches!(it, Token::Letter(_)));
    let strays = letters.clone().filter(|it| it.way().is_none()).count();
    let is_spelled = piece.chars().take(3).filter(|it| it.is_alphabetic());
    is_spelled.count() == 3 && strays > 1 && 2 * strays >= letters.count()
}

pub(super) fn arrow(character: char) -> Option<Direction> {
    match character {
        '↑' | '￪' | '⬆' | '⇧' | '▲' | '^' => Some(Direction::Up),
        '↓' | '￬' | '⬇' | '⇩' | '▼' => Some(Direction::Down),
        '←' | '￩' | '⬅' | '⇦' | '◀' | '<' => Some(Direction::Left),
        '→' | '￫' | '➡' | '⇨' | '▶' | '>' => Some(Direction::Right),
        _ => None,
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// How many more letters belong to a run that is no word.
    spelled: usize,
    skips_dashes: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(rest: &'a str) -> Self {
        let empty = Self::default();
        Self { rest, ..empty }
    }

    /// Dashes only part the moves of tiles.
    pub(super) fn without_dashes(mut self) -> Self {
        self.skips_dashes = true;
        self
    }

    pub(super) fn take_if<T>(&mut self, read: impl Fn(Token) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(ahead.next()?).inspect(|_| *self = ahead)
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let (rest, first) = (self.rest, self.rest.chars().next()?);
            let run = |is_part: fn(&u8) -> bool| &rest[..rest.bytes().take_while(is_part).count()];
            let one = |token| (first.len_utf8(), token);
            let (length, token) = match first {
                'v' if self.spelled <= 1 && !rest[1..].starts_with(char::is_alphabetic)
                    || rest.starts_with("vv") =>
                {
                    one(Some(Token::Way(Direction::Down)))
                }
                _ if self.spelled > 0 => one(Some(Token::Letter(first))),
                'a'..='z' | 'A'..='Z' => {
                    let mut ways = Direction::ALL.into_iter();
                    if let Some(way) = ways.find(|way| starts_with(rest, way.name())) {
                        self.rest = &rest[way.name().len()..];
                        return Some(Token::Way(way));
                    }
                    let word = run(u8::is_ascii_alphabetic);
                    if word.len() == 1 || !is_among(FILLERS, word) && !names_gap(word) {
                        self.spelled = word.len();
                        continue;
                    }
                    (word.len(), None)
                }
                '0'..='9' => {
                    let digits = run(u8::is_ascii_digit);
                    let number = digits.parse().unwrap_or(u32::MAX);
                    (digits.len(), Some(Token::Number(number)))
                }
                '-' if rest.starts_with("->") => (2, None),
                '-' => one((!self.skips_dashes).then_some(Token::Sign(-1))),
                '+' => one(Some(Token::Sign(1))),
                _ if first.is_whitespace() || ",;.\"[](){}|".contains(first) => one(None),
                _ => one(Some(arrow(first).map_or(Token::Other(first), Token::Way))),
            };
            (self.rest, self.spelled) = (&rest[length..], self.spelled.saturating_sub(1));
            if token.is_some() {
                return token;
            }
        }
    }
}

/// Whether the text is moves of either game, and nothing else.
pub(crate) fn looks_like_moves(text: &str) -> bool {
    let is_count = |token: &Token| matches!(token, Token::Number(1..=9));
    let mut steps = Tokens::new(text).filter(|it| !is_count(it));
    let are_pushes = steps.clone().all(|it| it.way().is_some());
    let is_way = |it: Token| it.sign().is_some() || it.way().is_some();
    let mut pairs = std::iter::from_fn(|| Some((steps.next()?, steps.next())));
    let is_slide = |pair| matches!(pair, (Token::Letter('A'..='Z'), Some(way)) if is_way(way));
    Tokens::new(text).next().is_some_and(|it| !is_count(&it)) && (are_pushes || pairs.all(is_slide))
}
