//! The engine, as WebAssembly in its workers.

use sidle_protocol::commands::MakePuzzle;
use sidle_protocol::{Lane, Link};
use sidle_tests::browser::{Phone, Visit};

#[test]
fn the_golden_seeds_deal_the_same_boards() {
    let phone = Phone::visit(Visit::default());
    for line in include_str!("../../golden/version-1.tsv").lines() {
        let [link, stage, board] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("three fields are expected in {line:?}");
        };
        let (link, stage) = (link.parse().unwrap(), stage.parse().unwrap());
        let deal = match link {
            Link::Challenge | Link::Endless { .. } => MakePuzzle::Stage { link, stage },
            Link::Sprint(sprint) => sprint.stage(stage as usize),
            _ => MakePuzzle::Link(link),
        };
        let (puzzle, _) = phone.call(Lane::Deal, &deal);
        assert_eq!(puzzle.start.to_string(), board, "{deal:?}");
    }
}
