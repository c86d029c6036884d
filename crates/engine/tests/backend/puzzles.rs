//! Deals and routes.

use std::collections::HashSet;

use sidle_engine::Puzzles;
use sidle_protocol::commands::{FindRoute, MakePuzzle};
use sidle_protocol::rules::jam::Level;
use sidle_protocol::rules::{Counts, Metric};
use sidle_protocol::{Deal, Game, Link, Method, journey};
use sidle_words::text;

use crate::rig::{Rig, assert_fault, fresh, position};

/// A truck goes down three, and the car right four: two slides, seven cells.
const TWO_SLIDES: &str = "oooBoo/oooBoo/AAoBoo/oooooo/oooooo/oooooo";

fn pasted(board: &str) -> Link {
    Link::Board(position(board))
}

fn new_jam(size: u8) -> MakePuzzle {
    let level = Level::Easy;
    fresh(Deal::Jam { size, level })
}

#[test]
fn a_fresh_deal_has_a_short_seed_and_a_link_that_deals_it_again() {
    let rig = Rig::new();
    for request in [fresh(Deal::square(4)), new_jam(5), MakePuzzle::Endless] {
        let mut seeds = HashSet::new();
        for _ in 0..4 {
            let puzzle = rig.ask(request.clone()).unwrap();
            seeds.extend(puzzle.link.seed());
            assert_eq!(rig.ask(MakePuzzle::Link(puzzle.link.clone())), Ok(puzzle));
        }
        assert!(seeds.len() > 1 && seeds.iter().all(|&seed| seed < 1_000_000));
    }
}

#[test]
fn a_size_that_is_not_dealt_is_refused() {
    let rig = Rig::new();

    assert_fault!(rig.ask(new_jam(9)), Invalid, "engine-jam-size", size = 9);
}

#[test]
fn a_jam_is_measured_in_slides_and_a_stage_in_cells() {
    let (rig, link) = (Rig::new(), pasted(TWO_SLIDES));
    assert_eq!(
        rig.ask(MakePuzzle::Link(link.clone())).unwrap().fewest,
        Some(2)
    );
    let staged = rig.ask(MakePuzzle::Stage { link, stage: 0 });
    assert_eq!(staged.unwrap().fewest, Some(7));
}

#[test]
fn the_challenge_has_four_stages() {
    let rig = Rig::new();
    let stage = |link: &Link, stage| {
        rig.ask(MakePuzzle::Stage {
            link: link.clone(),
            stage,
        })
    };
    let fewest = [0, 1, 2, 3].map(|number| stage(&Link::Challenge, number).unwrap().fewest);
    assert_eq!(fewest, [7, 13, 6, 11].map(Some));
    assert_eq!(
        rig.ask(MakePuzzle::Link(Link::Challenge)),
        stage(&Link::Challenge, 0)
    );
    assert_fault!(
        stage(&Link::Challenge, 4),
        Invalid,
        "engine-no-stage",
        number = 5
    );
    assert_fault!(
        stage(&pasted(TWO_SLIDES), u32::MAX),
        Invalid,
        "engine-no-stage"
    );
    assert_fault!(stage(&pasted("1 2/0 3"), 0), Invalid, "engine-budget");
}

#[test]
fn an_impossible_board_is_explained() {
    let rig = Rig::new();
    let swapped = pasted("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    let swapped = || rig.ask(MakePuzzle::Link(swapped.clone()));
    assert_fault!(
        swapped(),
        Unsolvable,
        "rules-inversions",
        inversions = 1,
        gap_row = 1
    );
    assert_fault!(
        swapped(),
        Unsolvable,
        "engine-swap",
        first = 14,
        second = 15
    );
    let blocked = pasted("oooooo/oooooo/AAoBBo/oooooo/oooooo/oooooo");
    assert_fault!(
        rig.ask(MakePuzzle::Link(blocked)),
        Unsolvable,
        "engine-jam-unsolvable"
    );
}

#[test]
fn a_jam_that_outlasts_the_search_is_still_dealt() {
    // B can never leave the lane, but only a search of every position would show it.
    let board = "AAMoooB/CCMEEoB/oooKKox/OLLoGoo/OFFoGJD/oNoIoJD/oNoIHHo";
    let puzzle = Rig::new().ask(MakePuzzle::Link(pasted(board))).unwrap();
    assert_eq!(puzzle.fewest, None);
    assert_eq!(puzzle.note(), Some(text!("engine-jam-gave-up")));
}

#[test]
fn every_method_wins_and_only_a_search_claims_to_be_shortest() {
    let rig = Rig::new();
    let route = |board: &str, method| {
        let (position, metric) = (position(board), Metric::Cells);
        let route = rig
            .ask(FindRoute {
                position: position.clone(),
                method,
                metric,
            })
            .unwrap();
        assert!(position.after_all(&route.moves()).unwrap().is_won());
        route
    };
    let hardest = "8 6 7/2 5 4/3 0 1";
    let best = route(hardest, Method::Best);
    assert_eq!((Counts::of(&best.moves()).cells, best.shortest), (31, true));
    assert!(!route(hardest, Method::Frame).shortest);
    assert!(route(hardest, Method::Strips).stages.len() > 1);
    let jam = route(TWO_SLIDES, Method::Frame);
    assert_eq!(
        (jam.stages.len(), jam.moves().len(), jam.shortest),
        (1, 2, true)
    );
}

#[test]
fn a_level_is_dealt_from_its_file_and_a_jam_also_on_a_budget() {
    let rig = Rig::new();
    let link = |game, level| Link::Journey { game, level };
    let staged = |link| rig.ask(MakePuzzle::Stage { link, stage: 0 });
    for game in [Game::Jam, Game::Tiles] {
        let listed = journey::entry(game, 3).unwrap().puzzle;
        assert_eq!(rig.ask(MakePuzzle::Link(link(game, 3))), Ok(listed));
        let missing = Puzzles::default().deal(&link(game, 0));
        assert_fault!(missing, Invalid, "link-level");
    }
    let listed = journey::entry(Game::Jam, 3).unwrap().puzzle;
    let in_cells = staged(Link::Board(listed.start.clone())).unwrap().fewest;
    let budgeted = staged(listed.link).unwrap();
    assert_eq!((budgeted.start, budgeted.fewest), (listed.start, in_cells));
    assert_fault!(staged(link(Game::Tiles, 3)), Invalid, "engine-budget");
}

#[test]
fn only_a_jam_that_falls_short_of_its_level_has_a_note() {
    let mut puzzle = Rig::new().ask(new_jam(6)).unwrap();
    assert_eq!(puzzle.note(), None);
    puzzle.fewest = Some(3);
    assert_eq!(
        puzzle.note(),
        Some(text!("engine-shallow", level = Level::Easy))
    );
}
