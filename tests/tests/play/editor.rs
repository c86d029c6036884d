//! Making a puzzle.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sidle_play::board::BoardEvent;
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::Place;
use sidle_play::screens::editor::Edit;
use sidle_play::{Control, Event, Key, Keystroke, Share};
use sidle_protocol::rules::Direction;
use sidle_tests::headless::{Headless, position_of};

use crate::boards::{English, TILES, assert_has};

fn editor() -> Headless {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Editor(None));
    sidle
}

fn draw(sidle: &mut Headless, strokes: &[(usize, usize)]) {
    for &(from, to) in strokes {
        sidle.send_all(events![Edit::Drag(from, to), BoardEvent::Drop]);
    }
    sidle.wait(200);
}

fn tap(sidle: &mut Headless, squares: &[usize]) {
    sidle.send_all(squares.iter().map(|&it| Event::Editor(Edit::Tap(it))));
    sidle.wait(200);
}

fn drawn(sidle: &Headless) -> String {
    let board = sidle.editor().unwrap().board;
    board
        .map(|it| position_of(&it).to_string())
        .unwrap_or_default()
}

fn three_by_three(numbers: &str) -> Headless {
    let mut sidle = editor();
    sidle.press("Tiles");
    sidle.send(Edit::Size(3, 3));
    sidle.press("Enter the numbers");
    numbers.split(' ').for_each(|number| sidle.press(number));
    sidle.wait(200);
    sidle
}

#[test]
fn a_drawn_lot_is_judged_as_it_grows_and_can_be_played() {
    let mut sidle = editor();
    assert!(!sidle.offers("Play"));
    draw(&mut sidle, &[(12, 13)]);
    assert_has(sidle.message().en(), "Solvable in 1 move.");
    draw(&mut sidle, &[(15, 3)]);
    assert_has(sidle.message().en(), "Solvable in 2 moves.");
    tap(&mut sidle, &[33, 33]);
    assert_has(sidle.message().en(), "can't be solved");
    assert!(!sidle.offers("Play"));
    sidle.send(Control::Undo);
    sidle.wait(200);
    sidle.press("Play");
    assert_eq!(
        sidle.position().to_string(),
        "oooBoooooBooAAoBoooooooooooooooooooo"
    );
}

#[test]
fn a_vehicle_is_moved_turned_starred_and_removed() {
    let mut sidle = editor();
    sidle.press("5×5");
    draw(&mut sidle, &[(10, 11), (3, 4), (3, 2)]);
    assert_eq!(drawn(&sidle), "ooBBooooooAAooooooooooooo");
    sidle.press("Turn");
    assert_eq!(drawn(&sidle), "ooBooooBooAAooooooooooooo");
    sidle.press("Star");
    assert_eq!(drawn(&sidle), "ooAooooAooBBooooooooooooo:bottom");
    tap(&mut sidle, &[10]);
    sidle.press("Remove");
    assert_eq!(drawn(&sidle), "ooAooooAooooooooooooooooo:bottom");
}

#[test]
fn a_colour_is_spoken_and_travels_in_the_link() {
    let mut sidle = editor();
    draw(&mut sidle, &[(12, 13), (15, 3)]);
    sidle.press("pink");
    assert_has(sidle.said().en(), "Pink truck");
    sidle.send(Share::Link);
    let link = sidle.device().clipboard.clone();
    let labels = Headless::open(&link).board().pieces;
    assert!(
        labels
            .iter()
            .any(|it| it.label.en().to_lowercase().contains("pink truck"))
    );
}

#[test]
fn tiles_are_tapped_in_and_solved_toward_the_chosen_goal() {
    let mut sidle = three_by_three("7 2 4 5 Gap 6 8 3");
    assert_has(sidle.message().en(), "Solvable in 20 moves.");
    sidle.press("Gap first");
    sidle.wait(200);
    assert_has(sidle.message().en(), "Solvable in 26 moves.");
    sidle.press("Solve");
    assert!(matches!(sidle.view().dialog, Some(DialogView::Solution(_))));
}

#[test]
fn an_impossible_frame_offers_the_swap_that_mends_it() {
    let mut sidle = three_by_three("1 2 3 4 5 6 Gap 8");
    assert_has(sidle.message().en(), "can't be solved");
    let mend = sidle.dock().action.unwrap();
    sidle.send(mend.event);
    sidle.wait(200);
    assert_has(sidle.message().en(), "Solvable in 2 moves.");
}

