//! The engine, as WebAssembly in its workers.

use sidle_protocol::commands::Deal;
use sidle_protocol::{Lane, Link};
use sidle_tests::browser::{Ending, Phone, Visit};
use sidle_tests::scenarios::puzzles::{HARDEST_4X4, Puzzle};

#[test]
fn the_golden_seeds_deal_the_same_boards() {
    let phone = Phone::visit(Visit::default());
    for line in include_str!("../../golden/version-1.tsv").lines() {
        let [link, stage, board] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("three fields are expected in {line:?}");
        };
        let (link, stage) = (link.parse().unwrap(), stage.parse().unwrap());
        let deal = match link {
            Link::Challenge | Link::Endless { .. } => Deal::Stage { link, stage },
            _ => Deal::Link(link),
        };
        let (puzzle, _) = phone.call(Lane::Deal, &deal);
        assert_eq!(puzzle.start.to_string(), board, "{deal:?}");
    }
}

#[test]
fn escape_stops_the_80_move_search_and_the_next_hint_comes() {
    let puzzle = Puzzle::pasted(HARDEST_4X4);
    let phone = Phone::with_link(&puzzle.link);
    phone.click_button("Solve");
    phone.click_button("Best");
    phone.wait_for(".message .progress");
    phone.wait_for_search("under way", |search| search.updates > 1);

    phone.keys("Escape");
    let search = phone.wait_for_search("to end", |search| search.ending.is_some());
    assert_ne!(search.ending, Some(Ending::Answered));
    phone.wait_for_none(".message .progress");
    phone.wait_for_board(&puzzle.start);

    Puzzle::pasted("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15").open_in(&phone);
    phone.click_button("Hint");
    phone.wait_for("#tile-15.hinted");
}
