//! Copying a real puzzle into a phone.

use sidle_rules::Position;
use sidle_tests::browser::{Phone, Screen, Visit};
use sidle_tests::scenarios::puzzles::Puzzle;

#[test]
fn a_full_card_goes_from_an_empty_editor_to_a_written_solution_by_touch() {
    let screen = Screen {
        width: 360,
        height: 640,
        ..Screen::SMALL
    };
    let phone = Phone::visit(Visit {
        screen,
        ..Visit::default()
    });
    let puzzle = Puzzle::jam(3);
    let Position::Jam(lot) = &puzzle.start else {
        panic!("a jam")
    };
    puzzle.open_in(&phone);
    phone.choose_from_home("Make a puzzle");
    phone.wait_for(".sketch");
    phone.wait_for_stillness();
    let square = |square: usize| format!(".plots > :nth-child({})", square + 1);
    for vehicle in lot.vehicles() {
        let ends = Vec::from_iter(vehicle.squares(lot.side()).map(square));
        let (from, to) = (phone.rect(&ends[0]), phone.rect(&ends[ends.len() - 1]));
        phone.drag(&ends[0], to.x - from.x, to.y - from.y);
    }
    let fewest = puzzle.solution().len();
    phone.wait_for_text(".message", &format!("Solvable in {fewest} moves."));
    assert_eq!(phone.count("#board .piece"), lot.vehicles().len());
    phone.click_button("Solve");
    phone.wait_for(".written li");
    assert_eq!(phone.count(".written li button"), fewest);
}
