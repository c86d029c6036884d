//! An attempt's way to and from the save and the history.

use sidle_protocol::rules::Metric;
use sidle_protocol::saved::{KeptGame, Records};
use sidle_protocol::{Day, Solve};

use super::{Attempt, Marks};
use crate::game::Clock;
use crate::now::Now;
use crate::prizes::Feat;

impl Attempt {
    pub(crate) fn to_win(&self, now: Now) -> Solve {
        Solve {
            finished_ms: now.unix_ms,
            utc_offset_minutes: now.utc_offset_minutes,
            puzzle: self.puzzle.clone(),
            moves: self.moves.clone(),
            time_ms: self.score(Metric::Cells, now).time_ms,
            assisted: self.marks.assisted,
            repeat: self.marks.repeat,
            times_ms: self.times_ms.clone(),
        }
    }

    pub(crate) fn from_win(solve: Solve, records: &Records) -> Self {
        let mut attempt = Self::after(solve.puzzle, &solve.moves).timed(solve.times_ms);
        attempt.clock = Clock::stopped_at(Some(solve.time_ms));
        attempt.marks.assisted = solve.assisted;
        attempt.marks.repeat = solve.repeat;
        // A daily counts for the day on which it was begun, which may be before its win.
        let finished = Day::at(solve.finished_ms, solve.utc_offset_minutes);
        let was_counted = |day: Day| {
            (!solve.repeat || day.0 + 1 == finished.0) && records.won_daily(attempt.game(), day)
        };
        let daily = attempt.link().daily_on();
        attempt.marks.daily = daily.filter(|&day| day == finished || was_counted(day));
        attempt
    }

    pub(crate) fn to_kept(&self, now: Now) -> KeptGame {
        let marks = self.marks.clone();
        KeptGame {
            puzzle: self.puzzle.clone(),
            moves: self.moves.clone(),
            redo: self.undone.iter().rev().copied().collect(),
            elapsed_ms: self.clock.elapsed_ms(now.steady_ms),
            assisted: marks.assisted,
            daily: marks.daily,
            id: marks.id,
            repeat: marks.repeat,
            proven: marks.proven,
            new_bests: marks.new_bests,
            paused: marks.paused,
            restarted: marks.restarted,
            rival: marks.rival,
            rated: marks.rated,
            times_ms: self.times_ms.clone(),
            stamp: None,
        }
    }

    pub(crate) fn from_kept(kept: KeptGame) -> Self {
        Self {
            undone: kept.redo.into_iter().rev().collect(),
            clock: Clock::stopped_at(kept.elapsed_ms),
            marks: Marks {
                id: kept.id,
                assisted: kept.assisted,
                repeat: kept.repeat,
                daily: kept.daily,
                proven: kept.proven,
                new_bests: kept.new_bests,
                feat: Feat::default(),
                paused: kept.paused,
                restarted: kept.restarted,
                rival: kept.rival,
                rated: kept.rated,
                is_rematch: false,
            },
            ..Self::after(kept.puzzle, &kept.moves).timed(kept.times_ms)
        }
    }
}
