//! The stages of a method: their names, their aims, and how they went.

use sidle_protocol::Method;
use sidle_protocol::coaching::{Aim, Cause, Exercise, NEAR_PAR_CELLS, Part, PlayedStage, Weakness};
use sidle_protocol::rules::{Direction, Metric};

use super::grammar::{Message, capitalised, counted, place};
use super::time;
use crate::game::Pause;
use crate::tiles::Service;

pub(crate) const LOOKING: &str = "Looking at your solve…";
pub(crate) const NO_METHOD: &str = "This solve follows no method.";
pub(crate) const DEALING: &str = "Mixing the tiles…";

pub(crate) fn part(part: Part) -> String {
    let nth = |index: u8| match ["second", "third", "fourth"].get(usize::from(index) - 1) {
        Some(word) => (*word).to_owned(),
        None => format!("{}th", u32::from(index) + 1),
    };
    match part {
        Part::Row(0) => "top row".to_owned(),
        Part::Row(row) => format!("{} row", nth(row)),
        Part::Column(0) => "left column".to_owned(),
        Part::Column(column) => format!("{} column", nth(column)),
        Part::Corner => "last corner".to_owned(),
        Part::LastStrip => "last two rows".to_owned(),
    }
}

pub(crate) fn name(method: Method) -> &'static str {
    match method {
        Method::Best => "shortest",
        Method::Frame => "frame",
        Method::Strips => "strips",
    }
}

/// "Top row: walk 2 to its mark."
pub(crate) fn goal(stage: Part, aim: Aim) -> String {
    let goal = match aim {
        Aim::Place { tile } => format!("walk {tile} home"),
        Aim::Park { tile, last } => format!("park {tile} in {last}'s home, to wait for it"),
        Aim::Free { tile, parked } => {
            format!("{parked} has trapped {tile}, as often happens. Get {tile} out")
        }
        Aim::Follow { tile, parked, .. } => format!("bring {tile} next to {parked}"),
        Aim::Rotate { parked, last } => format!("turn {parked} and {last} in together"),
        Aim::Loop => "turn the last three tiles home".to_owned(),
    };
    format!("{}: {goal}.", capitalised(&part(stage)))
}

/// For someone who can't see the marks.
pub(crate) fn marks(marks: &[(u8, Option<usize>)], width: usize) -> String {
    let mark = |&(tile, square): &(u8, Option<usize>)| {
        Some(format!(" {tile}'s mark is at {}.", place(square?, width)))
    };
    marks.iter().filter_map(mark).collect()
}

pub(crate) fn service(service: Service) -> String {
    match service {
        Service::Lands(tile) => format!("This puts {tile} on its mark."),
        Service::Nearer(tile) => format!("This takes {tile} a step nearer its mark."),
        Service::Aside(tile) => format!("This moves {tile} aside, to make room."),
        Service::Steers(tile, way) => {
            let side = match way {
                Direction::Up => "above",
                Direction::Down => "below",
                Direction::Left => "to the left of",
                Direction::Right => "to the right of",
            };
            format!(
                "This steers the gap {side} {tile}, so that {tile} can step {}.",
                way.name()
            )
        }
        Service::Turns => "This takes the gap one step round them.".to_owned(),
    }
}

/// Par is in cells, which are called moves unless the player's moves are slides.
fn cells(count: u32, shown: Metric) -> String {
    counted(
        count,
        if shown == Metric::Cells {
            "move"
        } else {
            "cell"
        },
    )
}

/// Within a fifth of par, or within a few cells of a small one.
fn is_near_par(played: u32, par: u32) -> bool {
    played.saturating_sub(par) <= (par / 5).max(NEAR_PAR_CELLS)
}

pub(crate) fn is_tidy(stage: &PlayedStage) -> bool {
    !stage.is_wasteful() && is_near_par(stage.cells, stage.exercise.par)
}

/// For the stage's button.
pub(crate) fn against_par(stage: &PlayedStage) -> String {
    format!("{}, par {}", stage.cells, stage.exercise.par)
}

