use std::collections::HashSet;

use sidle_rules::tiles::Board;
use sidle_search::tiles::coach::Part::{Column, Corner, LastStrip, Row};
use sidle_search::tiles::coach::{Exercise, Method, Part, deal_drill};

use crate::support::{SOLVER, after, single_steps};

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
