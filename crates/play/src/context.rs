//! All that a screen or a dialog can reach beside its own state.

use sidle_protocol::race::SenderId;
use sidle_protocol::saved::Rung;
use sidle_protocol::{Fault, Puzzle};
use sidle_words::Text;

use crate::announcer::Announcer;
use crate::choice::Choice;
use crate::effect::{Effect, Focus, Sound};
use crate::notices::{Notices, Offer, Subject};
use crate::now::Now;
use crate::outbox::Outbox;
use crate::profile::Profile;
use crate::screens::Place;

#[derive(Default)]
pub(crate) struct Context {
    pub(crate) now: Now,
    pub(crate) attention: Attention,
    pub(crate) profile: Profile,
    pub(crate) outbox: Outbox,
    pub(crate) announcer: Announcer,
    pub(crate) notices: Notices,
    /// The profile's copy of what is on screen has changed, so the screen must be built again.
    pub(crate) is_screen_stale: bool,
    /// Rises whenever the history may have changed.
    pub(crate) history_edition: u32,
    /// This browser deletes what is stored after some days without a visit.
    pub(crate) is_storage_fleeting: bool,
    /// The screen that the player came from, and that leaving leads back to.
    pub(crate) came_from: Option<Place>,
    /// The dailies that have been dealt for Home to show.
    pub(crate) dailies: Vec<Puzzle>,
    /// The next rated jam, once it has been dealt.
    pub(crate) rated_ahead: Option<(Rung, Puzzle)>,
    boards_shown: u32,
}

/// What stands between the player and the board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Attention {
    pub(crate) is_hidden: bool,
    pub(crate) is_under_dialog: bool,
    /// That dialog does not show the board in another way.
    pub(crate) is_out_of_sight: bool,
    /// Another board is on its way, though it may yet fail or be cancelled.
    pub(crate) is_dealing: bool,
    /// The deal is slow, so its progress has taken the board's place.
    pub(crate) is_waiting: bool,
    /// What is being dealt, unless a link named it.
    pub(crate) choice: Option<Choice>,
}

impl Attention {
    pub(crate) fn is_on_board(self) -> bool {
        !self.is_hidden && !self.is_under_dialog && !self.is_dealing
    }
}

impl Context {
    pub(crate) fn say(&mut self, sentence: Text) {
        self.announcer.say(sentence);
    }

    /// Shows and speaks a fault, which stays on screen.
    pub(crate) fn warn(&mut self, fault: impl Into<Text>, subject: Subject) {
        let text = fault.into();
        self.say(text.clone());
        self.notices.warn(text, subject);
    }

    /// Gives what succeeded, or warns of what failed. Either replaces older news of the subject.
    pub(crate) fn check<T>(&mut self, answer: Result<T, Fault>, subject: Subject) -> Option<T> {
        self.notices.withdraw(subject);
        answer.map_err(|fault| self.warn(fault, subject)).ok()
    }

    /// Shows and speaks something that needs no answer.
    pub(crate) fn mention(&mut self, text: Text) {
        self.say(text.clone());
        self.notices.mention(text, &mut self.outbox);
    }

    /// Shows and speaks what was done, with a way to undo it.
    pub(crate) fn offer(&mut self, offer: Offer) {
        self.say(offer.spoken());
        self.notices.offer(offer);
    }

    /// The id on this player's links. The time makes the one after an erase a new one.
    pub(crate) fn player(&mut self) -> SenderId {
        const SPREAD: u32 = 0x9e37_79b1;
        let drawn = self.profile.games.writer().wrapping_mul(SPREAD) ^ self.now.unix_ms as u32;
        let known = self.profile.contests().player;
        known.unwrap_or_else(|| *self.profile.contests_mut().player.insert(drawn))
    }

    /// What New would deal.
    pub(crate) fn choice(&self) -> Choice {
        self.attention.choice.unwrap_or(self.profile.choice())
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.profile.settings.sound {
            self.outbox.push(Effect::Sound(sound));
        }
    }

    pub(crate) fn focus(&mut self, target: Focus) {
        self.outbox.push(Effect::Focus(target));
    }

    /// A board is won or lost.
    pub(crate) fn conclude(&mut self, sound: Sound) {
        self.sound(sound);
        self.notices.end_way_back();
    }

    /// Gives a board its number, by which the page tells a new one from a move.
    pub(crate) fn put_up_board(&mut self) -> u32 {
        self.notices.withdraw(Subject::Board);
        self.boards_shown += 1;
        self.boards_shown
    }
}
