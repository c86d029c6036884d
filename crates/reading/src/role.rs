//! What one line can say for itself. Whether it is a row, a vehicle or a title is for its block.

use percent_encoding::percent_decode_str;
use sidle_protocol::Pasted;
use sidle_protocol::rules::jam::Edge;
use sidle_protocol::rules::tiles::Goal;

use crate::decoration::{goal_strength, is_border, split_comment, split_label, without_code};
use crate::draft::{Draft, Shape};
use crate::line::Line;
use crate::lot::Sketch;
use crate::records::Columns;
use crate::row::{Row, rows_of};
use crate::words::{could_be_board, edge_named, is_square, is_word, tokens};
use crate::{Refusal, moves, one_line, table};

pub(crate) enum Role {
    InBlock(Line),
    /// A whole board or link, or what was meant as one.
    Board(Result<Draft, Refusal>),
    /// Plainly no board.
    Title,
    NamedGoal(Goal),
    Star(Option<char>, Option<Edge>),
    Columns(Columns),
}

/// `text` is `raw` in plain characters. Also says if the next board is a goal, as [`goal_strength`].
pub(crate) fn classify(number: u64, raw: &str, text: &str) -> (Role, Option<bool>) {
    let mut line = Line {
        number,
        ..Line::default()
    };
    let (trimmed, (kept, comment)) = (text.trim(), split_comment(text));
    let is_noise = pattern!(r#"^(?:"""\w*$|~~~|"?sep=.?"?[,;]*$|Note: |<!--.*-->$)"#);
    let is_empty = kept.trim_matches([' ', '\t', '"']).is_empty();
    if is_empty && !(comment.is_empty() && kept.contains('\t')) || is_noise.is_match(trimmed) {
        let announces_goal = goal_strength(comment).filter(|&sure| sure).map(|_| false);
        return (Role::InBlock(line), announces_goal);
    }
    let marked = written(trimmed).or_else(|| address(raw));
    if let Some(role) = marked.or_else(|| foreign(text, &kept)) {
        return (role, None);
    }
    if is_border(&kept) {
        line.text = kept;
        return (Role::InBlock(line), None);
    }
    let (rest, label) = split_label(&kept);
    let announces_goal = label.as_deref().and_then(goal_strength).map(|_| true);
    (line.text, line.is_labelled) = (without_code(&rest), label.is_some());
    line.rows = rows_of(&line.text);
    let text = &line.text;
    if let Some(goal) = one_line::named_goal(text).filter(|_| announces_goal.is_some()) {
        return (Role::NamedGoal(goal), announces_goal);
    }
    let words = tokens(text).filter(|it| is_word(it)).count();
    let is_square = |it: &&str| is_square(it) && !it.starts_with("---");
    let squares = tokens(text).filter(is_square).count();
    let is_moves = moves::looks_like_moves(raw) || moves::looks_like_moves(text);
    let is_wordy = words > 1 || words == 1 && squares < 2;
    line.is_prose = is_moves && squares != 1 || is_wordy && !could_be_board(text);
    let is_header = words > 0 && table::is_header(text);
    let names_size = |label: &String| pattern!(r"(?i)size|width|dim|^n$").is_match(label);
    let is_figure = line.figures().is_some() && label.as_ref().is_some_and(names_size);
    // The names that R and spreadsheets give to columns.
    let names_columns = pattern!(r#"^[\s",;]*[cvVX][01](?:[\s",;]+[cvVX][1-9]\d?)+[\s",;]*$"#);
    let may_be_row = || text.contains(['[', '(', '{']) || could_be_board(text) || line.width() == 3;
    let is_remark = !is_figure && !is_moves && (line.is_prose || words + squares < 2);
    let is_title = names_columns.is_match(text) || line.is_labelled && is_remark && !may_be_row();
    if line.is_prose && !is_header && goal_strength(text).is_some() {
        return (Role::Title, goal_strength(text));
    } else if is_title {
        return (Role::Title, announces_goal.filter(|_| words + squares == 0));
    } else if let Some(columns) = Columns::read(text).filter(|_| words > 0 && !is_header) {
        return (Role::Columns(columns), None);
    }
    let is_titled =
        text.trim().contains([' ', ',', ';', '\t', '-']) || trimmed.starts_with(char::is_uppercase);
    line.is_heading = line.is_prose && is_titled && !is_moves && !text.contains('\0');
    let is_code = text.contains(['[', ']', '(', ')', '{', '}']);
    if line.rows.is_empty() && text.contains([',', ';', '\t']) && !is_code {
        line.rows = vec![Row::new(text)];
    }
    // A long list need not wait for its block.
    let whole = line.stands_alone().then(|| one_line::read(&line.text));
    match whole.filter(|draft| draft.as_ref().is_ok_and(Draft::is_square)) {
        Some(draft) => (Role::Board(draft), announces_goal),
        None => (Role::InBlock(line), announces_goal),
    }
}

/// What Sidle itself writes needs none of the rest.
fn written(text: &str) -> Option<Role> {
    let is_tiles = text.contains('/') && !text.ends_with('/') && !text.starts_with('/');
    let shape = match is_tiles.then(|| text.parse().ok()).flatten() {
        Some(board) => Ok(Shape::Tiles(board)),
        None => {
            let squares = text.split_once(" colours ")?.0;
            (could_be_board(squares) && !squares.contains(' ')).then_some(())?;
            (text.trim_matches('"').parse()).map(|it| Shape::Lot(Sketch::of(&it)))
        }
    };
    Some(Role::Board(shape.map(Draft::from).map_err(Refusal::from)))
}

/// A line with a link of Sidle's, or the address of another site's puzzle.
fn address(raw: &str) -> Option<Role> {
    let raw = raw.split(" # ").next()?.split(" // ").next()?;
    let is_own =
        pattern!(r"(?i)sidle(?::\S|%3a|/)|(?:tiles|jam|journey|endless)\?\w+=").is_match(raw);
    (is_own || raw.contains("://")).then_some(())?;
    let fault = match raw.parse() {
        Ok(Pasted::Link(link)) => return Some(Role::Board(Ok(Shape::from(link).into()))),
        Ok(Pasted::Number(_)) => return None,
        Err(fault) => Refusal::from(fault),
    };
    let page = pattern!(r##"://[^\s#]*#([^\s"<>)]+)"##).captures(raw);
    let fragment = page.map(|it| percent_decode_str(&it[1]).decode_utf8_lossy().into_owned());
    let fragment = fragment.filter(|it| !is_own && (could_be_board(it) || it.contains([':', '#'])));
    Some(match fragment {
        Some(id) if is_tatham_seed(&id) => Role::Board(Err(refusal!("reading-tatham-seed"))),
        Some(board) => Role::Board(one_line::read(&pattern!(r"/\d*/?$").replace(&board, ""))),
        // An address that is cited above a grid is no slip.
        None if !is_own && !raw.contains('?') => return None,
        None => Role::Board(Err(fault)),
    })
}

fn is_tatham_seed(text: &str) -> bool {
    text.contains('#') && pattern!(r#"(?:^|[\s"])\d+x\d+#\w+"#).is_match(text)
}

/// Lines that are known by their own marks, before any label is dropped.
fn foreign(text: &str, kept: &str) -> Option<Role> {
    if text.trim_start().starts_with("SAVEFILE:") {
        return Some(Role::Board(Err(refusal!("reading-tatham-save"))));
    } else if is_tatham_seed(text) {
        return Some(Role::Board(Err(refusal!("reading-tatham-seed"))));
    }
    let star = pattern!(
        r"^\s*(?:(?i:(?:starred |red |target )?car|target) ?[:=] ?([A-Z0-9]))?[,.; ]*(?:(?i:exit ?[:=]|:) ?(\w+))?[. ]*$"
    );
    if let Some(found) = star.captures(kept) {
        let car = found.get(1).and_then(|it| it.as_str().parse().ok());
        let edge = found.get(2).and_then(|it| edge_named(it.as_str()));
        if car.is_some() || edge.is_some() {
            return Some(Role::Star(car, edge));
        }
    }
    let date = pattern!(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})\b[ T\d:]*");
    let undated = date.replace(kept, "");
    (undated.len() < kept.len() && !could_be_board(&undated)).then_some(Role::Title)
}
