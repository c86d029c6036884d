//! Warnings, passing news and the offer to go back. None of them hides a warning.

use std::collections::VecDeque;

use sidle_protocol::saved::Identity;

use crate::event::Event;
use crate::outbox::{Outbox, Timer};
use crate::view::Notice;
use crate::words;

const WARNINGS_KEPT: usize = 8;
const MENTION_MS: u32 = 3000;
/// A slip is often followed by stray moves, so the first of them does not end the way back.
const WAY_BACK_MS: u32 = 10_000;

/// What a warning is about. It goes when that next succeeds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// Only the player ends it.
    Launch,
    /// It goes with the board that it was shown over.
    Board,
    Saving,
    History,
    Transfer,
    Clipboard,
}

/// Something that the player was taken away from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Left {
    Game(Identity),
    Lesson(usize),
    Drill,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// Newest first.
    warnings: VecDeque<(String, Subject)>,
    mention: Option<(String, Timer)>,
    /// What one slip after another has replaced, oldest first.
    way_back: Vec<Left>,
    way_back_ends: Timer,
}

impl Notices {
    pub(crate) fn warn(&mut self, text: String, subject: Subject) {
        self.mention = None;
        self.warnings.retain(|(other, _)| *other != text);
        self.warnings.push_front((text, subject));
        self.warnings.truncate(WARNINGS_KEPT);
    }

    pub(crate) fn withdraw(&mut self, subject: Subject) {
        self.warnings.retain(|&(_, about)| about != subject);
    }

    pub(crate) fn mention(&mut self, text: String, outbox: &mut Outbox) {
        self.mention = Some((text, outbox.timer(MENTION_MS)));
    }

    pub(crate) fn offer_way_back(&mut self, left: Left) {
        self.way_back.retain(|&other| other != left);
        self.way_back.push(left);
        (self.mention, self.way_back_ends) = (None, Timer::default());
    }

    pub(crate) fn take_way_back(&mut self) -> Option<Left> {
        self.way_back_ends = Timer::default();
        self.way_back.pop()
    }

    pub(crate) fn end_way_back(&mut self) {
        self.way_back.clear();
    }

    pub(crate) fn retain_way_back(&mut self, keeps: impl Fn(Left) -> bool) {
        self.way_back.retain(|&left| keeps(left));
    }

    /// The player seems to want what is on screen.
    pub(crate) fn let_way_back_lapse(&mut self, outbox: &mut Outbox) {
        if !self.way_back.is_empty() && !self.way_back_ends.is_set() {
            self.way_back_ends = outbox.timer(WAY_BACK_MS);
        }
    }

    pub(crate) fn hear(&mut self, event: &Event) {
        self.mention.take_if(|(_, timer)| timer.rings(event));
        let dismisses_passing = match event {
            Event::DismissNotice => self.warnings.pop_front().is_none(),
            other => *other == Event::DismissPassing,
        };
        if dismisses_passing && self.mention.take().is_none() || self.way_back_ends.rings(event) {
            self.way_back.clear();
        }
    }

    /// The foremost warning, and then what is passing.
    pub(crate) fn view(&self) -> Vec<Notice> {
        let notice = |text: &str, is_warning: bool, offers_way_back: bool| Notice {
            text: text.to_owned(),
            is_warning,
            offers_way_back,
        };
        let warning = self.warnings.front().map(|it| notice(&it.0, true, false));
        let mention = self.mention.as_ref().map(|it| notice(&it.0, false, false));
        let way_back = self.way_back.last();
        let way_back = way_back.map(|&left| notice(left.reassurance(), false, true));
        warning.into_iter().chain(mention.or(way_back)).collect()
    }
}

impl Left {
    pub(crate) fn reassurance(self) -> &'static str {
        match self {
            Self::Game(_) => words::notice::GAME_KEPT,
            Self::Drill => words::notice::DRILL_KEPT,
            Self::Lesson(_) => words::notice::LESSON_KEPT,
        }
    }
}
