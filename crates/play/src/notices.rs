//! Warnings, passing news and the offers to go back. None of them hides a warning.

use std::collections::VecDeque;

use sidle_protocol::commands::Contents;
use sidle_protocol::saved::Identity;

use crate::event::Event;
use crate::outbox::{Outbox, Timer};
use crate::view::{Action, Notice};
use crate::words::{self, button};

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
    /// A link that left the screen empty. It goes with the next game that the player asks for.
    Link,
    Saving,
    Backup,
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

/// Something that was cleared, and can be brought back for a minute.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Offer {
    Unerase,
    Session,
}

#[derive(Default)]
pub(crate) struct Notices {
    /// Newest first.
    warnings: VecDeque<(String, Subject)>,
    mention: Option<(String, Timer)>,
    /// What one slip after another has replaced, oldest first.
    way_back: Vec<Left>,
    way_back_ends: Timer,
    /// Oldest first.
    offers: Vec<Offer>,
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

    pub(crate) fn offer(&mut self, offer: Offer) {
        self.mention = None;
        self.offers.push(offer);
    }

    pub(crate) fn end_offer(&mut self, offer: Offer) {
        self.offers.retain(|&other| other != offer);
    }

    /// Whether Escape has a notice to dismiss. An offer to undo is not lost to a stray key.
    pub(crate) fn can_dismiss(&self) -> bool {
        !self.warnings.is_empty() || self.mention.is_some() || !self.way_back.is_empty()
    }

    pub(crate) fn hear(&mut self, event: &Event) {
        self.offers.pop_if(|_| *event == Event::DismissOffer);
        self.mention.take_if(|(_, timer)| timer.rings(event));
        let dismisses_passing = match event {
            Event::DismissNotice => self.warnings.pop_front().is_none(),
            other => *other == Event::DismissPassing,
        };
        if dismisses_passing && self.mention.take().is_none() || self.way_back_ends.rings(event) {
            self.way_back.clear();
        }
    }

    /// The foremost warning, what is passing, and the newest offer to undo.
    pub(crate) fn view(&self, is_unsaved: bool) -> Vec<Notice> {
        let notice = |text: &str, action: Option<Action>, dismiss: Option<Event>| Notice {
            text: text.to_owned(),
            is_warning: matches!(dismiss, None | Some(Event::DismissNotice)),
            action,
            dismiss,
        };
        let export = || Action::new(button::EXPORT, Event::Export(Contents::Player));
        let warning = self.warnings.front().map(|(text, subject)| {
            let action = matches!(subject, Subject::Saving | Subject::Backup).then(export);
            notice(text, action, Some(Event::DismissNotice))
        });
        let is_told = (self.warnings.front()).is_some_and(|it| it.1 == Subject::Saving);
        let standing = (is_unsaved && !is_told)
            .then(|| notice(words::notice::NOT_SAVED, Some(export()), None));
        let passing = |text: &str, action| notice(text, action, Some(Event::DismissPassing));
        let mention = self.mention.as_ref().map(|it| passing(&it.0, None));
        let go_back = Action::new(button::GO_BACK, Event::GoBack);
        let way_back = (self.way_back.last()).map(|it| passing(it.reassurance(), Some(go_back)));
        let offer = self.offers.last().map(|offer| {
            let (text, undo) = offer.text_and_undoing();
            let undo = Action::new(button::BRING_BACK, undo);
            notice(text, Some(undo), Some(Event::DismissOffer))
        });
        [warning, standing, mention.or(way_back), offer]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Offer {
    fn text_and_undoing(&self) -> (&'static str, Event) {
        match self {
            Self::Unerase => (words::notice::ERASED, Event::Unerase),
            Self::Session => (words::session::BEGUN, Event::RestoreSession),
        }
    }

    pub(crate) fn spoken(&self) -> String {
        words::notice::offer(self.text_and_undoing().0)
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
