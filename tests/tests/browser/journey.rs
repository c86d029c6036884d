//! The journeys on a phone, from a child's first minute on.

use sidle_protocol::Game;
use sidle_rules::Direction;
use sidle_tests::browser::{Phone, Screen, Visit};
use sidle_tests::page::Sidle;
use sidle_tests::scenarios::puzzles::Puzzle;
use sidle_words::text;

#[test]
fn a_first_visit_is_won_in_under_ten_taps_and_its_stars_are_kept() {
    for (picture, game, taps_a_move) in [(1, Game::Jam, 2), (2, Game::Tiles, 1)] {
        let phone = Phone::visit(Visit::default());
        phone.click(&format!(".welcome .card:nth-child({picture})"));
        let level = Puzzle::level(game, 1);
        let moves = level.solution();
        assert!(1 + moves.len() * taps_a_move < 10);
        phone.play_by_taps(&level.start, &moves);
        phone.wait_for_text(".message", text!("level-stars", stars = 3));
        phone.click_button(text!("button-next-level"));
        phone.wait_for_board(&Puzzle::level(game, 2).start);
        phone.reload();
        phone.click(".chip");
        phone.wait_for(".levels");
        let won = text!("level-cell", level = 1, stars = 3, begun = false);
        assert_eq!(phone.label(".levels .won"), won.to_string());
    }
}

#[test]
fn arrows_go_round_the_grid_of_levels() {
    let phone = Phone::with_link("sidle://journey?level=1");
    phone.click_button(text!("button-levels"));
    phone.wait_for_focus(".levels [aria-current]");
    let columns = "return getComputedStyle(document.querySelector('.levels')).gridTemplateColumns";
    let columns = phone.script::<String>(columns, &[]).split(' ').count();
    for (way, level) in [
        (Direction::Right, 2),
        (Direction::Down, 2 + columns),
        (Direction::Left, 1 + columns),
        (Direction::Up, 1),
    ] {
        phone.press_arrow(way, 1);
        phone.wait_for_focus(&format!(".levels button:nth-child({level})"));
    }
}

#[test]
fn with_large_text_a_new_board_starts_in_sight() {
    let phone = Phone::with_link("sidle://journey?level=1");
    phone.change_setting(text!("settings-double"));
    phone.show_on(Screen::SMALL);
    let scrolled = "return document.querySelector('.shell').scrollTop > 0";
    phone.script::<()>("document.querySelector('.shell').scrollTop = 999", &[]);
    assert!(phone.script::<bool>(scrolled, &[]));
    phone.open_link("sidle://journey?level=2");
    phone.wait_for_text(".chip", text!("name-level", level = 2));
    assert!(!phone.script::<bool>(scrolled, &[]));
}
