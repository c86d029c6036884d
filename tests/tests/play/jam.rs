//! Free play on a jam.

use std::collections::HashSet;

use sidle_play::board::Spot;
use sidle_protocol::Fingerprint;

use crate::prelude::*;

const PURPLE: Piece = Piece::Vehicle('D');

fn arrow(direction: Direction) -> Event {
    Event::Key(Key::Arrow(direction))
}

fn in_hand(sidle: &Headless) -> Option<Piece> {
    let mut pieces = sidle.board().pieces.into_iter();
    pieces.find(|view| view.is_held).map(|view| view.piece)
}

#[test]
fn a_tap_dots_the_reachable_squares_and_a_dot_slides_there() {
    let mut sidle = Headless::open(CHAIN);
    sidle.send(BoardEvent::Tap(PURPLE));
    let spots = sidle.board().spots;
    let squares: Vec<usize> = spots.iter().map(|spot| spot.square).collect();
    assert_eq!(squares, [18, 19, 20, 21]);
    assert_eq!(sidle.moves(), 0);

    let Spot { by, square, .. } = spots[1];
    sidle.send(BoardEvent::SlideHeld(by));
    assert_eq!(sidle.piece(PURPLE).square, square);
    assert_eq!((sidle.moves(), in_hand(&sidle)), (1, None));
}

#[test]
fn pushes_of_one_vehicle_one_way_merge_into_one_move() {
    let mut sidle = Headless::open(CHAIN);
    sidle.send(BoardEvent::Tap(PURPLE));
    sidle.press(text!("button-nudge", way = "left"));
    sidle.press(text!("button-nudge", way = "left"));
    sidle.drag('D', -1.0);
    assert_eq!(sidle.moves(), 1);
    assert_eq!(sidle.count(text!("figure-cells")), 3);
    sidle.drag('D', 1.0);
    assert_eq!(sidle.moves(), 2);

    send!(sidle: Control::Undo, Control::Undo);
    assert_eq!((sidle.moves(), sidle.piece(PURPLE).square), (0, 22));
    press!(sidle: "button-redo");
    assert_eq!((sidle.moves(), sidle.piece(PURPLE).square), (1, 19));
}

#[test]
fn arrows_choose_a_vehicle_until_one_is_held_and_then_slide_it() {
    let mut sidle = Headless::open(CHAIN);
    send!(sidle: arrow(Direction::Down), arrow(Direction::Left), Key::Act);
    assert_eq!(in_hand(&sidle), Some(PURPLE));
    send!(sidle: arrow(Direction::Left), Event::Escape);
    assert_eq!((sidle.piece(PURPLE).square, in_hand(&sidle)), (21, None));

    send!(sidle: arrow(Direction::Up), Key::Act, arrow(Direction::Down));
    let (vehicle, travel) = (car("yellow"), travel("down", 1));
    let place = text!("vehicle-place", flat = false, line = 6, first = 2, last = 3);
    assert_eq!(sidle.said(), text!("vehicle-moved", vehicle, travel, place));
    sidle.send(Key::Act);
    assert_eq!((sidle.moves(), in_hand(&sidle)), (2, None));
}

#[test]
fn a_drag_follows_the_finger_and_takes_a_square_at_sixty_percent() {
    for (finger, shown, square) in [(-0.59, -0.59, 22), (-1.6, -1.6, 20), (-30.0, -4.0, 18)] {
        let mut sidle = Headless::open(CHAIN);
        send!(sidle: BoardEvent::Drag('D', -3.0), BoardEvent::Drag('D', finger));
        assert_eq!(sidle.piece(PURPLE).drag, Some(shown));
        assert_eq!(sidle.moves(), 0);
        sidle.send(BoardEvent::Drop);
        assert_eq!(sidle.piece(PURPLE).drag, None);
        assert_eq!(sidle.piece(PURPLE).square, square);
        assert_eq!(sidle.moves(), u32::from(square != 22));
    }
}

#[test]
fn an_interrupted_drag_moves_nothing() {
    for interruption in events![BoardEvent::DragLost, Event::Escape, HIDE] {
        let mut sidle = Headless::open(CHAIN);
        send!(sidle: BoardEvent::Drag('D', -2.0), interruption, BoardEvent::Drop);
        let purple = sidle.piece(PURPLE);
        assert_eq!((purple.square, purple.drag), (22, None));
    }
}

