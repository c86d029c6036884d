//! A child's first minute.

use sidle_protocol::Game;
use sidle_tests::browser::{Phone, Visit};
use sidle_tests::scenarios::puzzles::Puzzle;

#[test]
fn a_first_visit_is_won_in_under_ten_taps_and_its_stars_are_kept() {
    for (picture, game, taps_a_move) in [(1, Game::Jam, 2), (2, Game::Tiles, 1)] {
        let phone = Phone::visit(Visit::default());
        phone.click(&format!(".welcome .card:nth-child({picture})"));
        let level = Puzzle::level(game, 1);
        let moves = level.solution();
        assert!(1 + moves.len() * taps_a_move < 10);
        phone.play_by_taps(&level.start, &moves);
        phone.wait_for_text(".message", "Three stars");
        phone.click_button("Next level");
        phone.wait_for_board(&Puzzle::level(game, 2).start);
        phone.reload();
        phone.click(".chip");
        phone.wait_for(".levels");
        assert_eq!(phone.label(".levels .won"), "Level 1, 3 stars");
    }
}
