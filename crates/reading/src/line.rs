//! Tells what one line is, without looking at its neighbours.

use percent_encoding::percent_decode_str;
use sidle_protocol::rules::jam::{self, Edge};
use sidle_protocol::rules::tiles::{self, Goal};
use sidle_protocol::{Fault, Pasted};

use crate::decoration::{goal_strength, is_border, split_comment, split_label, without_code};
use crate::draft::{self, Draft, Shape};
use crate::exit::edge_named;
use crate::lot::Sketch;
use crate::records::{self, Columns};
use crate::row::{Row, rows_of};
use crate::table::{self, Header};
use crate::words::{could_be_board, is_digits, is_square, is_word, tokens};
use crate::{moves, one_line};

pub(crate) enum Kind {
    /// An empty line or a comment.
    Blank,
    /// Brackets that open or close an array.
    Brackets,
    Border(String),
    /// Perhaps one row of a grid.
    Row(Row, String),
    /// A whole board or link, or what was meant as one.
    Board(Result<Draft, Fault>),
    /// Plainly no board.
    Title,
    /// Words, which are a title beside a grid but a slip in a list.
    Prose {
        fault: Fault,
        is_heading: bool,
    },
    Size(Vec<u8>),
    NamedGoal(Goal),
    Star(Option<char>, Option<Edge>),
    Columns(Columns),
    Header(Header),
    Vehicles(Vec<Vec<String>>),
}

pub(crate) struct Line {
    pub(crate) kind: Kind,
    pub(crate) is_labelled: bool,
    /// Set if the next board is a goal; `false` if that holds only for a grid.
    pub(crate) announces_goal: Option<bool>,
}

impl From<Kind> for Line {
    fn from(kind: Kind) -> Self {
        Self {
            kind,
            is_labelled: false,
            announces_goal: None,
        }
    }
}

/// `text` is `raw` in plain characters.
pub(crate) fn classify(raw: &str, text: &str) -> Line {
    let trimmed = text.trim();
    // Long lists of clean boards skip the rest.
    if trimmed.contains('/')
        && !trimmed.ends_with('/')
        && !trimmed.starts_with('/')
        && let Ok(board) = trimmed.parse()
    {
        return Kind::Board(Ok(Shape::Tiles(board).into())).into();
    }
    if pattern!(r#"^(?:"""\w*$|~~~|"?sep=.?"?[,;]*$|Note: |<!--.*-->$)"#).is_match(trimmed) {
        return Kind::Blank.into();
    }
    if pattern!(r"^\S{25,} colours ").is_match(trimmed) {
        let lot = trimmed.trim_matches('"').parse().map_err(Fault::from);
        return Kind::Board(lot.map(|lot| Shape::Lot(Sketch::of(&lot)).into())).into();
    }
    let (kept, comment) = split_comment(text);
    if kept.trim_matches([' ', '\t', '"']).is_empty()
        && !(comment.is_empty() && kept.contains('\t'))
    {
        return Line {
            announces_goal: goal_strength(comment).filter(|&sure| sure).map(|_| false),
            ..Kind::Blank.into()
        };
    }
    if let Some(kind) = address(raw).or_else(|| foreign(raw, text, &kept)) {
        return kind.into();
    }
    let (rest, label) = split_label(&kept);
    let announces_goal = label.as_deref().and_then(goal_strength).map(|_| true);
    let rest = without_code(&rest);
    let kind = match one_line::named_goal(&rest) {
        Some(goal) if announces_goal.is_some() => Kind::NamedGoal(goal),
        _ => content(&rest, label.is_some()),
    };
    let is_bare = tokens(&rest).next().is_none();
    match kind {
        Kind::Prose { .. } | Kind::Columns(_) if goal_strength(&rest).is_some() => Line {
            announces_goal: goal_strength(&rest),
            ..Kind::Title.into()
        },
        Kind::Title | Kind::Prose { .. } if !is_bare => kind.into(),
        kind => Line {
            kind,
            is_labelled: label.is_some(),
            announces_goal,
        },
    }
}

/// A line with a link of Sidle's, or the address of another site's puzzle.
fn address(raw: &str) -> Option<Kind> {
    let raw = [" # ", " // "]
        .iter()
        .fold(raw, |rest, it| rest.split(it).next().unwrap_or(rest));
    let lower = raw.to_lowercase();
    let is_own = pattern!(r"sidle(?::\S|%3a|/)|(?:tiles|jam|journey|endless)\?\w+=");
    if !lower.contains("://") && !is_own.is_match(&lower) {
        return None;
    }
    let fault = match raw.parse() {
        Ok(Pasted::Link(link)) => return Some(Kind::Board(Ok(Shape::from(link).into()))),
        Ok(Pasted::Number(_)) => return None,
        Err(fault) => fault,
    };
    if is_own.is_match(&lower) {
        return Some(Kind::Board(Err(fault)));
    }
    let page = pattern!(r##"://[^\s#]*#([^\s"<>)]+)"##).captures(raw);
    let fragment = page.map(|it| percent_decode_str(&it[1]).decode_utf8_lossy().into_owned());
    let fragment = fragment.unwrap_or_default();
    Some(match tatham_seed(&fragment) {
        Some(fault) => Kind::Board(Err(fault)),
        None if could_be_board(&fragment) || fragment.contains(':') => {
            let board = pattern!(r"/\d*/?$").replace(&fragment, "");
            Kind::Board(one_line::read(&board))
        }
        None => Kind::Prose {
            fault,
            is_heading: false,
        },
    })
}

fn tatham_seed(text: &str) -> Option<Fault> {
    pattern!(r#"(?:^|[\s"])\d+x\d+#\w+"#).is_match(text).then(|| {
        invalid!(
            "This is a random seed for Simon Tatham's Fifteen, which only his generator can deal. \
             Use its game ID, which looks like 3x3:1,2,3,4,5,6,0,7,8."
        )
    })
}

