//! Choosing a sprint, and the boards of the last one that are worth a review.

use std::cmp::Reverse;

use sidle_protocol::saved::{KeptSprint, SprintBoard};
use sidle_protocol::{Game, Sprint};
use sidle_words::text;

use super::LENGTH_MS;
use crate::context::Context;
use crate::event::{Event, Pick};
use crate::game::{Attempt, Terms};
use crate::screens::review::Recording;
use crate::seam::{self, Seam};
use crate::view::GameRow;
use crate::words::time;

const SLOWEST_LISTED: usize = 3;

fn begun(cx: &Context) -> Option<&KeptSprint> {
    cx.profile
        .drafts
        .sprint
        .as_ref()
        .filter(|it| !it.boards.is_empty() && it.spent_ms < LENGTH_MS)
}

pub(crate) fn is_under_way(cx: &Context) -> bool {
    begun(cx).is_some()
}

/// The one under way, or else a fresh one, whose seed is short enough to read aloud.
pub(crate) fn to_play(game: Game, cx: &mut Context) -> Sprint {
    let seed = (cx.now.unix_ms.unsigned_abs() ^ u64::from(cx.player())) % 999_999 + 1;
    let begun = begun(cx).map(|it| it.sprint).filter(|it| it.game == game);
    begun.unwrap_or(Sprint {
        game,
        seed,
        beat: None,
    })
}

pub(crate) fn choices(cx: &Context) -> Vec<GameRow> {
    let row = |game: Game| {
        let note = match begun(cx).is_some_and(|it| it.sprint.game == game) {
            true => text!("home-begun", kind = text!("sprint-title")),
            false => text!(
                "sprint-note",
                best = cx.profile.contests().best_sprint(game)
            ),
        };
        GameRow::new(text!("game", game), note, Pick::Sprint(game)).showing(seam::sample(game))
    };
    seam::FEATURED.map(row).into()
}

pub(crate) fn slowest(cx: &Context) -> Vec<GameRow> {
    let boards = cx.profile.drafts.sprint.iter().flat_map(|it| &it.boards);
    let mut played = Vec::from_iter(boards.enumerate());
    played.sort_by_key(|it| Reverse(it.1.time_ms));
    let row = |(place, board): (usize, &SprintBoard)| {
        let solve = Recording::of(Attempt::after(board.puzzle.clone(), &board.moves), cx);
        let title = text!(
            "sprint-board",
            number = place + 1,
            time = time::seconds(board.time_ms)
        );
        let note = text!(
            "sprint-board-note",
            won = board.is_won(),
            moves = solve.attempt.counts().get(solve.metric)
        );
        let start = board.puzzle.start.layout().view(Terms::SPRINT.star_colour);
        let event: Event = match board.is_won() {
            true => solve.review().into(),
            false => Pick::SprintBoard(place).into(),
        };
        GameRow::new(title, note, event).showing(Some(start))
    };
    played.into_iter().take(SLOWEST_LISTED).map(row).collect()
}
