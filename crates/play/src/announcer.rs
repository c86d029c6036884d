//! The one voice of the app.

use std::collections::VecDeque;

use sidle_words::Text;

use crate::view::Announcement;

/// A few old lines stay, so that a screen reader that lags can still fetch them.
const LINES_KEPT: usize = 4;

#[derive(Default)]
pub(crate) struct Announcer {
    lines: VecDeque<Announcement>,
    /// What this update has said so far; it is spoken as one line.
    sentences: Text,
}

impl Announcer {
    pub(crate) fn say(&mut self, sentence: Text) {
        self.sentences = std::mem::take(&mut self.sentences).then(sentence);
    }

    pub(crate) fn finish_line(&mut self) {
        if self.sentences.is_empty() {
            return;
        }
        let last = self.lines.back();
        let number = last.map_or(0, |line| line.number.wrapping_add(1));
        let text = std::mem::take(&mut self.sentences);
        self.lines.push_back(Announcement { number, text });
        if self.lines.len() > LINES_KEPT {
            self.lines.pop_front();
        }
    }

    pub(crate) fn lines(&self) -> Vec<Announcement> {
        self.lines.iter().cloned().collect()
    }
}