/// Lines that are known by their own marks, before any label is dropped.
fn foreign(raw: &str, text: &str, kept: &str) -> Option<Kind> {
    if text.trim_start().starts_with("SAVEFILE:") {
        return Some(Kind::Board(Err(invalid!(
            "This is a save file of Simon Tatham's puzzles. Open it there and use its game ID, \
             which looks like 3x3:1,2,3,4,5,6,0,7,8."
        ))));
    }
    let json = || {
        raw.trim_start()
            .starts_with("{\"")
            .then(|| records::json_board(raw))?
    };
    if let Some(draft) = tatham_seed(text).map(Err).or_else(json) {
        return Some(Kind::Board(draft));
    }
    if is_border(kept) {
        return Some(Kind::Border(kept.to_owned()));
    }
    let star = pattern!(
        r"^\s*(?:(?i:(?:starred |red |target )?car|target) ?[:=] ?([A-Z0-9]))?[,.; ]*(?:(?i:exit ?[:=]|:) ?(\w+))?[. ]*$"
    );
    if let Some(found) = star.captures(kept) {
        let car = found.get(1).and_then(|it| it.as_str().parse().ok());
        let edge = found.get(2).and_then(|it| edge_named(it.as_str()));
        if car.is_some() || edge.is_some() {
            return Some(Kind::Star(car, edge));
        }
    }
    if raw.contains(['←', '↑', '→', '↓']) && raw.chars().count() > 1 && moves::looks_like_moves(raw)
    {
        return Some(Kind::Prose {
            fault: one_line::only_moves(),
            is_heading: false,
        });
    }
    let is_dated =
        pattern!(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})\b[ T\d:]*").replace(kept, "");
    (is_dated.len() < kept.len() && !could_be_board(&is_dated)).then_some(Kind::Title)
}

fn content(text: &str, is_labelled: bool) -> Kind {
    if tokens(text).next().is_none() {
        return match () {
            _ if is_labelled => Kind::Title,
            _ if text.contains(['[', ']', '(', ')', '{', '}']) => Kind::Brackets,
            _ if text.contains([',', ';', '\t', '|']) => Kind::Row(Row::new(text), text.to_owned()),
            _ => Kind::Blank,
        };
    }
    if let Some(size) = pattern!(r#"^[\s",;]*(\d\d?) ?[xX] ?(\d\d?)[\s",;:]*$"#).captures(text)
        && &size[1] != "0"
        && (size[1] == size[2] || !size[0].trim().contains(' ') && is_labelled)
    {
        return Kind::Size(
            [&size[1], &size[2]]
                .iter()
                .flat_map(|it| it.parse())
                .collect(),
        );
    }
    if let Some(records) = table::bare_records(text) {
        return Kind::Vehicles(records);
    }
    // The names that R and spreadsheets give to columns.
    if pattern!(r#"^[\s",;]*[cvVX][01](?:[\s",;]+[cvVX][1-9]\d?)+[\s",;]*$"#).is_match(text) {
        return Kind::Title;
    }
    let mut rows = rows_of(text);
    let words = rows
        .iter()
        .flat_map(Row::filled)
        .filter(|it| is_word(it))
        .count();
    let squares = tokens(text).filter(|it| is_square(it)).count();
    if words > 0
        && let Some(header) = Header::read(text)
    {
        return Kind::Header(header);
    }
    if words > 0
        && let Some(columns) = Columns::read(text)
    {
        return Kind::Columns(columns);
    }
    let widest = *tiles::SIDES.end().max(jam::SIDES.end()) + 2;
    let is_figure = is_labelled
        && tokens(text).count() == 1
        && tokens(text).all(|it| it.len() < 9 && is_digits(&it.replace('.', "")));
    let is_range = tokens(text).any(|it| ["of", "to", "by"].contains(&it));
    let is_squares =
        words == 0 && (squares > 0 || text.contains('#')) || words == 1 && squares > 1 && !is_range;
    let is_nine_digits = tokens(text).any(|it| it.len() >= 9 && is_digits(it));
    match rows.len() {
        _ if is_figure => Kind::Title,
        1 if is_squares && rows[0].squares() <= widest && !is_nine_digits => {
            Kind::Row(rows.remove(0), text.to_owned())
        }
        _ if moves::looks_like_moves(text) => match one_line::read(text) {
            Ok(draft) => Kind::Board(Ok(draft)),
            Err(fault) => Kind::Prose {
                fault,
                is_heading: false,
            },
        },
        _ if could_be_board(text) || is_squares && words == 0 => Kind::Board(one_line::read(text)),
        _ if is_labelled => Kind::Title,
        _ => prose(text),
    }
}

fn prose(text: &str) -> Kind {
    let text = text.trim_matches([' ', '\t', ',', ';', '"']);
    if pattern!(
        r"^[A-Z]\S+ (?:no\. ?)?\d{1,4}\b|^(?:--|==|\[[A-Za-z])|^\d+ cells? in \d+ slides?, "
    )
    .is_match(text)
    {
        return Kind::Title;
    }
    let is_undecoded = text.contains(['\u{fffd}', '\0']);
    Kind::Prose {
        fault: if is_undecoded {
            draft::not_utf8()
        } else {
            one_line::not_a_board()
        },
        is_heading: !text.contains('\0')
            && (text.contains([' ', ',', ';', '\t', '-']) || text.starts_with(char::is_uppercase)),
    }
}
