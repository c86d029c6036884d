//! The figures above the board.

use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::saved::BestKind;
use sidle_protocol::{Deal, Link};

use super::pause::can_pause;
use crate::game::{Attempt, Terms};
use crate::profile::Profile;
use crate::view::{Stat, StatValue};
use crate::words::{figure, time};

pub(super) fn stats(attempt: &Attempt, terms: Terms, profile: &Profile) -> Vec<Stat> {
    match attempt.position() {
        Position::Tiles(board) => tiles(attempt, board, terms, profile),
        Position::Jam(_) => jam(attempt, profile),
    }
}

fn tiles(attempt: &Attempt, board: &Board, terms: Terms, profile: &Profile) -> Vec<Stat> {
    // Only a full shuffle competes for bests.
    let kind = attempt.link().tile_kind().filter(|it| it.moves().is_none());
    let best = |kind: BestKind, write: fn(u32) -> String| {
        let best = profile.best(kind)?;
        Some(figure::best(write(best.value)))
    };
    let moves = |label: &'static str, metric: Metric| {
        let best = kind.and_then(|kind| {
            best(BestKind::Moves(Deal::Tiles(kind), metric), |it| {
                it.to_string()
            })
        });
        let fewest = attempt.puzzle().fewest.filter(|_| metric == Metric::Cells);
        Stat::new(label, Some(attempt.counts().get(metric)))
            .with(best.or(fewest.map(figure::fewest)))
    };
    let best_time = kind.and_then(|kind| best(BestKind::Time(kind), time::whole));
    let mut clock = Stat::new(figure::TIME, Some(figure::HIDDEN)).with(best_time);
    clock.can_pause = can_pause(attempt);
    if !profile.settings.hide_clock || attempt.is_won() {
        clock.value = StatValue::Clock(attempt.clock);
    }
    let other = match terms.metric {
        Metric::Cells => Metric::Slides,
        Metric::Slides => Metric::Cells,
    };
    let in_place = Stat::new(figure::IN_PLACE, Some(board.tiles_at_home()))
        .with(Some(figure::out_of(board.tiles().len() - 1)));
    let mut stats = vec![moves(figure::MOVES, terms.metric), clock, in_place];
    if profile.settings.both_counts {
        stats.insert(1, moves(figure::count(other), other));
    }
    stats
}

fn jam(attempt: &Attempt, profile: &Profile) -> Vec<Stat> {
    let counts = attempt.counts();
    let cells = (profile.settings.both_counts).then(|| figure::cells(counts.cells));
    vec![
        Stat::new(figure::MOVES, Some(counts.slides)).with(cells),
        Stat::new(figure::FEWEST, attempt.puzzle().fewest),
    ]
}

/// The best at a jam's size and level.
pub(super) fn best(attempt: &Attempt, profile: &Profile) -> Option<Stat> {
    let Link::Dealt(Deal::Jam { size, level }, _) = *attempt.link() else {
        return None;
    };
    let best = profile.best(BestKind::Moves(Deal::Jam { size, level }, Metric::Slides))?;
    Some(Stat::new(figure::BEST, Some(best.value)).with(best.fewest.map(figure::fewest)))
}
