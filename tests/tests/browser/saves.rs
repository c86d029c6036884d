//! What survives a reload, a second tab, and a browser that keeps nothing.

use sidle_tests::browser::{Phone, Visit};
use sidle_tests::scenarios::puzzles::{Puzzle, position, wander};

const NOT_SAVED: &str = "not saved";

#[test]
fn a_reload_in_mid_game_keeps_the_last_move_and_the_way_back() {
    let puzzle = Puzzle::tiles(4, 11);
    let route = wander(&puzzle.start, 5);
    let phone = Phone::with_link(&puzzle.link);
    let left_at = phone.play(&puzzle.start, &route);
    phone.wait_for_stat("Moves", 5);

    phone.reload();
    phone.wait_for_board(&left_at);
    assert_eq!(phone.count(".warning"), 0);
    phone.click_button("Undo");
    phone.wait_for_board(&puzzle.start.after_all(&route[..4]).expect("legal moves"));
}

#[test]
fn a_second_tab_says_so_and_never_overwrites_the_first() {
    let puzzle = Puzzle::tiles(4, 12);
    let phone = Phone::with_link(&puzzle.link);
    let left_at = phone.play(&puzzle.start, &wander(&puzzle.start, 3));
    let first = phone.tab();

    let other = Puzzle::tiles(3, 12);
    phone.open_tab(Some(&other.link));
    phone.wait_for_text(".warning", NOT_SAVED);
    phone.play(&other.start, &wander(&other.start, 2));
    phone.wait_for_ticks(2);
    let second = phone.tab();

    // The second outlives the first, so whatever it wrote would be the last word.
    phone.switch_to(first);
    phone.close_tab_for(second);
    phone.wait_for_ticks(1);
    phone.reload();
    phone.wait_for_board(&left_at);
    assert_eq!(phone.count(".warning"), 0);
}

#[test]
fn where_storage_is_refused_it_says_so_and_plays_on() {
    let phone = Phone::visit(Visit {
        link: Some(&Puzzle::pasted("1 2 3/4 0 5/7 8 6").link),
        refuses_storage: true,
        ..Visit::default()
    });
    phone.wait_for_text(".warning", NOT_SAVED);
    phone.click_button("Hint");
    phone.click(".hinted");
    phone.wait_for_board(&position("1 2 3/4 5 0/7 8 6"));
    phone.click("#tile-6");
    phone.wait_for_text(".message", "Solved");
    Puzzle::jam(1).open_in(&phone);
}
