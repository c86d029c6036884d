//! Sending a solve, and the matches that come of it.

mod duel;
mod ghost;
mod score;

use sidle_protocol::Link;
use sidle_protocol::race::{Replay, Totals, Trace};
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::Match;
use sidle_protocol::{Game, Puzzle};
use sidle_words::{Text, text};

pub(crate) use self::duel::Duel;
pub(crate) use self::ghost::Ghost;
pub(crate) use self::score::rivals;
use crate::context::Context;
use crate::game::Attempt;
use crate::profile::Profile;
use crate::words::{result, time};

/// What goes to a friend, and what the player is told if it is copied instead.
pub(crate) struct Letter {
    pub(crate) text: Text,
    pub(crate) copied: Text,
}

/// A win, as the player's own.
pub(crate) fn sign(won: &Attempt, cx: &mut Context) -> Trace {
    let played = Replay {
        moves: won.moves().to_vec(),
        times_ms: won.times_ms().to_vec(),
    };
    let time_ms = won.score(Metric::Cells, cx.now).time_ms;
    let mut trace = Trace::of(&won.puzzle().start, &played, Some(time_ms));
    trace.sender = Some(cx.player());
    trace.totals.was_helped = won.marks.assisted;
    trace.fitted(won.link())
}

/// The match of a win against a rival's solve.
pub(crate) fn answer(won: &Attempt, theirs: &Trace, cx: &mut Context) -> Match {
    let mut own = sign(won, cx);
    own.answers = theirs
        .sender
        .filter(|_| is_rival(theirs, &cx.profile))
        .map(|it| (it, theirs.totals));
    Match {
        puzzle: won.link().clone(),
        own,
        theirs: theirs.clone(),
    }
}

/// Notes the solve as sent, so that an answer to it counts.
pub(crate) fn post(
    summary: Text,
    squares: &[bool],
    puzzle: &Link,
    mut trace: Trace,
    cx: &mut Context,
) -> Letter {
    trace.name = cx.profile.settings.name;
    let trace = trace.fitted(puzzle);
    cx.profile.contests_mut().note_sent(puzzle, &trace);
    let abridged = Text::EMPTY.then_if(!trace.has_moves(), text!("race-totals-only"));
    Letter {
        text: result::linked(summary, squares, trace.link(puzzle)),
        copied: text!("copied-result").then(abridged),
    }
}

pub(crate) fn post_win(
    won: &Attempt,
    metric: Metric,
    squares: &[bool],
    cx: &mut Context,
) -> Letter {
    let summary = result::summary(won, won.score(metric, cx.now), cx.profile.streak_of(won));
    let trace = sign(won, cx);
    post(summary, squares, won.link(), trace, cx)
}

/// The player's own solves, and those from the command line, are in no score.
pub(crate) fn is_rival(trace: &Trace, profile: &Profile) -> bool {
    trace.sender.is_some() && !is_own(trace, profile)
}

pub(crate) fn is_own(trace: &Trace, profile: &Profile) -> bool {
    trace.sender.is_some_and(|it| profile.contests().is_own(it))
}

pub(crate) fn name(trace: &Trace, profile: &Profile) -> Text {
    match is_own(trace, profile) {
        true => text!("rival-ghost"),
        false => trace.name.shown().unwrap_or(text!("rival-friend")),
    }
}

pub(crate) fn result_of(name: Text, totals: Totals, game: Game) -> Text {
    let (moves, time) = (
        totals.counts.get(game.usual_metric()),
        totals.time_ms().map(time::precise),
    );
    text!(
        "rival-result",
        name,
        moves,
        time,
        helped = totals.was_helped
    )
}

/// `None` if the trace has its totals alone.
pub(crate) fn attempt(puzzle: &Puzzle, trace: &Trace) -> Option<Attempt> {
    let played = trace
        .replay(&puzzle.start)
        .ok()
        .filter(|_| trace.has_moves())?;
    Some(Attempt::replayed(puzzle.clone(), played))
}
