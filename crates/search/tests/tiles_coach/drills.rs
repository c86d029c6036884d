use std::collections::HashSet;

use sidle_rules::tiles::{Board, Push};
use sidle_search::tiles::coach::Part::{Column, Corner, LastStrip, Row};
use sidle_search::tiles::coach::{Exercise, Method, Part, deal_drill, review_as, teach_stage};

use sidle_search::tiles::deal;

use crate::player::Practice;
use crate::support::{SOLVER, after, single_steps};
use crate::teaching::{METHODS, taught};

fn drill(side: usize, method: Method, part: Part, seed: u64) -> Option<Exercise> {
    let solved = Board::solved(side, side).unwrap();
    deal_drill(&SOLVER, &solved, method, part, seed, &()).unwrap()
}

#[test]
fn a_drill_starts_where_the_stage_before_it_ends() {
    let frame = [Row(0), Column(0), Row(1), Column(1), Corner];
    let strips = [Row(0), Row(1), Row(2), LastStrip];
    for (method, parts) in [(Method::Frame, &frame[..]), (Method::Strips, &strips)] {
        let mut earlier = Vec::new();
        for (seed, &part) in (0..).zip(parts) {
            let drill = drill(5, method, part, seed).unwrap();
            let are_home = |tiles: &[u8], board: Board| tiles.iter().all(|&at| board.is_home(at));
            assert!(are_home(&earlier, drill.start) && !are_home(&drill.tiles, drill.start));
            assert!(are_home(&drill.tiles, after(&drill.start, &drill.model)));
            assert_eq!(single_steps(&drill.model).len() as u32, drill.par);
            earlier = drill.tiles;
        }
        assert_eq!(earlier.len(), 24);
    }
}

#[test]
fn every_unsolved_position_of_a_small_stage_is_dealt() {
    let starts = (0..200).map(|seed| drill(2, Method::Strips, LastStrip, seed).unwrap().start);
    assert_eq!(HashSet::<Board>::from_iter(starts).len(), 11);
}

#[test]
fn a_stage_that_the_method_lacks_has_no_drill() {
    for part in [Row(1), Column(1), LastStrip, Row(255)] {
        assert_eq!(drill(4, Method::Frame, part, 1), None);
    }
    for part in [Row(2), Column(0), Corner] {
        assert_eq!(drill(4, Method::Strips, part, 1), None);
    }
}

#[test]
fn the_lessons_finish_any_stage_within_par_even_out_of_turn() {
    let mut practice = Practice::default();
    let mut columns_first = 0;
    for (seed, method) in (0..60).zip(METHODS.into_iter().cycle()) {
        let side = 4 + seed as usize / 40;
        let start = deal(side, side, seed).unwrap();
        let pushes = practice.play(&start, None, seed).pushes;
        let stages = review_as(&SOLVER, &start, &pushes, method, &()).unwrap();
        columns_first += usize::from(stages[0].exercise.part == Column(0));
        let drill = drill(side, method, Row(0), seed).unwrap();
        assert!(single_steps(&taught(&drill.start, method)).starts_with(&led(&drill)));
        for exercise in stages.into_iter().map(|it| it.exercise).chain([drill]) {
            let steps = led(&exercise);
            let end = after(&exercise.start, &steps);
            assert!(exercise.tiles.iter().all(|&it| end.is_home(it)), "{start}");
            assert!(steps.len() as u32 <= exercise.par, "{start}");
        }
    }
    assert!(columns_first > 3);
}

fn led(stage: &Exercise) -> Vec<Push> {
    let legs = teach_stage(&stage.start, stage.method, &stage.tiles, &()).unwrap();
    legs.iter()
        .flat_map(|it| single_steps(&it.pushes))
        .collect()
}
