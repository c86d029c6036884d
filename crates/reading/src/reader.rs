//! Takes a text line by line and hands each line to the stage that wants it.

use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::rules::{LONGEST_TEXT, tidy};
use sidle_protocol::{Fault, Pasted};

use crate::characters::plain;
use crate::cut::{Block, Part};
use crate::decoration::{split_comment, without_hashes};
use crate::draft::Shape;
use crate::line::{Kind, classify};
use crate::records::Columns;
use crate::sequence::{Piece, Sequence};
use crate::table::{self, Table};
use crate::wrapped::Wrapped;
use crate::{Choices, Entry, one_line};

/// More than any lot holds.
const MOST_VEHICLES: usize = 64;

/// Every board, link and puzzle number of a text, with a fault in place of each that can't be read.
/// There is always at least one entry.
pub fn read(text: &str, choices: &Choices) -> Vec<Entry> {
    let mut reader = Reader::new(choices);
    let lines = text.split("\r\n").flat_map(|it| it.split(['\n', '\r']));
    let mut entries: Vec<Entry> = lines.flat_map(|line| reader.push(line)).collect();
    entries.extend(reader.finish());
    // As a whole the text may still be one puzzle: a message with a link, or rows broken anywhere.
    let read = entries.iter().filter(|entry| entry.found.is_ok()).count();
    let shape = match (read < entries.len()).then(|| text.parse()) {
        Some(Ok(Pasted::Number(seed))) => Shape::Number(seed),
        Some(Ok(Pasted::Link(link))) if read < 2 || !text.contains(':') => link.into(),
        _ => return entries,
    };
    match choices.settle(Ok(shape.into()), 1) {
        whole if whole.found.is_ok() => vec![whole],
        _ => entries,
    }
}

/// A goal by its name, or as a board in any spelling.
pub fn read_goal(text: &str) -> Result<Goal, Fault> {
    let text = plain(&tidy(text).map(|_| text.replace(['\n', '\r'], "/"))?);
    one_line::goal(&crate::decoration::without_code(&text))
}

/// Reads an input of any length as it arrives, in bounded memory.
pub struct Reader {
    lines_pushed: u64,
    /// The line that is being read, which may have waited.
    line: u64,
    wrapped: Wrapped,
    block: Block,
    table: Option<(u64, Table)>,
    columns: Option<Columns>,
    sequence: Sequence,
    /// Whether the last line was blank or a heading, or there was none.
    follows_blank: bool,
    in_hash_frame: bool,
    in_answer: bool,
    in_review: bool,
    in_save_file: bool,
}

impl Reader {
    pub fn new(choices: &Choices) -> Self {
        Self {
            lines_pushed: 0,
            line: 0,
            wrapped: Wrapped::default(),
            block: Block::default(),
            table: None,
            columns: None,
            sequence: Sequence::new(*choices),
            follows_blank: true,
            in_hash_frame: false,
            in_answer: false,
            in_review: false,
            in_save_file: false,
        }
    }

    /// Takes the next line, and gives the entries that no later line can change.
    pub fn push(&mut self, line: &str) -> Vec<Entry> {
        self.lines_pushed += 1;
        for (number, line) in self.wrapped.push(self.lines_pushed, line) {
            self.take_line(number, &line);
        }
        std::mem::take(&mut self.sequence.entries)
    }

    fn take_line(&mut self, number: u64, line: &str) {
        self.line = number;
        if line.len() > LONGEST_TEXT && !line.trim_start().starts_with('#') {
            self.board(
                tidy(line)
                    .map_err(Fault::from)
                    .and(Err(one_line::not_a_board())),
            );
        } else if line.len() <= LONGEST_TEXT {
            line.split(['\u{85}', '\u{2028}', '\u{2029}'])
                .for_each(|it| self.take(it));
        }
    }

    /// For when the next line is long in coming: gives the boards that are whole as they stand.
    pub fn pause(&mut self) -> Vec<Entry> {
        if self.table.is_none() && self.block.seems_finished() {
            self.end_board();
            self.sequence.flush();
        }
        std::mem::take(&mut self.sequence.entries)
    }

    pub fn finish(mut self) -> Vec<Entry> {
        for (number, line) in self.wrapped.finish() {
            self.take_line(number, &line);
        }
        self.end_board();
        self.sequence.finish();
        self.sequence.entries
    }

    fn take(&mut self, raw: &str) {
        let text = plain(raw);
        if self.is_passed_over(&text) {
            return;
        }
        let is_comment = || text.trim_start().starts_with(['#', '/']);
        let listed = self.columns.as_ref().filter(|_| !is_comment());
        if let Some(draft) = listed.and_then(|columns| columns.board(raw)) {
            return self.board(draft);
        }
        let text = without_hashes(&text, &mut self.in_hash_frame).unwrap_or(text);
        let line = classify(raw, &text);
        // A heading may run over several lines.
        let is_blank = match line.kind {
            Kind::Blank => true,
            Kind::Title
            | Kind::Prose {
                is_heading: true, ..
            } => self.follows_blank,
            _ => false,
        };
        if !self.extends_table(&line.kind, &text) {
            if line.announces_goal.is_some() {
                self.end_board();
                self.sequence.expects_goal = line.announces_goal;
            } else if line.is_labelled {
                self.add_part(Part::Blank);
            }
            self.place(line.kind, line.announces_goal.is_some());
        }
        self.follows_blank = is_blank;
    }

