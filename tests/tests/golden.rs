//! Links are for ever: generator version 1 must deal these boards on every device and in every
//! release. If this fails, put the generator back, and give the new one the next version.

use std::collections::BTreeSet;

use sidle_engine::Puzzles;
use sidle_protocol::{Category, Link};
use sidle_search::jam;

/// A link, a stage from 0, and the board.
fn golden() -> impl Iterator<Item = (Link, u32, &'static str)> {
    include_str!("../golden/version-1.tsv").lines().map(|line| {
        let [link, stage, board] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("three fields are expected in {line:?}");
        };
        (link.parse().unwrap(), stage.parse().unwrap(), board)
    })
}

#[test]
fn version_1_deals_the_boards_it_always_has() {
    let puzzles = Puzzles::default();
    for (link, stage, board) in golden() {
        let dealt = match link {
            Link::Challenge => jam::challenge(stage as usize).unwrap().to_string(),
            Link::Endless { seed } => jam::endless(seed, stage, &()).unwrap().to_string(),
            _ => puzzles.deal(&link).unwrap().start.to_string(),
        };
        assert_eq!(dealt, board, "{link}, stage {stage}");
    }
}

#[test]
fn every_size_and_level_is_pinned() {
    let kinds: BTreeSet<_> = golden()
        .map(|(link, ..)| Category::of(&link))
        .filter(|&kind| kind != Category::Pasted)
        .collect();
    assert_eq!(
        kinds.len(),
        sidle_protocol::TILE_SIZES.count()
            + sidle_rules::jam::SIDES.count() * sidle_rules::jam::Level::ALL.len()
    );
}
