//! The session panel: the last times, and averages as cubers take them.

use sidle_protocol::Average;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::SessionSolve;

use crate::event::Event;
use crate::game::Attempt;
use crate::profile::Profile;
use crate::view::{Action, Reading, SessionView};
use crate::words::session as words;

const TIMES_SHOWN: usize = 5;
const AVERAGES: [usize; 3] = [5, 12, 100];

/// `None` until there is a time to show.
pub(super) fn view(attempt: &Attempt, metric: Metric, profile: &Profile) -> Option<SessionView> {
    let kind = attempt.link().tile_kind()?;
    let solves = profile.sessions.results(kind, attempt);
    solves.iter().find_map(|solve| solve.time_ms)?;
    let reading = |[shown, spoken]: [String; 2]| Reading { shown, spoken };
    let average_of = |count: usize| {
        let figure = match solves.get(..count) {
            Some(last) => words::result(average(last)),
            None => words::too_few(count - solves.len()),
        };
        (words::average(count), reading(figure))
    };
    let mut figures = Vec::from(AVERAGES.map(average_of));
    figures.push((words::PACE.to_owned(), reading(pace(&solves, metric))));
    let times: Vec<Reading> = (solves.iter().take(TIMES_SHOWN))
        .map(|solve| reading(words::result(solve.time_ms)))
        .collect();
    let mut shown = times.iter().chain(figures.iter().map(|figure| &figure.1));
    let has_dnf = shown.any(|it| it.shown == words::DNF);
    Some(SessionView {
        title: words::title(kind),
        times,
        figures,
        note: if has_dnf { words::DNF_NOTE } else { "" },
        restart: Action::new(words::NEW, Event::NewSession),
    })
}

fn average(solves: &[SessionSolve]) -> Option<u32> {
    let finished = Vec::from_iter(solves.iter().filter_map(|solve| solve.time_ms));
    Average::trimmed_mean(&finished, solves.len())
}

fn pace(solves: &[SessionSolve], metric: Metric) -> [String; 2] {
    let (mut moves, mut ms) = (0_u32, 0_u32);
    for solve in solves {
        moves = moves.saturating_add(match metric {
            Metric::Cells => solve.cells,
            Metric::Slides => solve.slides,
        });
        ms = ms.saturating_add(solve.time_ms.unwrap_or(0));
    }
    words::pace(moves, ms)
}