#[test]
fn a_slow_verdict_holds_up_no_edit() {
    let mut sidle = editor();
    sidle.hold_calls();
    draw(&mut sidle, &[(12, 13)]);
    draw(&mut sidle, &[(15, 3)]);
    assert_has(sidle.message().en(), "Checking");
    sidle.release_calls();
    assert_has(sidle.message().en(), "Solvable in 2 moves.");
}

#[test]
fn a_draft_and_its_undo_outlive_a_relaunch_a_link_and_another_draft() {
    let mut sidle = editor();
    draw(&mut sidle, &[(12, 13)]);
    let first = drawn(&sidle);
    draw(&mut sidle, &[(15, 3)]);
    let second = drawn(&sidle);
    sidle.close_and_relaunch();
    assert_eq!(drawn(&sidle), second);
    sidle.send(Control::Undo);
    assert_eq!(drawn(&sidle), first);
    sidle.send(Control::Redo);

    sidle.follow_link(TILES);
    let played = sidle.position().to_string();
    sidle.send(Dialog::Menu);
    sidle.press("Edit this board");
    assert_eq!(drawn(&sidle), played);
    sidle.press("Last draft");
    assert_eq!(drawn(&sidle), second);
}

#[test]
fn a_lot_is_drawn_by_keys_and_each_step_is_spoken() {
    let mut sidle = editor();
    let [down, right] = [Direction::Down, Direction::Right].map(|it| Event::Key(Key::Arrow(it)));
    sidle.send(down.clone());
    assert_has(sidle.hear(down).en(), "Empty, row 3, column 1");
    sidle.send_all(events![Key::Act, right]);
    assert_has(sidle.hear(Key::Act).en(), "The exit is at the right");
    sidle.wait(200);
    assert_has(sidle.said().en(), "Solvable in 1 move");
    assert_has(sidle.hear(Keystroke::new("Delete")).en(), "removed");
}

#[test]
fn whatever_is_pressed_the_board_on_screen_is_the_one_that_is_kept() {
    for seed in 0..12 {
        let (mut sidle, mut dice) = (editor(), ChaCha8Rng::seed_from_u64(seed));
        // No verdict is needed, and a random 5x5 would take long.
        sidle.hold_calls();
        for _ in 0..150 {
            let (square, other) = (dice.random_range(0..52), dice.random_range(0..52));
            let edits = [
                Edit::Tap(square),
                Edit::Swap(square, other),
                Edit::Swap(square, square + 1),
                Edit::Push(Direction::ALL[square % 4]),
                Edit::Digit(square as u8 % 12),
                Edit::Number(square as u8),
                Edit::Size(square as u8 % 12, other as u8 % 12),
                Edit::Remove,
            ];
            let buttons = sidle.buttons().into_iter().map(|it| it.event);
            let own = buttons.filter(|it| {
                matches!(
                    it,
                    Event::Editor(_) | Event::Control(Control::Undo | Control::Redo)
                )
            });
            let events = Vec::from_iter(own.chain(edits.map(Event::Editor)));
            sidle.send(events[dice.random_range(0..events.len())].clone());
        }
        // A frame that lacks numbers is no position.
        let sketch = |sidle: &Headless| {
            let view = sidle.editor().unwrap();
            let board = view.board.map(|it| {
                (
                    it.ground,
                    Vec::from_iter(
                        it.pieces
                            .iter()
                            .map(|it| (it.piece, it.square, it.axis, it.face)),
                    ),
                )
            });
            (view.width, view.height, board)
        };
        let shown = sketch(&sidle);
        sidle.release_calls();
        sidle.close_and_relaunch();
        assert_eq!(sketch(&sidle), shown, "seed {seed}");
    }
}

#[test]
fn what_a_change_of_size_took_is_one_tap_away_after_more_sizes_more_work_and_a_relaunch() {
    let mut lot = editor();
    draw(&mut lot, &[(12, 13), (5, 17), (30, 32)]);
    let whole_lot = drawn(&lot);
    lot.press("Done");
    lot.press("5×5");
    lot.press("7×7");
    draw(&mut lot, &[(0, 1), (3, 10)]);

    let mut frame = three_by_three("7 2 4 5 Gap 6 8 3");
    let whole_frame = drawn(&frame);
    frame.send_all([Edit::Size(4, 3), Edit::Size(4, 4)].map(Event::Editor));
    for label in ["Enter the numbers", "5", "9"] {
        frame.press(label);
    }

    for (mut sidle, way_back, whole) in [
        (lot, "Back to 6×6", whole_lot),
        (frame, "Back to 3×3", whole_frame),
    ] {
        sidle.wait(120_000);
        sidle.close_and_relaunch();
        sidle.press(way_back);
        assert_eq!(drawn(&sidle), whole);
        assert!(sidle.offers("Redo"));
    }
}
