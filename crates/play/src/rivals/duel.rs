//! Two results on one puzzle, and the card that judges them.

use sidle_protocol::Puzzle;
use sidle_protocol::race::{Decider, Trace, Verdict};
use sidle_protocol::saved::Match;
use sidle_words::{Text, text};

use super::{Letter, is_own, is_rival, name, post, result_of, score};
use crate::app::Share;
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::event::Pick;
use crate::profile::Profile;
use crate::screens::Place;
use crate::seam;
use crate::view::{Action, Card, Dock, Placing, Tone};
use crate::words::time;

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub(crate) puzzle: Puzzle,
    pub(crate) played: Match,
}

impl Duel {
    /// The player's comes first.
    pub(crate) fn sides(&self, profile: &Profile) -> [(Text, &Trace); 2] {
        let Match { own, theirs, .. } = &self.played;
        [(text!("rival-you"), own), (name(theirs, profile), theirs)]
    }

    /// Reviewing a solve and then racing it is practice, so help counts only against others.
    fn verdict(&self, profile: &Profile) -> Verdict {
        let Match {
            puzzle,
            own,
            theirs,
        } = &self.played;
        let [mut mine, other] = [own.totals, theirs.totals];
        if is_own(theirs, profile) {
            mine.was_helped = other.was_helped;
        }
        mine.against(other, puzzle.game())
    }

    /// Whether its main button sends it back.
    pub(crate) fn is_due_back(&self) -> bool {
        self.played.is_answer() && self.can_send()
    }

    pub(crate) fn card(&self, profile: &Profile) -> Card {
        let (game, verdict) = (self.played.puzzle.game(), self.verdict(profile));
        let winners = [
            matches!(verdict, Verdict::Won(_)),
            matches!(verdict, Verdict::Lost(_)),
        ];
        let placing = |((name, trace), is_winner): ((Text, &Trace), bool)| Placing {
            name,
            moves: text!(
                "moves",
                moves = trace.totals.counts.get(game.usual_metric())
            ),
            time: trace
                .totals
                .time_ms()
                .map(time::precise)
                .unwrap_or_default(),
            note: Text::EMPTY.then_if(trace.totals.was_helped, text!("rival-helped")),
            is_winner,
        };
        let spoken = |(name, trace): (Text, &Trace)| {
            text!("sentence", words = result_of(name, trace.totals, game))
        };
        Card {
            summary: self.sides(profile).map(spoken).into_iter().collect(),
            placings: self
                .sides(profile)
                .into_iter()
                .zip(winners)
                .map(placing)
                .collect(),
            ..Card::default()
        }
    }

    pub(crate) fn message(&self, profile: &Profile) -> Dock {
        let Match { puzzle, theirs, .. } = &self.played;
        let (verdict, decider) = match self.verdict(profile) {
            Verdict::Won(decider) => ("won", Some(decider)),
            Verdict::Lost(decider) => ("lost", Some(decider)),
            Verdict::Drawn => ("drawn", None),
        };
        let margin = decider.map(|it| match it {
            Decider::Help => text!("duel-by-help"),
            Decider::Moves(moves) => text!("duel-by-moves", moves),
            Decider::Time(ms) => text!("duel-by-time", time = time::seconds(ms)),
        });
        let standing = match profile.contests().match_with(puzzle, theirs) {
            Some(_) => score::against(theirs.sender, profile),
            None => Text::EMPTY.then_if(is_rival(theirs, profile), text!("duel-uncounted")),
        };
        let is_unsigned = self.played.is_answer() && profile.settings.name.shown().is_none();
        let sign = is_unsigned.then(|| Action::new(text!("duel-sign"), Dialog::Rivals));
        let tone = if verdict == "won" {
            Tone::Good
        } else {
            Tone::Plain
        };
        Dock::new(
            tone,
            text!("duel-title", verdict),
            margin.unwrap_or_default().then(standing),
        )
        .with(sign)
    }

    pub(crate) fn spoken(&self, profile: &Profile) -> Text {
        let message = self.message(profile);
        Text::from_iter([message.title, self.card(profile).summary, message.text])
            .then_if(self.is_due_back(), text!("duel-keys"))
    }

    /// An old match has lost its moves.
    fn can_send(&self) -> bool {
        self.played.own.replay(&self.puzzle.start).is_ok()
    }

    /// The main button comes first.
    pub(crate) fn actions(&self) -> Vec<Action> {
        let Match { own, theirs, .. } = &self.played;
        let rematch = Action::new(
            text!("duel-rematch"),
            Pick::Rematch(seam::alike(&self.puzzle)),
        );
        let compare = Action::new(
            text!("duel-compare"),
            Place::Compare(Box::new(self.clone())),
        )
        .when(own.has_moves() && theirs.has_moves());
        let send = |label| Action::new(label, Share::Send).when(self.can_send());
        match self.is_due_back() {
            true => vec![send(text!("duel-send-back")).primary(), rematch, compare],
            false => vec![rematch.primary(), compare, send(text!("button-share"))],
        }
    }

    /// Sending an answer is what makes an earlier win part of a match.
    pub(crate) fn post(&self, cx: &mut Context) -> Option<Letter> {
        // Another tab may have had another try counted meanwhile.
        let Match {
            puzzle,
            own,
            theirs,
        } = &match self.played.is_answer() {
            true => cx.profile.contests_mut().note_match(self.played.clone()),
            false => self.played.clone(),
        };
        self.can_send().then_some(())?;
        let game = puzzle.game();
        let writer = cx
            .profile
            .settings
            .name
            .shown()
            .unwrap_or(text!("duel-sender"));
        let reader = match self.played.is_answer() {
            true => text!("rival-you"),
            false => name(theirs, &cx.profile),
        };
        let summary = text!(
            "duel-sent",
            game,
            own = result_of(writer, own.totals, game),
            theirs = result_of(reader, theirs.totals, game)
        );
        Some(post(summary, &[], puzzle, own.clone(), cx))
    }
}
