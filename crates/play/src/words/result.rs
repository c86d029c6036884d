//! How a game stands, and how it ended.

use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::saved::BestKind;
use sidle_protocol::{Deal, Game, Link};

use super::grammar::{Message, counted, listed, metric_noun};
use super::{board, journey, names, tiles, time};
use crate::game::{Attempt, JourneyLevel, NoBest, Phase, Run, Score, Terms};

/// The quiet line under a board that has no other message.
pub(crate) fn note(attempt: &Attempt, terms: Terms) -> &'static str {
    let has_own_goal = matches!(attempt.position(), Position::Tiles(it) if it.goal() != Goal::Last);
    match (terms.no_best, attempt.game()) {
        (Some(NoBest::Assisted), _) => "Assisted, so this sets no best.",
        (Some(NoBest::Repeat), _) => "A repeat, so its time won't count as a best.",
        _ if !attempt.moves().is_empty() => "",
        _ if terms.budget.is_some() => "Free the red car. Each square is a move.",
        (_, Game::Jam) if attempt.is_level() => "Drive the red car to the exit.",
        (_, Game::Jam) => "Drive the starred car to the exit.",
        (_, Game::Tiles) if has_own_goal => "Slide the tiles until they match the goal.",
        (_, Game::Tiles) => "Slide the tiles into order, with the gap last.",
    }
}

pub(crate) fn introduction(attempt: &Attempt, standing: &str) -> String {
    let (name, overview) = (
        names::game_name(attempt),
        board::overview(attempt.position()),
    );
    format!("{name}. {overview} {standing}")
}

pub(crate) fn fewest(fewest: Option<u32>) -> String {
    match fewest {
        Some(fewest) => format!("Fewest possible: {fewest}."),
        None => "The fewest possible is not known.".to_owned(),
    }
}

pub(crate) fn standing(attempt: &Attempt, score: Score) -> String {
    let detail = match attempt.position() {
        Position::Tiles(board) => tiles::in_place(board) + ".",
        Position::Jam(_) => fewest(score.fewest),
    };
    let mark = if attempt.marks.assisted {
        " Assisted."
    } else {
        ""
    };
    format!("{}. {detail}{mark}", counted(score.moves, "move"))
}

pub(crate) fn run_standing(run: &Run) -> String {
    let (fewest, left) = (fewest(run.current.puzzle().fewest), run.moves_left());
    format!(
        "Stage {}. {fewest} {}",
        run.stage(),
        board::moves_left(left)
    )
}

/// `streak` is as of a daily's own day, and 0 for any other puzzle.
pub(crate) fn win(
    attempt: &Attempt,
    terms: Terms,
    score: Score,
    streak: usize,
    both_counts: bool,
) -> Message {
    let (moves, time) = (counted(score.moves, "move"), time::precise(score.time_ms));
    let is_fewest = score.fewest == Some(score.moves);
    let mut text = match score.fewest {
        _ if is_fewest => format!("{moves}, the fewest possible, in {time}."),
        Some(_) => format!("{moves} in {time}. {}", fewest(score.fewest)),
        None => format!("{moves} in {time}."),
    };
    text += &bests(attempt, terms, both_counts);
    if streak > 0 {
        text += &format!(" Daily streak: {}.", counted(streak, "day"));
    }
    let is_perfect = is_fewest && !attempt.marks.assisted;
    Message::new(
        if is_perfect {
            "Solved perfectly!"
        } else {
            "Solved!"
        },
        text,
    )
}

/// `None` while its board is in play.
pub(crate) fn run_ending(run: &Run, is_unsaved: bool) -> Option<Message> {
    let bests = bests(&run.current, run.terms().unless_unsaved(is_unsaved), false);
    Some(match run.phase() {
        Phase::Playing => return None,
        Phase::Cleared => {
            let moves = counted(run.current.counts().cells, "move");
            let title = format!("Stage {} cleared!", run.stage());
            Message::new(title, format!("It took {moves}.{bests}"))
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
            let total = counted(run.total(), "move");
            Message::new(title, format!("{total} in all{perfect}.{bests}"))
        }
        Phase::Lost => {
            let mut text = String::new();
            if let Link::Endless { .. } = run.link() {
                text += &format!("You cleared {}. ", counted(run.cleared.len(), "stage"));
            }
            if let Some(fewest) = run.current.puzzle().fewest {
                text += &format!("This board can be done in {fewest}. ");
            }
            text += "Reason backwards from the exit: what blocks you, and what blocks that?";
            Message::new("Out of moves.", text)
        }
    })
}

/// Which bests a win set, and why it could set no more.
fn bests(attempt: &Attempt, terms: Terms, both_counts: bool) -> String {
    let name = |kind: &BestKind| match *kind {
        BestKind::Moves(Deal::Tiles(_), metric) if metric == terms.metric => {
            Some("moves".to_owned())
        }
        BestKind::Moves(Deal::Tiles(_), metric) => {
            both_counts.then(|| format!("{}s", metric_noun(metric)))
        }
        _ => Some("time".to_owned()),
    };
    let names: Vec<String> = attempt.marks.new_bests.iter().filter_map(name).collect();
    let set = match attempt.game() {
        _ if names.is_empty() || terms.no_best == Some(NoBest::Unsaved) => String::new(),
        Game::Tiles => format!(" New best in {}!", listed(&names)),
        Game::Jam => " New best!".to_owned(),
    };
    set + match terms.no_best {
        Some(NoBest::Pasted) => " A custom board sets no best.",
        Some(NoBest::OneBoard) => " One board on a budget sets no best.",
        Some(NoBest::Assisted) => " Assisted, so it sets no best.",
        Some(NoBest::Repeat) => " A repeat, so its time doesn't count as a best.",
        Some(NoBest::Lesson | NoBest::Unsaved) | None => "",
    }
}

/// A line about a win, for someone else to read. `streak` is as for [`win`].
pub(crate) fn share_line(attempt: &Attempt, score: Score, streak: usize) -> String {
    format!("{}. {}", summary(attempt, score, streak), attempt.link())
}

pub(crate) fn summary(attempt: &Attempt, score: Score, streak: usize) -> String {
    let (game, link) = (names::game_title(attempt.game()), attempt.link());
    let name = match attempt.marks.daily {
        Some(day) => format!("daily {day}"),
        None => names::puzzle_kind(link),
    };
    let mut line = format!("Sidle {game}, {name}: {}", counted(score.moves, "move"));
    if let Some(fewest) = score.fewest {
        line += &format!(" (fewest {fewest})");
    }
    line += &format!(" in {}", time::whole(score.time_ms));
    // The reader's own Sidle may count the other way.
    if (attempt.game(), score.metric) == (Game::Tiles, Metric::Slides) {
        line += ", counting slides";
    }
    match (attempt.marks.assisted, attempt.marks.repeat) {
        (true, _) => line += ", assisted",
        (false, true) => line += ", on a repeat",
        (false, false) => {}
    }
    if let Some(result) = JourneyLevel::of(link).and_then(|level| level.result(attempt)) {
        line += &format!(". {}", journey::stars(result.stars));
    }
    if streak > 0 {
        line += &format!(". Streak: {}", counted(streak, "day"));
    }
    line
}
