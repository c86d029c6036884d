//! Links are for ever: each version must deal these boards on every device and in every
//! release. If this fails, put the generator back, and give the new one the next version.

use std::collections::BTreeSet;

use sidle_engine::Puzzles;
use sidle_protocol::commands::MakePuzzle;
use sidle_protocol::{Category, Link};
use sidle_search::jam;

const VERSION_1: &str = include_str!("../golden/version-1.tsv");
const VERSION_2: &str = include_str!("../golden/version-2.tsv");

/// A link, a stage from 0, and the board.
fn golden(table: &str) -> impl Iterator<Item = (Link, u32, &str)> {
    table.lines().map(|line| {
        let [link, stage, board] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("three fields are expected in {line:?}");
        };
        (link.parse().unwrap(), stage.parse().unwrap(), board)
    })
}

#[test]
fn each_version_deals_the_boards_it_always_has() {
    let puzzles = Puzzles::default();
    for (link, stage, board) in golden(VERSION_1).chain(golden(VERSION_2)) {
        let dealt = match link {
            Link::Challenge => jam::challenge(stage as usize).unwrap().to_string(),
            Link::Endless { seed } => jam::endless(seed, stage, &()).unwrap().to_string(),
            Link::Sprint(sprint) => match sprint.stage(stage as usize) {
                MakePuzzle::Depth { slides, seed } => {
                    jam::at_depth(slides, seed, &()).unwrap().0.to_string()
                }
                MakePuzzle::Link(link) => puzzles.deal(&link).unwrap().start.to_string(),
                other => panic!("{other:?}"),
            },
            _ => puzzles.deal(&link).unwrap().start.to_string(),
        };
        assert_eq!(dealt, board, "{link}, stage {stage}");
    }
}

#[test]
fn every_size_and_level_is_pinned() {
    let kinds: BTreeSet<_> = golden(VERSION_1)
        .map(|(link, ..)| Category::of(&link))
        .filter(|&kind| kind != Category::Pasted)
        .collect();
    assert_eq!(
        kinds.len(),
        sidle_protocol::TILE_SIZES.count()
            + sidle_rules::jam::SIDES.count() * sidle_rules::jam::Level::ALL.len()
    );
}

#[test]
fn a_deep_rated_jam_comes_back_as_it_was() {
    let (lot, _) = jam::at_depth(28, 1, &()).unwrap();
    assert_eq!(lot.to_string(), "oBBBoCDoEEECDoFoGGAAFHIJKKKHIJLLoMMo");
}
