//! How often a review blames the right stage of a simulated solve. `--nocapture` shows the counts.

use sidle_search::tiles::coach::{Cause, PlayedStage, review_by_method};
use sidle_search::tiles::deal;

use crate::player::{Fumble, Practice};
use crate::support::SOLVER;

/// The thresholds were settled on seeds 0 to 999.
const SEEDS: std::ops::Range<u64> = 10_000..11_000;
const FUMBLES: [Fumble; 3] = [Fumble::Circle, Fumble::BrokeLine, Fumble::HomeTooEarly];

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    planted: u32,
    right_stage: u32,
    right_cause: u32,
}

pub(crate) fn is_blamed(stage: &PlayedStage) -> bool {
    stage.cells > stage.exercise.allowance || stage.cause.is_some()
}

fn fumble(cause: Cause) -> Fumble {
    match cause {
        Cause::Circle { .. } => Fumble::Circle,
        Cause::BrokeLine { .. } => Fumble::BrokeLine,
        Cause::HomeTooEarly { .. } => Fumble::HomeTooEarly,
    }
}

#[test]
fn planted_fumbles_are_blamed_and_clean_stages_are_not() {
    let mut practice = Practice::default();
    let mut tallies = [Tally::default(); 3];
    let (mut clean, mut blamed, mut unjudged) = (0, 0, 0);
    for seed in SEEDS {
        let side = if seed % 5 == 0 { 5 } else { 4 };
        let start = deal(side, side, seed).unwrap();
        let played = practice.play(&start, FUMBLES.get(seed as usize % 4).copied(), seed);
        let review = review_by_method(&SOLVER, &start, &played.pushes, &()).unwrap();
        unjudged += u32::from(review.is_none());
        let stages = review.map(|(_, stages)| stages).unwrap_or_default();
        let (fumbled, others): (Vec<_>, Vec<_>) = (stages.iter()).partition(|stage| {
            played
                .planted
                .is_some_and(|(part, _)| part == stage.exercise.part)
        });
        clean += others.len();
        blamed += others.into_iter().filter(|stage| is_blamed(stage)).count();
        if let Some((_, planted)) = played.planted {
            let tally = &mut tallies[planted as usize];
            let is_named = |stage: &&PlayedStage| stage.cause.map(fumble) == Some(planted);
            tally.planted += 1;
            tally.right_stage += u32::from(fumbled.iter().any(|stage| is_blamed(stage)));
            tally.right_cause += u32::from(fumbled.iter().any(is_named));
        }
    }
    println!("{:?}", Vec::from_iter(FUMBLES.iter().zip(tallies)));
    println!("{blamed} of {clean} clean stages blamed; {unjudged} solves not seen as a method");
    for (tally, percent) in tallies.into_iter().zip([80, 95, 65]) {
        assert!(tally.planted > 150 && tally.right_cause * 100 >= tally.planted * percent);
    }
    assert!(blamed * 100 <= clean * 3 && unjudged <= 10);
}
