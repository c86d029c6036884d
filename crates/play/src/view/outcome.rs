//! The message when a game ends.

use sidle_protocol::rules::Metric;
use sidle_protocol::saved::BestKind;
use sidle_protocol::{Game, Link};

use super::{Dock, Tone};
use crate::App;
use crate::game::{Attempt, Phase, Run};
use crate::words::{counted, listed, metric_noun, time};

impl App {
    pub(crate) fn outcome_dock(&self) -> Option<Dock> {
        match (self.run(), self.attempt()) {
            (Some(run), _) => run_outcome(run),
            (None, Some(attempt)) if attempt.is_won() => Some(self.win_outcome(attempt)),
            _ => None,
        }
    }

    fn win_outcome(&self, attempt: &Attempt) -> Dock {
        let moves = attempt.counts().get(self.metric());
        let fewest = attempt.puzzle().fewest.or(self.help.fewest);
        let time = time::precise(attempt.clock.elapsed_ms(self.now.steady_ms).unwrap_or(0));
        let mut text = match fewest {
            Some(fewest) if fewest == moves => format!(
                "{}, the fewest possible, in {time}.",
                counted(moves, "move")
            ),
            Some(fewest) => format!(
                "{} in {time}. Fewest possible: {fewest}.",
                counted(moves, "move")
            ),
            None => format!("{} in {time}.", counted(moves, "move")),
        };
        text += &standing_of(attempt, self.metric());
        if attempt.daily.is_some() {
            text += &format!(
                " Daily streak: {}.",
                counted(self.records.streak(attempt.game(), self.now.today()), "day")
            );
        }
        let is_perfect = fewest == Some(moves) && !attempt.assisted;
        Dock::new(
            Tone::Good,
            if is_perfect {
                "Solved perfectly!"
            } else {
                "Solved!"
            },
            text,
        )
    }
}

fn run_outcome(run: &Run) -> Option<Dock> {
    let standing = if run.is_one_board() && !run.current.is_pasted() {
        " One board on a budget sets no best.".to_owned()
    } else {
        standing_of(&run.current, Metric::Cells)
    };
    Some(match run.phase() {
        Phase::Playing => return None,
        Phase::Cleared => {
            let moves = counted(run.current.counts().cells, "move");
            Dock::new(
                Tone::Good,
                format!("Stage {} cleared!", run.stage()),
                format!("It took {moves}.{standing}"),
            )
        }
        Phase::Finished => {
            let perfect = match run.perfect_total() {
                Some(perfect) if perfect == run.total() => ", which is perfect".to_owned(),
                Some(perfect) => format!("; {perfect} is perfect"),
                None => String::new(),
            };
            let title = if run.is_one_board() {
                "Solved!"
            } else {
                "Solved all four!"
            };
            Dock::new(
                Tone::Good,
                title,
                format!(
                    "{} in all{perfect}.{standing}",
                    counted(run.total(), "move")
                ),
            )
        }
        Phase::Lost => {
            let cleared = match run.link() {
                Link::Endless { .. } => {
                    format!("You cleared {}. ", counted(run.cleared.len(), "stage"))
                }
                _ => String::new(),
            };
            let fewest = run
                .current
                .puzzle()
                .fewest
                .map(|fewest| format!("This board can be done in {fewest}. "));
            let advice = "Reason backwards from the exit: what blocks you, and what blocks that?";
            Dock::new(
                Tone::Bad,
                "Out of moves.",
                format!("{cleared}{}{advice}", fewest.unwrap_or_default()),
            )
        }
    })
}

/// Which bests a win set, or why it could set none. `shown` is the count called Moves.
fn standing_of(attempt: &Attempt, shown: Metric) -> String {
    let name = |kind: &BestKind| match *kind {
        BestKind::TileMoves { metric, .. } if metric == shown => "moves".to_owned(),
        BestKind::TileMoves { metric, .. } => format!("{}s", metric_noun(metric)),
        _ => "time".to_owned(),
    };
    if attempt.is_pasted() {
        " A pasted board sets no best.".to_owned()
    } else if attempt.assisted {
        " Assisted, so it sets no best.".to_owned()
    } else if attempt.new_bests.is_empty() {
        String::new()
    } else if attempt.game() == Game::Tiles {
        format!(
            " New best in {}!",
            listed(&attempt.new_bests.iter().map(name).collect::<Vec<_>>())
        )
    } else {
        " New best!".to_owned()
    }
}
