//! The figures above a board of tiles.

use sidle_protocol::rules::Metric;
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::saved::BestKind;
use sidle_protocol::{Deal, TileKind};
use sidle_words::{Text, text};

use crate::game::{Attempt, Terms};
use crate::profile::Profile;
use crate::view::{Dial, Stat};
use crate::words::time;

pub(crate) fn stats(
    attempt: &Attempt,
    board: &Board,
    terms: Terms,
    profile: &Profile,
) -> Vec<Stat> {
    // Only a full shuffle competes for bests.
    let kind = attempt.link().tile_kind().filter(|it| it.moves().is_none());
    let best = |which: &dyn Fn(TileKind) -> BestKind| Some(profile.best(which(kind?))?.value);
    let moves = |label: Text, metric: Metric| {
        let best = best(&|kind| BestKind::Moves(Deal::Tiles(kind), metric));
        let fewest = attempt.puzzle().fewest.filter(|_| metric == Metric::Cells);
        let detail = (best.map(|best| text!("detail-best", best)))
            .or(fewest.map(|fewest| text!("detail-fewest", fewest)));
        Stat::new(label, Some(attempt.counts().get(metric)))
            .with(detail)
            .hidden_if(profile.settings.hide_count)
    };
    let best_time = best(&BestKind::Time).map(|ms| text!("detail-best", best = time::precise(ms)));
    let is_speedy = profile.settings.speed_mode;
    let dial = if is_speedy {
        Dial::Hundredths
    } else {
        Dial::Seconds
    };
    let mut clock = Stat::clock(text!("figure-time"), attempt.clock, dial)
        .with(best_time)
        .hidden_if(profile.settings.hide_clock);
    clock.can_pause = super::pause::can_pause(attempt);
    let whole = text!("detail-out-of", whole = board.tiles().len() - 1);
    let in_place = Stat::new(text!("figure-in-place"), Some(board.tiles_at_home()));
    let other = profile.settings.both_counts.then(|| match terms.metric {
        Metric::Cells => moves(text!("figure-slides"), Metric::Slides),
        Metric::Slides => moves(text!("figure-cells"), Metric::Cells),
    });
    let own = moves(text!("figure-moves"), terms.metric);
    let stats = [own].into_iter().chain(other);
    // The first figure is the large one.
    match is_speedy || attempt.marks.rival.is_some() || attempt.marks.is_rematch {
        true => [clock].into_iter().chain(stats).collect(),
        false => stats.chain([clock, in_place.with(Some(whole))]).collect(),
    }
}
