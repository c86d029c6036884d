//! The one announcer, and the notices shown over the board.

use std::collections::VecDeque;

use super::App;
use crate::outbox::{Purpose, Timer};
use crate::view::{Announcement, Notice};

/// A few old lines stay, so that a screen reader that lags can still fetch them.
const LINES_KEPT: usize = 4;
const WARNINGS_KEPT: usize = 8;
const MENTION_MS: u32 = 3000;
const WAY_BACK_MS: u32 = 8000;

#[derive(Default)]
pub(crate) struct Teller {
    pub(crate) lines: VecDeque<Announcement>,
    /// What this update has said so far; it is spoken as one line.
    sentences: Vec<String>,
    /// These stay until they are dismissed, or until what failed next succeeds.
    warnings: VecDeque<(Notice, Option<Purpose>)>,
    /// This covers the warnings for a few seconds.
    passing: Option<Notice>,
}

impl Teller {
    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.passing
            .as_ref()
            .or(self.warnings.front().map(|(notice, _)| notice))
    }

    pub(super) fn withdraw_warnings(&mut self, about: Purpose) {
        self.warnings.retain(|&(_, subject)| subject != Some(about));
    }

    /// Takes back what this update has said so far.
    pub(super) fn hush(&mut self) {
        self.sentences.clear();
    }

    pub(super) fn finish_sentence(&mut self) {
        if self.sentences.is_empty() {
            return;
        }
        let number = self
            .lines
            .back()
            .map_or(0, |line| line.number.wrapping_add(1));
        let text = std::mem::take(&mut self.sentences).join(" ");
        self.lines.push_back(Announcement { number, text });
        if self.lines.len() > LINES_KEPT {
            self.lines.pop_front();
        }
    }
}

impl App {
    pub(super) fn say(&mut self, sentence: impl Into<String>) {
        self.teller.sentences.push(sentence.into());
    }

    /// Shows and speaks a fault, which stays on screen.
    pub(super) fn warn(&mut self, text: String, about: Option<Purpose>) {
        // The deal that fills an empty screen must not sweep away the fault that left it empty.
        let about = about.filter(|&about| about != Purpose::Deal || self.position().is_some());
        self.say(&text);
        self.teller.passing = None;
        self.outbox.clear(Timer::Notice);
        let warnings = &mut self.teller.warnings;
        warnings.retain(|(warning, _)| warning.text != text);
        warnings.push_front((
            Notice {
                text,
                is_warning: true,
                offers_way_back: false,
            },
            about,
        ));
        warnings.truncate(WARNINGS_KEPT);
    }

    /// Shows and speaks something that needs no answer.
    pub(super) fn mention(&mut self, text: String) {
        self.pass_by(
            Notice {
                text,
                is_warning: false,
                offers_way_back: false,
            },
            MENTION_MS,
        );
    }

    pub(super) fn offer_way_back(&mut self) {
        let text = "Your last game is kept.".to_owned();
        self.pass_by(
            Notice {
                text,
                is_warning: false,
                offers_way_back: true,
            },
            WAY_BACK_MS,
        );
    }

    pub(super) fn withdraw_way_back(&mut self) {
        if self
            .teller
            .passing
            .as_ref()
            .is_some_and(|notice| notice.offers_way_back)
        {
            self.dismiss_notice();
        }
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.outbox.clear(Timer::Notice);
        if self.teller.passing.take().is_none() {
            self.teller.warnings.pop_front();
        }
    }

    fn pass_by(&mut self, notice: Notice, for_ms: u32) {
        self.say(&notice.text);
        self.teller.passing = Some(notice);
        self.outbox.set(Timer::Notice, for_ms);
    }
}
