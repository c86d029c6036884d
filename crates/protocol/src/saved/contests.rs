//! What the player has done against rivals, for a rating and in sprints. Each list only grows, so
//! that pages and imports can be merged in any order.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ladder::{Ladder, RatedTry};
use super::salvage::salvage;
use crate::race::{SenderId, Trace, Verdict};
use crate::{Game, Link};

/// An answer to an older solve than these counts for nothing.
const SENT_KEPT: usize = 300;
/// Older matches keep their totals alone, because `state.json` is written whole.
const REPLAYS_KEPT: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contests {
    /// Drawn when it is first needed.
    pub player: Option<SenderId>,
    /// Oldest first, as are the rest.
    sent: Vec<(Link, Trace)>,
    matches: Vec<Match>,
    pub ladder: Ladder,
    sprints: Vec<SprintResult>,
}

/// Two solves of one puzzle, of which one answers the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub puzzle: Link,
    pub own: Trace,
    pub theirs: Trace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SprintResult {
    pub game: Game,
    pub seed: u64,
    pub score: u8,
}

impl Match {
    pub fn verdict(&self) -> Verdict {
        self.own
            .totals
            .against(self.theirs.totals, self.puzzle.game())
    }

    /// Whether the rival began it, and so has yet to hear of its end.
    pub fn is_answer(&self) -> bool {
        let rival = self.theirs.sender;
        rival.is_some_and(|it| self.own.answers == Some((it, self.theirs.totals)))
    }

    /// A solve is answered once by each rival. Two friends who send each other their solves of one
    /// puzzle have one match too.
    fn is_same(&self, other: &Self) -> bool {
        let is_same_own = self.own.totals == other.own.totals;
        let is_same_theirs = self.theirs.totals == other.theirs.totals;
        self.theirs.sender == other.theirs.sender
            && self.puzzle == other.puzzle
            && match (self.is_answer(), other.is_answer()) {
                (true, true) => is_same_theirs,
                (false, false) => is_same_own,
                _ => is_same_own && is_same_theirs,
            }
    }
}

impl Contests {
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// The one that this solve of a rival's is part of.
    pub fn match_with(&self, puzzle: &Link, theirs: &Trace) -> Option<&Match> {
        let key = |it: &Trace| (it.sender, it.totals);
        // One solve may be the answer to several of the player's.
        let is_meant = |it: &Match| {
            theirs
                .answers
                .is_none_or(|(_, totals)| totals == it.own.totals)
                || theirs.answers == it.theirs.answers
        };
        self.matches
            .iter()
            .find(|it| it.puzzle == *puzzle && key(&it.theirs) == key(theirs) && is_meant(it))
    }

    /// Gives the match as it counts, which is the first of its kind.
    pub fn note_match(&mut self, played: Match) -> Match {
        if let Some(known) = self.matches.iter().find(|it| it.is_same(&played)) {
            return known.clone();
        }
        self.matches.push(played.clone());
        if let Some(old) = self.matches.iter_mut().nth_back(REPLAYS_KEPT) {
            old.own.drop_moves();
            old.theirs.drop_moves();
        }
        played
    }

    /// The solve of the player's own that this one answers.
    pub fn answered_by(&self, puzzle: &Link, answer: &Trace) -> Option<&Trace> {
        let is_it = |it: &&(Link, Trace)| {
            it.0 == *puzzle && answer.answers == it.1.sender.map(|sender| (sender, it.1.totals))
        };
        self.sent.iter().rfind(is_it).map(|it| &it.1)
    }

    pub fn note_sent(&mut self, puzzle: &Link, trace: &Trace) {
        let sent = (puzzle.clone(), trace.clone());
        if !self.sent.contains(&sent) {
            self.sent.push(sent);
            self.sent.drain(..self.sent.len().saturating_sub(SENT_KEPT));
        }
    }

    pub fn sprints(&self) -> &[SprintResult] {
        &self.sprints
    }

    pub fn best_sprint(&self, game: Game) -> Option<u8> {
        self.sprints
            .iter()
            .filter(|it| it.game == game)
            .map(|it| it.score)
            .max()
    }

    /// Only a first run counts, since a second knows the boards.
    pub fn note_sprint(&mut self, result: SprintResult) {
        if !self
            .sprints
            .iter()
            .any(|it| (it.game, it.seed) == (result.game, result.seed))
        {
            self.sprints.push(result);
        }
    }

    pub(super) fn since(&self, old: &Self) -> Self {
        Self {
            player: self.player.filter(|_| old.player.is_none()),
            sent: super::records::since(&self.sent, &old.sent),
            matches: self
                .matches
                .get(old.matches.len()..)
                .unwrap_or_default()
                .to_vec(),
            ladder: self.ladder.since(&old.ladder),
            sprints: super::records::since(&self.sprints, &old.sprints),
        }
    }

    /// Whether the player has signed with this id, here or on a device that was imported.
    pub fn is_own(&self, sender: SenderId) -> bool {
        self.player == Some(sender) || self.sent.iter().any(|it| it.1.sender == Some(sender))
    }

    /// What is imported goes first, so that nothing here is pushed out.
    pub(super) fn absorb(&mut self, other: &Self) {
        let own = std::mem::take(self);
        self.add(other);
        self.add(&own);
        // Friends know the player by the id that has been used.
        if !own.sent.is_empty() || !own.matches.is_empty() {
            self.player = own.player.or(self.player);
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.player = self.player.or(other.player);
        other
            .sent
            .iter()
            .for_each(|(puzzle, trace)| self.note_sent(puzzle, trace));
        other
            .matches
            .iter()
            .for_each(|it| drop(self.note_match(it.clone())));
        self.ladder.merge(&other.ladder);
        other.sprints.iter().for_each(|&it| self.note_sprint(it));
    }

    pub(super) fn salvage(stored: &Value, dropped: &mut u32) -> Self {
        *dropped += u32::from(!stored.is_object() && !stored.is_null());
        Self {
            player: salvage(stored.get("player"), dropped),
            sent: latest(stored.get("sent"), dropped),
            matches: latest(stored.get("matches"), dropped),
            ladder: salvage::<Vec<RatedTry>>(stored.get("ladder"), dropped).into(),
            sprints: latest(stored.get("sprints"), dropped),
        }
    }
}

/// Merging compares each entry with every other, so a list is cut at more than a lifetime's play.
fn latest<T: DeserializeOwned>(stored: Option<&Value>, dropped: &mut u32) -> Vec<T> {
    const MOST: usize = 20_000;
    let mut list: Vec<T> = salvage(stored, dropped);
    *dropped += list.drain(..list.len().saturating_sub(MOST)).count() as u32;
    list
}
