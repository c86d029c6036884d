//! Drops what stands around a board on its line. Spaces take its place, so columns stay in line.

use regex_lite::Captures;
use sidle_protocol::rules::jam::LOT_SIDES;

use crate::words::{could_be_board, is_word, tokens};

/// The line without its comment, and the comment. A spreadsheet's error is no comment.
pub(crate) fn split_comment(text: &str) -> (String, &str) {
    let spreadsheet_error = pattern!(r"^#(?:[A-Z]{3,}[!?]|N/A|DIV/0!)");
    let is_comment = |&(at, character): &(usize, char)| match character {
        '#' => !spreadsheet_error.is_match(&text[at..text.floor_char_boundary(at + 12)]),
        '/' => text[at..].starts_with("//"),
        _ => false,
    };
    let start = text.char_indices().find(is_comment);
    let (kept, comment) = text.split_at(start.map_or(text.len(), |(at, _)| at));
    // Their slashes would end a row.
    let kept = kept.replace("#N/A", "#NA!").replace("#DIV/0!", "#DIV0!");
    (kept, comment.trim_start_matches(['#', '/']))
}

/// Redraws a gap, a frame or walls of `#`, which would be taken for comments.
pub(crate) fn without_hashes(text: &str, in_frame: &mut bool) -> Option<String> {
    let text = text.trim_end();
    let was_in_frame = std::mem::take(in_frame);
    let is_row = || [3, 4, 9, 16].contains(&tokens(text).count());
    let as_gap = pattern!(r"^(?:[\d ,]*[ ,])?#(?:[ ,][\d ,]*)?$");
    if text.contains('#') && as_gap.is_match(text) && is_row() {
        return Some(text.replace('#', "_"));
    } else if !text.contains('#') || text.len() > LOT_SIDES.end() + 3 {
        return None;
    }
    if pattern!(r"^(#{6,9}|#+ #+)$").is_match(text) && text.len() >= 6 {
        *in_frame = true;
        return Some(format!("+{}+", text[1..text.len() - 1].replace('#', "-")));
    }
    let framed = pattern!(r"^([#< ])([\w. -]{4,7})([#>]?)$").captures(text);
    if let Some(row) = framed.filter(|_| was_in_frame) {
        *in_frame = true;
        return Some(row[0].replace('#', "|"));
    }
    let walled = pattern!(r"^(?:[A-Z.]|#[A-Z.#]*\.\.)[A-Z.#]*$");
    let has_walls = walled.is_match(text) && text.contains('.') && LOT_SIDES.contains(&text.len());
    has_walls.then(|| text.replace('#', "x"))
}

/// Follows what Sidle and Tatham's games print after a board.
#[derive(Default)]
pub(crate) struct Printed {
    in_answer: bool,
    in_review: bool,
    in_save_file: bool,
}

impl Printed {
    /// The moves of a solution, the table of a review, and the rest of a save file.
    pub(crate) fn passes_over(&mut self, text: &str) -> bool {
        let starts = |starts: &[&str]| starts.iter().any(|it| text.starts_with(it));
        let is_review =
            self.in_review && !text.is_empty() || starts(&["Move  Played  ", "Stage        Moves"]);
        self.in_review = is_review && !starts(&["Solved", "Unfinished"]);
        let is_saved = self.in_save_file && pattern!(r"^[A-Z]+ *:\d+:").is_match(text);
        self.in_save_file = is_saved || text.trim_start().starts_with("SAVEFILE:");
        let stage = pattern!(r"^  \w[^:]+: [^:]+:(?: [UDLR]\d?)+$|^\d+ cells? in \d+ slides?, ");
        let is_stage = text.contains([':', 'c']) && stage.is_match(text);
        let is_solution = self.in_answer && starts(&["Moves: ", "Moves of the gap: "]);
        self.in_answer = is_stage || starts(&["Goal: ", "Car: ", "Note: "]);
        is_review || is_saved || is_stage || is_solution
    }
}