    /// The moves of a printed solution, the table of a review, and the rest of a save file that is already refused.
    fn is_passed_over(&mut self, text: &str) -> bool {
        let was_in_review = self.in_review;
        self.in_review = text.starts_with("Move  Played  ")
            || text.starts_with("Stage        Moves")
            || was_in_review
                && !text.is_empty()
                && !text.starts_with("Solved")
                && !text.starts_with("Unfinished");
        let is_saved = self.in_save_file && pattern!(r"^[A-Z]+ *:\d+:").is_match(text);
        self.in_save_file = is_saved || text.trim_start().starts_with("SAVEFILE:");
        let is_stage = text.starts_with("  ")
            && pattern!(r"^  \w[^:]+: [^:]+:(?: [UDLR]\d?)+$").is_match(text);
        let is_solution = self.in_answer
            && (text.starts_with("Moves: ") || text.starts_with("Moves of the gap: "));
        self.in_answer = is_stage
            || ["Goal: ", "Car: ", "Note: "]
                .iter()
                .any(|it| text.starts_with(it));
        self.in_review || was_in_review && !text.is_empty() || is_saved || is_stage || is_solution
    }

    /// Under a header, even a mistyped line is a vehicle: leaving it out would change the lot.
    fn extends_table(&mut self, kind: &Kind, text: &str) -> bool {
        let Some((_, table)) = &mut self.table else {
            return false;
        };
        let fields = table::fields(&split_comment(text).0);
        let filled = fields.iter().filter(|it| !it.is_empty()).count();
        let has_digit = text.contains(|it: char| it.is_ascii_digit());
        let is_parted =
            text.contains([',', ';', '\t', '|']) || table.header.is_none() && filled == 1;
        let is_close = has_digit && !self.follows_blank && (is_parted || filled > 3);
        let records = match kind {
            Kind::Blank | Kind::Brackets | Kind::Border(_) => return true,
            Kind::Row(..) if filled == 0 => return true,
            Kind::Vehicles(_) if table.header.is_some() => vec![fields],
            Kind::Vehicles(records) if records.len() == 1 && !self.follows_blank => records.clone(),
            Kind::Row(..) | Kind::Prose { .. } | Kind::Board(Err(_)) if is_close => vec![fields],
            _ if table.header.is_some() && is_parted && filled > 3 && !self.follows_blank => {
                vec![fields]
            }
            Kind::Row(..)
                if table.header.is_some() && fields.iter().any(|it| table::axis(it).is_some()) =>
            {
                vec![fields]
            }
            _ => return false,
        };
        let room = MOST_VEHICLES.saturating_sub(table.records.len());
        table
            .records
            .extend(records.into_iter().take(room).map(|it| (self.line, it)));
        true
    }

    fn place(&mut self, kind: Kind, is_goal: bool) {
        match kind {
            Kind::Blank => self.add_part(Part::Blank),
            Kind::Brackets => {}
            Kind::Border(text) => self.add_part(Part::Border(text)),
            Kind::Row(row, text) => self.add_part(Part::Row(row, text)),
            Kind::Board(draft) => self.board(draft),
            kind => {
                self.end_board();
                self.place_other(kind, is_goal);
            }
        }
    }

    fn place_other(&mut self, kind: Kind, is_goal: bool) {
        let line = self.line;
        let table = |header, records: Vec<_>, size| {
            let records = records
                .into_iter()
                .take(MOST_VEHICLES)
                .map(|it| (line, it))
                .collect();
            Some((
                line,
                Table {
                    header,
                    records,
                    size,
                },
            ))
        };
        if !is_goal && !matches!(kind, Kind::Size(_)) {
            self.sequence.expects_goal = None;
        }
        match kind {
            Kind::Prose { fault, is_heading } if !(is_heading && self.follows_blank) => {
                self.sequence.prose(line, fault)
            }
            Kind::Size(numbers) => self.sequence.add(Piece {
                size: Some(numbers),
                ..Piece::on_line(
                    line,
                    Err(invalid!("This size is not that of a board after it.")),
                )
            }),
            Kind::NamedGoal(goal) => self.sequence.goal(line, Ok(goal)),
            Kind::Star(car, edge) => self.sequence.star(line, car, edge),
            Kind::Columns(columns) => self.columns = Some(columns),
            Kind::Header(header) => {
                self.table = table(Some(header), Vec::new(), self.sequence.told_size())
            }
            Kind::Vehicles(records) => self.table = table(None, records, self.sequence.told_size()),
            _ => {}
        }
    }

    fn add_part(&mut self, part: Part) {
        self.end_table();
        for piece in self.block.push(self.line, part) {
            self.sequence.add(piece);
        }
    }

    fn board(&mut self, draft: Result<crate::draft::Draft, Fault>) {
        self.end_board();
        self.follows_blank = false;
        self.sequence.add(Piece::on_line(self.line, draft));
    }

    fn end_board(&mut self) {
        self.end_table();
        for piece in self.block.finish() {
            self.sequence.add(piece);
        }
    }

    fn end_table(&mut self) {
        if let Some((line, table)) = self.table.take() {
            self.sequence.add(Piece {
                is_grid: true,
                ..Piece::on_line(line, table.read())
            });
        }
    }
}