pub(crate) fn summary(method: Method, costliest: &PlayedStage, was_helped: bool) -> String {
    let advice = match (is_tidy(costliest), was_helped) {
        (false, _) => format!("Practise the {} next.", part(costliest.exercise.part)),
        (true, true) => "No stage wasted much. Now try one with no help.".to_owned(),
        (true, false) => "No stage wasted much. Well played!".to_owned(),
    };
    format!("You used the {} method. {advice}", name(method))
}

pub(crate) fn stage(
    stage: &PlayedStage,
    shown: Metric,
    split_ms: Option<u32>,
    pause: Option<Pause>,
) -> Message {
    let (name, par) = (capitalised(&part(stage.exercise.part)), stage.exercise.par);
    let split = split_ms
        .map(|ms| format!(", {}", time::seconds(ms)))
        .unwrap_or_default();
    let title = format!("{name}: {}, par {par}{split}.", cells(stage.cells, shown));
    let mut text = match stage.cause {
        Some(Cause::Circle { .. }) => {
            "You went round in a circle, and came back here. Pick one tile, and steer the gap in front of it."
                .to_owned()
        }
        Some(Cause::BrokeLine { line, .. }) => {
            format!(
                "Here you broke the finished {}. Treat it as a wall.",
                part(line)
            )
        }
        Some(Cause::HomeTooEarly { tile, last, .. }) => {
            format!(
                "Here {tile} went home too early, which shut {last} out. Park {tile} in {last}'s home first."
            )
        }
        None if stage.is_wasteful() => {
            "No one slip, but the tiles took long ways round.".to_owned()
        }
        None if stage.cells <= par => "As good as the lessons' way.".to_owned(),
        None if is_near_par(stage.cells, par) => "Tidy. There is little to gain here.".to_owned(),
        None => format!("No slip, but Show me saves {}.", cells(stage.cells - par, shown)),
    };
    if let Some(pause) = pause {
        text += &format!(" Your longest stop was {}.", time::seconds(pause.length_ms));
    }
    Message::new(title, text)
}

pub(crate) fn drill_title(stage: Part) -> String {
    format!("Drill: {}", part(stage))
}

pub(crate) fn task(exercise: &Exercise, shown: Metric) -> Message {
    let title = format!("Finish the {}.", part(exercise.part));
    Message::new(
        title,
        format!(
            "Par, the score to aim for, is {}.",
            cells(exercise.par, shown)
        ),
    )
}

pub(crate) fn disturbed(tile: u8) -> Message {
    Message::new(
        format!("That moved {tile}."),
        "It was home for good. Undo, and take the gap another way.",
    )
}

pub(crate) fn drilled(
    exercise: &Exercise,
    played: u32,
    shown: Metric,
    was_helped: bool,
) -> Message {
    let (title, advice) = match played {
        _ if was_helped => ("Done!", " Now try one with no hint."),
        _ if played < exercise.par => ("Under par!", ""),
        _ if played == exercise.par => ("Par!", ""),
        _ if is_near_par(played, exercise.par) => ("Well done!", " That is close to par."),
        _ => ("Done!", " Start again, and see if you can do it in fewer."),
    };
    Message::new(
        title,
        format!("{}, par {}.{advice}", cells(played, shown), exercise.par),
    )
}

/// A title and a line for the list of drills.
pub(crate) fn drill(size: u8, method: Method, stage: Part) -> (String, String) {
    (
        capitalised(&part(stage)),
        format!("{size}×{size}, {} method", name(method)),
    )
}

pub(crate) fn weakness(weakness: &Weakness, shown: Metric) -> String {
    let solves = match weakness.solves {
        1 => "solve".to_owned(),
        solves => format!("{solves} solves"),
    };
    let (stage, over) = (part(weakness.part), cells(weakness.over_par, shown));
    format!("In your last {solves}, the {stage} cost you most: about {over} over par.")
}