/// The line without `name =`, `Title:` or `3.` at its start, and the last of those.
pub(crate) fn split_label(text: &str) -> (String, Option<String>) {
    const MOST_LABELS: usize = 3;
    let blank = |text: &mut String, end| text.replace_range(..end, &" ".repeat(end));
    let (mut rest, mut label) = (text.to_owned(), None);
    let bullet = pattern!(r"^\s*(?:>+ |\(\d{1,4}\) |\d{1,4}\) |[-*] +([A-Za-z]{2,}))");
    let is_bullet = |it: &Captures| it.get(1).is_none_or(|it| is_word(it.as_str()));
    if let Some(found) = bullet.captures(text).filter(is_bullet) {
        let end = found.get(1).map_or(found[0].len(), |it| it.start());
        blank(&mut rest, end);
    }
    // The dots of `4. 1. 3.` belong to the numbers.
    let index = pattern!(r"^\s*\d{1,4}\.\s+(\d+\.(?:\s|$))?").captures(&rest);
    let end = index.filter(|it| it.get(1).is_none()).map(|it| it[0].len());
    blank(&mut rest, end.unwrap_or(0));
    for _ in 0..MOST_LABELS {
        let Some(end) = label_end(&rest) else { break };
        label = Some(rest[..end].trim().to_owned());
        blank(&mut rest, end + 1);
    }
    let goal = pattern!(r#"(?i)^[\s"]*goal"?[\s,;]"#).find(&rest);
    if let Some(end) = goal.map(|it| it.end())
        && goal_strength(&rest).is_none()
    {
        blank(&mut rest, end - 1);
        label = Some("goal".into());
    }
    (rest, label)
}

fn label_end(text: &str) -> Option<usize> {
    let end = text.find([':', '='])?;
    let (label, rest) = (&text[..end], &text[end + 1..]);
    let is_name =
        tokens(label).any(is_word) || tokens(label).count() == 1 && label.trim().len() < 5;
    let is_own = pattern!(r#"^[\s"]*\d+ ?[xX] ?\d+\s*$|dtype$"#).is_match(label)
        && tokens(rest).next().is_some();
    let is_plain = !rest.starts_with(['>', '-', '=']) && !could_be_board(label);
    (is_name && !is_own && (is_plain || rest.starts_with("-1"))).then_some(end)
}

/// Whether a label or title announces a goal: `true` if it can mean nothing else.
pub(crate) fn goal_strength(label: &str) -> Option<bool> {
    let lower = label.to_lowercase();
    let names = pattern!(
        r"(?:^|[^a-z])(goal|target|final|end|desired|solved)[ _-]?(?:state|board|config|configuration|grid|position|matrix|puzzle|node|tiles|arrangement)?(?: is)?[^a-z]*$"
    );
    let name = names.captures(&lower)?;
    let is_both = lower.contains("start") || lower.contains("initial");
    let has_numbers = lower.chars().filter(char::is_ascii_digit).count() > 2;
    // As in "Slide the tiles to reach the goal:".
    let is_order =
        pattern!(r"\b(?:solve|reach|toward|get to)").is_match(&lower[..name.get(1)?.start()]);
    (!is_both && !has_numbers && !is_order).then(|| matches!(&name[1], "goal" | "target"))
}

/// Drops the words that code, LaTeX and Markdown wrap an array in.
pub(crate) fn without_code(text: &str) -> String {
    // A spreadsheet with decimal commas. As rows, these would hold the gap twice.
    if text.contains(",0") && pattern!(r"^\s*(?:\d+,0+[;\t])+\d+,0+[;\s]*$").is_match(text) {
        return text.replace(',', ".");
    }
    // Each square in brackets of its own.
    if pattern!(r"^\s*(?:\[ ?[\w .*-]\w? ?\] ?){2,}$").is_match(text) {
        let opened = text.replacen('[', "|", 1).replace('[', " ");
        return opened.replace(']', "|");
    }
    if !text.contains(['(', '[', '{', '\\', '*', '$']) {
        return text.to_owned();
    }
    let code = pattern!(concat!(
        r#"new \w+(?:\[\d*\])+|, *(?:dtype|device)=[\w."<]+|\[\d+,\]|\[,\d+\]|^\[1\] |\$|\*\*|"#,
        r"\\(?:begin|end)\{\w+\}(?:\{[lcr| ]*\})?|\\hline"
    ));
    let call = |found: &Captures| match is_word(&found[1]) || &found[1] == "c" {
        true => " ".repeat(found[1].len()) + &found[2],
        false => found[0].to_owned(),
    };
    let text = code.replace_all(text, |found: &Captures| " ".repeat(found[0].len()));
    let text = pattern!(r"([A-Za-z][\w.]*!?)([(\[])").replace_all(&text, call);
    let text = text.replace(r"\\", "/ ").replace(r"\n", "/ ");
    text.replace(r"\_", " _")
}

/// Whether the line is a frame's top or bottom, or nothing but the mark of an exit.
pub(crate) fn is_border(text: &str) -> bool {
    let text = text.trim();
    let only = |allowed: &str| text.chars().all(|it| allowed.contains(it));
    let is_drawn =
        text.contains(['+', '=', '~', '^', 'v']) || text.contains(":-") || text.contains("-:");
    let is_mark = matches!(text.trim_matches([',', ';', '"']), "K" | "V" | "^" | "v");
    is_mark || is_drawn && only("+-=|:_~ ^vVK") && text.matches(['K', 'V']).count() < 2
}
