//! Where a block of lines begins and ends, and where it may be cut.

use crate::line::Line;
use crate::table;

/// From the first row to the last, with the borders that touch them.
pub(crate) fn trimmed(lines: &[Line]) -> Option<&[Line]> {
    let first = lines.iter().position(Line::is_row)?;
    let last = lines.iter().rposition(Line::is_row)?;
    // A double-spaced lot may begin or end with an empty row.
    let is_spare = |part: &[Line]| !part.iter().any(|it| it.is_rule() && !it.is_border());
    let above = (0..first).rfind(|&it| lines[it].is_blank());
    let below = (last..lines.len()).find(|&it| lines[it].is_blank());
    let from = above.filter(|&it| is_spare(&lines[..it]));
    let to = below.filter(|&it| is_spare(&lines[it..]));
    Some(&lines[from.map_or(0, |it| it + 1)..to.unwrap_or(lines.len())])
}

/// The widest gaps, or else headers, or else around what can be no row, or else around sizes.
pub(crate) fn seams(lines: &[Line]) -> Vec<usize> {
    let rows = Vec::from_iter((0..lines.len()).filter(|&it| !lines[it].rows.is_empty()));
    let gap = |pair: &[usize]| {
        let between = &lines[pair[0] + 1..pair[1]];
        let blanks = between.iter().filter(|it| it.is_blank()).count();
        let frames = between.iter().filter(|it| it.text.contains('+')).count() / 2;
        let first_blank = between.iter().position(Line::is_blank);
        let width = 2 * blanks + frames + usize::from(lines[pair[1]].is_labelled);
        (width, pair[0] + 1 + first_blank.unwrap_or(frames))
    };
    let mut gaps = Vec::from_iter(rows.windows(2).map(gap));
    let widest = gaps.iter().map(|it| it.0).max().unwrap_or(0);
    if gaps.iter().any(|it| it.0 < widest) {
        gaps.retain(|it| it.0 == widest);
        return gaps.into_iter().map(|it| it.1).collect();
    }
    let is_header = |&it: &usize| table::is_header(&lines[it].text);
    if rows.iter().any(is_header) {
        return rows[1..].iter().copied().filter(is_header).collect();
    }
    let width = |place: usize| rows.get(place).map(|&it| lines[it].width());
    let is_odd = |place: usize| {
        let line = &lines[rows[place]];
        let is_unlike = ![width(place.wrapping_sub(1)), width(place + 1)].contains(&width(place));
        line.stands_alone() && line.width() > 0 || line.is_prose && is_unlike
    };
    let is_size = |place: usize| {
        let figures = lines[rows[place]].figures();
        figures.is_some_and(|it| it[0] == it[it.len() - 1]) && width(place + 1) > Some(2)
            || place == 0 && width(0) == Some(1)
    };
    // A frame belongs to the rows below a title or a size, and otherwise to those above.
    let cut = |place: usize| match lines[rows[place - 1]].is_prose || is_size(place - 1) {
        true => rows[place - 1] + 1,
        false => rows[place],
    };
    let around = |is_apart: &dyn Fn(usize) -> bool| {
        let places = (1..rows.len()).filter(|&it| is_apart(it - 1) || is_apart(it));
        Some(Vec::from_iter(places.map(cut))).filter(|it| !it.is_empty())
    };
    around(&is_odd).or(around(&is_size)).unwrap_or_default()
}
