//! A session's figures, each as it is shown and as it is spoken.

use sidle_protocol::TileKind;

use super::grammar::counted;
use super::{figure, time};

pub(crate) const NEW: &str = "New session";
pub(crate) const BEGUN: &str = "New session. Your wins are still in History.";
pub(crate) const RESTORED: &str = "Your session is back.";
pub(crate) const PACE: &str = "Moves a second";
pub(crate) const DNF: &str = "DNF";
pub(crate) const DNF_NOTE: &str = "DNF means did not finish.";

pub(crate) fn title(kind: TileKind) -> String {
    format!("Your {} session", super::names::tile_kind(kind))
}

pub(crate) fn average(solves: usize) -> String {
    format!("Average of {solves}")
}

pub(crate) fn result(time_ms: Option<u32>) -> [String; 2] {
    let Some(ms) = time_ms else {
        return [DNF, "did not finish"].map(str::to_owned);
    };
    let seconds = format!("{}.{:02}", ms / 1000 % 60, ms / 10 % 100);
    match ms / 60_000 {
        0 => [seconds.clone(), format!("{seconds} seconds")],
        minutes => [
            time::precise(ms),
            format!("{} {seconds} seconds", counted(minutes, "minute")),
        ],
    }
}

pub(crate) fn too_few(missing: usize) -> [String; 2] {
    let needed = counted(missing as u32, "more solve");
    [figure::UNKNOWN.to_owned(), format!("needs {needed}")]
}

pub(crate) fn pace(moves: u32, ms: u32) -> [String; 2] {
    [time::rate(moves, ms), time::rate(moves, ms)]
}
