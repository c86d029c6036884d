//! Tells the tokens that could be squares from the words around a board.

use sidle_protocol::rules::jam::Edge;

const GAPS: [&str; 19] = [
    "_", "__", "___", ".", "..", "-", "--", "x", "xx", "*", "-1", "-1.", "-1.0", "none", "null",
    "nil", "nan", "blank", "empty",
];
/// In capitals these would pass for a row of a lot.
const HEADINGS: [&str; 10] = [
    "START", "BOARD", "PUZZLE", "PUZZLES", "LEVEL", "INPUT", "INITIAL", "TARGET", "STATE", "OUTPUT",
];
/// No word is as long, but a lot on one line is longer.
const LONGEST_WORD: usize = 19;

pub(crate) fn is_gap(token: &str) -> bool {
    GAPS.iter().any(|gap| gap.eq_ignore_ascii_case(token)) || decimal(token) == Some(-1.0)
}

fn decimal(token: &str) -> Option<f64> {
    let starts_well = token.trim_start_matches('-').starts_with(char::is_numeric);
    // Without its sign, 1e2 is more likely to be tiles in hexadecimal.
    let bare_power = token.contains(['e', 'E']) && !token.contains(['+', '.']);
    token.parse().ok().filter(|_| starts_well && !bare_power)
}

/// A small whole number, however a program or a spreadsheet prints it: `7`, `07`, `7.0`, `7e+00`.
pub(crate) fn number(token: &str) -> Option<u8> {
    let value = decimal(token).filter(|value| value.fract() == 0.0)?;
    (0.0..=255.0).contains(&value).then_some(value as u8)
}

pub(crate) fn is_digits(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

/// How many squares the token stands for, if they run together.
pub(crate) fn squares(token: &str) -> usize {
    let is_spelled_number = number(token).is_some() && (token.len() < 3 || !is_digits(token));
    let is_one = is_spelled_number || is_gap(token) && token != "___" || !is_run(token);
    token.len().min(if is_one { 1 } else { usize::MAX })
}

/// Whether the token could be one square or several.
pub(crate) fn is_square(token: &str) -> bool {
    is_gap(token) || decimal(token).is_some() || is_run(token)
}

fn is_run(token: &str) -> bool {
    let all = |is_wanted: fn(u8) -> bool| token.bytes().all(is_wanted);
    let count = |wanted: &str| token.chars().filter(|&it| wanted.contains(it)).count();
    let is_lot = all(|it| it.is_ascii_uppercase() || b"0123456789ox._-*".contains(&it));
    let is_hex = all(|it| it.is_ascii_hexdigit() || b"_.-x*".contains(&it))
        && (token.len() == 4 || count("0123456789") * 2 >= token.len());

    let is_lower_case_lot = all(|it| it.is_ascii_alphanumeric() || b"._-".contains(&it))
        && (token.len() > LONGEST_WORD && count("o._-") > 3
            || (5..=8).contains(&token.len()) && count(".") > 1);
    let is_letter = token.len() == 1 && all(|it| it.is_ascii_alphabetic());
    !token.is_empty() && !is_shouted(token) && (is_lot || is_hex || is_lower_case_lot || is_letter)
}

fn is_shouted(token: &str) -> bool {
    let is_hex = token.bytes().all(|it| it.is_ascii_hexdigit());
    let fits_no_row = matches!(token.len(), 3 | 4 | 9..=12) && !is_hex;
    HEADINGS.contains(&token) || fits_no_row && is_capital_word(token)
}

pub(crate) fn is_capital_word(token: &str) -> bool {
    token.bytes().all(|it| it.is_ascii_uppercase()) && token.contains(['A', 'E', 'I', 'O', 'U'])
}

pub(crate) fn is_word(token: &str) -> bool {
    token.contains(char::is_alphabetic) && !token.starts_with('#') && !is_square(token)
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    let separates = |it: char| it.is_whitespace() || ",;|&/\"[](){}<>:".contains(it);
    text.split(separates).filter(|token| !token.is_empty())
}

/// Whether the text holds so many squares in a row that it may be a whole board, well typed or not.
pub(crate) fn could_be_board(text: &str) -> bool {
    let enough = if text.contains('/') { 4 } else { 6 };
    let (mut run, mut length) = (0, 0);
    tokens(text).any(|token| {
        (run, length) = match is_square(token) {
            true => (run + 1, length + squares(token)),
            false => (0, 0),
        };
        let is_long = token.len() > LONGEST_WORD && token.is_ascii() && !token.contains('_');
        is_long || run >= enough || length >= 9 && run < 4 && !is_capital_word(token)
    })
}

/// What parts the fields of a header, unless spaces do.
pub(crate) fn separator(text: &str) -> Option<char> {
    "\t|;,".chars().find(|&it| text.contains(it))
}

pub(crate) fn edge_named(name: &str) -> Option<Edge> {
    let name = name.trim_matches([' ', '\t', '"', '.', ',']);
    let is_named = |edge: &Edge| edge.name().eq_ignore_ascii_case(name);
    Edge::ALL.into_iter().find(is_named)
}
