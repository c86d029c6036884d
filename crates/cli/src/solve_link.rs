//! The solve that a link carries, and the link that carries a solve.

use std::ffi::OsStr;

use sidle_engine::Puzzles;
use sidle_protocol::race::{Replay, Trace};
use sidle_protocol::rules::Move;
use sidle_protocol::{Fault, invalid};

use crate::given::Given;
use crate::input::Input;
use crate::move_list;
use crate::options::wrong_call;

pub(crate) struct Solve {
    pub(crate) given: Given,
    pub(crate) moves: Vec<Move>,
    /// `None` unless the moves win.
    pub(crate) link: Option<String>,
}

impl Solve {
    pub(crate) fn typed(given: Given, moves: Vec<Move>) -> Self {
        let played = Replay {
            moves,
            times_ms: Vec::new(),
        };
        let is_won = !played.moves.is_empty()
            && given
                .position
                .after_all(&played.moves)
                .is_some_and(|end| end.is_won());
        let link = is_won.then(|| {
            let puzzle = given.link();
            Trace::of(&given.position, &played, None)
                .fitted(&puzzle)
                .link(&puzzle)
        });
        Self {
            given,
            moves: played.moves,
            link,
        }
    }
}

/// From an argument that is a link, a file's path or a dash.
pub(crate) fn read(argument: &OsStr, input: &Input, puzzles: &Puzzles) -> Result<Solve, Fault> {
    let is_link = argument.to_string_lossy().contains("://");
    let text = move_list::text(argument, is_link, |_| None)?;
    let Some(trace) = Trace::find(&text) else {
        wrong_call(
            "there are no moves: give them after the board, or give a link that carries a solve",
        )
    };
    let (given, trace) = (input.only_board(OsStr::new(&text), puzzles)?, trace?);
    let moves = trace.replay(&given.position)?.moves;
    if moves.is_empty() {
        return Err(invalid!("race-totals-only"));
    }
    let link = Some(trace.link(&given.link()));
    Ok(Solve { given, moves, link })
}
