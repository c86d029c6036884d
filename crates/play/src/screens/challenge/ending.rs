//! How a board on a budget ended.

use sidle_words::text;

use crate::game::{Phase, Run};
use crate::view::{Dock, Tone};
use crate::words::result;

/// `None` while it is in play.
pub(super) fn of(run: &Run, is_unsaved: bool) -> Option<Dock> {
    let bests = result::bests(&run.current, run.terms().unless_unsaved(is_unsaved), false);
    Some(match run.phase() {
        Phase::Playing => return None,
        Phase::Cleared => {
            let title = text!("run-cleared", number = run.stage());
            let took = text!("run-took", moves = run.current.counts().cells);
            Dock::new(Tone::Good, title, took.then(bests))
        }
        Phase::Finished => {
            let (moves, fewest) = (run.total(), run.perfect_total());
            let total = match fewest == Some(moves) {
                true => text!("run-perfect", moves),
                false => text!("run-total", moves, fewest),
            };
            let title = match run.is_one_board() {
                true => text!("win-solved"),
                false => text!("run-finished"),
            };
            Dock::new(Tone::Good, title, total.then(bests))
        }
        Phase::Lost => {
            let stages =
                (run.stages().is_none()).then(|| text!("run-stages", stages = run.cleared.len()));
            let fewest = (run.current.puzzle().fewest).map(|fewest| text!("run-fewest", fewest));
            let text = stages
                .into_iter()
                .chain(fewest)
                .chain([text!("run-advice")]);
            Dock::new(Tone::Bad, text!("run-lost"), text.collect())
        }
    })
}