#[test]
fn a_blocked_push_bumps_names_the_blocker_and_costs_nothing() {
    let mut sidle = Headless::open(CHAIN);
    sidle.drag('B', 2.0);
    sidle.drag('B', 1.0);
    let end = car("yellow");
    let stop = text!("vehicle-stopped", way = "right", free = 0, end);
    assert_eq!(sidle.said(), sentence(truck("green")).then(stop));
    assert_eq!(sidle.sounds, [Sound::Slide, Sound::Blocked]);
    assert!(sidle.piece(Piece::Vehicle('B')).bump.is_some());
    assert_eq!(sidle.count(text!("figure-cells")), 1);
}

#[test]
fn a_label_gives_colour_kind_mark_direction_place_and_freedom() {
    let sidle = Headless::open(CHAIN);
    let vehicle = text!("vehicle-marked", vehicle = truck("green"), mark = "dot");
    let (flat, letter, back, forth) = (true, 'B', travel("left", 1), travel("right", 1));
    let place = text!("vehicle-place", flat, line = 2, first = 2, last = 4);
    let freedom = text!("vehicle-freedom", back, forth);
    let label = text!("vehicle-label", vehicle, flat, place, freedom, letter);
    assert_eq!(sidle.piece(Piece::Vehicle('B')).label, label);
}

#[test]
fn no_two_vehicles_look_alike_and_only_the_starred_one_is_blue() {
    let pieces = Headless::open(&jam_link(7, "hard", 1)).board().pieces;
    let liveries: Vec<_> = pieces.iter().map(livery).collect();
    let looks: HashSet<String> = liveries.iter().map(|it| format!("{it:?}")).collect();
    assert!(liveries.len() > 8);
    assert_eq!(looks.len(), liveries.len());
    let blue = liveries.iter().rposition(|it| it.colour == Colour::Blue);
    assert_eq!(blue, Some(0));
}

#[test]
fn a_best_is_the_fewest_moves_for_its_size_and_level() {
    let mut sidle = Headless::open(JAM);
    let grid = LetterGrid::read(&sidle.position().to_string());
    let fewest = grid.fewest_slides().unwrap();
    assert_eq!(sidle.fewest(), fewest);

    go_there_and_back(&mut sidle);
    sidle.win(Metric::Slides);
    assert!(sidle.jam_best().unwrap() > fewest);
    assert_eq!(sidle.fewest(), fewest);
    press!(sidle: "button-restart");
    sidle.win(Metric::Slides);
    assert_has!(sidle.message() => "win-perfect");
    press!(sidle: "button-restart");
    go_there_and_back(&mut sidle);
    sidle.win(Metric::Slides);

    press!(sidle: "button-new-puzzle");
    assert_eq!(sidle.jam_best().unwrap(), fewest);
    assert_has!(sidle.picker().best => "best-of-kind", fewest);
    sidle.follow_link(&jam_link(6, "medium", 1));
    assert_eq!(sidle.jam_best(), None);
}

#[test]
fn a_new_level_is_asked_to_differ_from_recent_ones() {
    let mut sidle = Headless::open(JAM);
    let had = Fingerprint::of(&sidle.position());
    press!(sidle: "button-new-puzzle");
    let (size, level, recent) = (6, Level::Easy, vec![had]);
    let deal = Deal::Jam { size, level };
    let asked = MakePuzzle::Fresh { deal, recent };
    assert_eq!(sidle.requests().pop(), Some(asked));
}

#[test]
fn a_slow_deal_shows_itself_ignores_moves_and_can_be_cancelled() {
    let mut sidle = held(CHAIN);
    let (size, level) = (5, Level::Easy);
    sidle.send(Pick::Deal(Choice::Dealt(Deal::Jam { size, level })));
    let late = sidle.take_replies::<MakePuzzle>();
    sidle.wait(200);
    assert_has!(sidle.message() => "open-making");
    sidle.drag('D', -1.0);
    assert_eq!(sidle.moves(), 0);

    press!(sidle: "button-cancel");
    sidle.send_all(late);
    sidle.play("D-1 C+2 B+2 A-4");
    assert_has!(sidle.message() => "win-perfect");
}
