//! One row of a board as cells, with what stood at its two ends.

use sidle_protocol::rules::jam::Edge;

/// The strongest first: a cell between two bars may still hold commas or spaces.
const SEPARATORS: [char; 5] = ['|', '&', ';', ',', '\t'];

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    /// Empty where two separators have nothing between them.
    pub(crate) text: String,
    /// Where it starts in its line.
    pub(crate) at: usize,
}

impl Cell {
    pub(crate) fn new(text: &str, at: usize) -> Self {
        let text = text.to_owned();
        Self { text, at }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Open,
    Bar,
    Exit,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) cells: Vec<Cell>,
    pub(crate) ends: [End; 2],
    /// The text between the ends, and where it starts.
    pub(crate) inside: Cell,
    /// From `:top` and its kind.
    pub(crate) edge: Option<Edge>,
}

impl Row {
    pub(crate) fn new(text: &str) -> Self {
        let named = |(rest, name)| Some((rest, Some(crate::words::edge_named(name)?)));
        let (text, edge) = (text.rsplit_once(':').and_then(named)).unwrap_or((text, None));
        let text = text.replace(['"', '[', '(', '{'], " ");
        let (start, left) = left_end(&text);
        let (length, right) = right_end(&text[start..]);
        let inside = &text[start..start + length];
        let mut cells = Vec::new();
        split(inside, start, &SEPARATORS, &mut cells);
        let (ends, inside) = ([left, right], Cell::new(inside, start));
        Self {
            cells,
            ends,
            inside,
            edge,
        }
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        let texts = self.cells.iter().map(|cell| cell.text.as_str());
        texts.filter(|text| !text.is_empty())
    }

    pub(crate) fn is_spaced(&self) -> bool {
        !self.inside.text.contains(SEPARATORS)
    }
}

/// The rows on one line, which slashes, closing brackets, semicolons or bars may part.
pub(crate) fn rows_of(text: &str) -> Vec<Row> {
    let is_punctuation = |text: &str| text.chars().all(|it| " \t,;\"[({".contains(it));
    let parts = text.split(['/', ']', ')', '}']);
    let parts: Vec<&str> = parts.filter(|part| !is_punctuation(part)).collect();
    if let [only] = parts[..] {
        for end in [';', '|'].into_iter().filter(|&end| only.contains(end)) {
            let parts = only.split(end).filter(|part| !is_punctuation(part));
            let rows: Vec<Row> = parts.map(Row::new).collect();
            if rows.len() > 1 && rows.iter().all(|row| row.filled().count() > 1) {
                return rows;
            }
        }
    }
    // The comma before an opening bracket parts rows, not cells.
    let row = |part: &str| match part.rfind(['[', '(', '{']) {
        Some(at) if is_punctuation(&part[..at]) => Row::new(&(" ".repeat(at) + &part[at..])),
        _ => Row::new(part),
    };
    parts.into_iter().map(row).collect()
}

fn has_mark(text: &str) -> bool {
    text.contains(['<', '>']) || ["exit", "Exit", "EXIT"].iter().any(|it| text.contains(it))
}

fn left_end(text: &str) -> (usize, End) {
    let mark = || pattern!(r"(?i)^ *(?:exit *<*|<+)(?:[-=]* *\||=*)").find(text);
    let inside = text.trim_start().strip_prefix('|');
    match (has_mark(text).then(mark).flatten(), inside) {
        (Some(mark), _) => (mark.end(), End::Exit),
        (None, Some(rest)) => (text.len() - rest.len(), End::Bar),
        (None, None) => (0, End::Open),
    }
}

fn right_end(text: &str) -> (usize, End) {
    let arrow =
        pattern!(r"(?i)(?:\| *-*)?(?:=*>+ *(?:exit|out)?|(?:<[-=]* *)?\bexit|<[-=]+)[ |,;\t]*$");
    let mark = has_mark(text).then(|| arrow.find(text)).flatten();
    match (mark, text.trim_end().strip_suffix('|')) {
        (Some(mark), _) => (mark.start(), End::Exit),
        (None, Some(rest)) => (rest.len(), End::Bar),
        (None, None) => (text.len(), End::Open),
    }
}

fn split(text: &str, at: usize, separators: &[char], cells: &mut Vec<Cell>) {
    let found = separators.iter().position(|&it| text.contains(it));
    let mut start = at;
    for part in text.split(found.map_or(' ', |index| separators[index])) {
        let trimmed = part.trim();
        let at = start + part.len() - part.trim_start().len();
        match found {
            Some(index) if !trimmed.is_empty() => {
                split(trimmed, at, &separators[index + 1..], cells)
            }
            None if trimmed.is_empty() => {}
            _ if trimmed.is_empty() => cells.push(Cell::new("", start + part.len() / 2)),
            _ => cells.push(Cell::new(trimmed, at)),
        }
        start += part.len() + 1;
    }
}
