//! Copying a real puzzle into a phone.

use sidle_tests::browser::{Phone, Screen};
use sidle_tests::scenarios::puzzles::Puzzle;
use sidle_words::text;

#[test]
fn a_full_card_goes_from_an_empty_editor_to_a_written_solution_by_touch() {
    let screen = Screen {
        width: 360,
        height: 640,
        ..Screen::SMALL
    };
    let phone = Phone::with_screen(screen, None);
    let puzzle = Puzzle::jam(3);
    let lot = puzzle.lot();

    phone.choose_from_home(text!("home-solve"), text!("game", game = "jam"));
    phone.wait_for(".sketch");
    phone.wait_for_stillness();
    let square = |square: usize| format!(".plots > :nth-child({})", square + 1);
    for vehicle in lot.vehicles() {
        let ends = Vec::from_iter(vehicle.squares(lot.side()).map(square));
        let (from, to) = (phone.rect(&ends[0]), phone.rect(&ends[ends.len() - 1]));
        phone.drag(&ends[0], to.x - from.x, to.y - from.y);
    }
    let moves = puzzle.solution().len();
    phone.wait_for_text(".message", text!("editor-solvable", moves, proven = true));
    assert_eq!(phone.count("#board .piece"), lot.vehicles().len());
    phone.click_button(text!("button-solve"));
    phone.click_button(text!("button-in-writing"));
    phone.wait_for(".written li");
    assert_eq!(phone.count(".written li button"), moves);
}
