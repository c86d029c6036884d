//! Playing tiles: pushes, counts, undo and bests.

use sidle_play::board::{BoardEvent, Piece};
use sidle_play::dialogs::Dialog;
use sidle_play::{Choice, Control, Event, Key, Pick, Sound};
use sidle_protocol::rules::{Counts, Direction, Metric};
use sidle_protocol::{Deal, Method};
use sidle_tests::headless::{Headless, shortest};

use crate::boards::{
    English, JAM, TILES, assert_has, dawdle, go_there_and_back, tiles_link, waste,
};

const OPEN_ROW: &str = "1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12";
const NO_BESTS: [&str; 3] = [""; 3];

fn bests(sidle: &Headless) -> [String; 3] {
    ["Moves", "Slides", "Time"].map(|label| sidle.detail(label).en())
}

#[test]
fn a_first_launch_opens_on_a_live_board() {
    let sidle = Headless::launch();
    assert!(sidle.board().is_live);
    assert_eq!(sidle.view().dialog, None);
    assert_eq!(
        (
            sidle.game().kind.en(),
            sidle.game().subtitle.map(|it| it.en())
        ),
        ("4×4".into(), Some("No. 1001".into()))
    );
}

#[test]
fn a_tap_pushes_the_whole_line_as_one_slide() {
    let mut sidle = Headless::open(OPEN_ROW);
    sidle.send(BoardEvent::Tap(Piece::Tile(11)));
    let pushed = "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12";
    assert_eq!(sidle.position().to_string(), pushed);
    let counts = ["Moves", "Slides", "In place"].map(|label| sidle.count(label));
    assert_eq!(counts, [3, 1, 14]);
    assert_eq!(
        sidle.said().en(),
        "Tile 11 left to row 3, column 3, pushing 2 more. 14 of 15 in place."
    );

    sidle.change_settings(|settings| settings.tile_metric = Metric::Slides);
    assert_eq!([sidle.count("Moves"), sidle.count("Cells")], [1, 3]);
}

#[test]
fn a_refused_push_is_seen_and_heard_but_costs_nothing() {
    for event in events![
        BoardEvent::Tap(Piece::Tile(7)),
        BoardEvent::Swipe(10, Direction::Right),
        Key::Arrow(Direction::Right)
    ] {
        let mut sidle = Headless::open(OPEN_ROW);
        sidle.send(event);
        sidle.wait(5000);
        let board = sidle.board();
        assert!(board.bump.is_some() || board.pieces.iter().any(|tile| tile.bump.is_some()));
        assert_eq!(sidle.sounds, [Sound::Blocked]);
        assert_eq!(sidle.position().to_string(), OPEN_ROW);
        assert_eq!([sidle.stat("Moves"), sidle.stat("Time")], ["0", "0:00"]);
    }
}

#[test]
fn swipes_arrows_and_enter_name_the_way_a_tile_travels() {
    let mut sidle = Headless::open(OPEN_ROW);
    sidle.send(Key::Arrow(Direction::Left));
    assert_eq!(sidle.piece(Piece::Tile(9)).square, 8);
    sidle.send(BoardEvent::Swipe(11, Direction::Left));
    assert_eq!(sidle.piece(Piece::Tile(10)).square, 9);
    sidle.send_all(events![
        BoardEvent::Focused(Some(Piece::Tile(12))),
        Key::Act
    ]);
    assert_has(sidle.message().en(), "Solved");
    assert_eq!([sidle.count("Moves"), sidle.count("Slides")], [4, 3]);
}

#[test]
fn hovering_moves_only_when_asked_to_and_silence_can_be_chosen() {
    let mut sidle = Headless::open(OPEN_ROW);
    sidle.send_all([BoardEvent::Hover(0), BoardEvent::Hover(9)]);
    assert_eq!(sidle.count("Moves"), 0);
    sidle.change_settings(|settings| (settings.move_on_hover, settings.sound) = (true, false));
    sidle.send_all([BoardEvent::Hover(9), BoardEvent::Hover(7)]);
    assert_eq!(sidle.count("Moves"), 1);
    assert_eq!(sidle.sounds, []);
}

#[test]
fn undo_and_redo_walk_whole_slides_to_any_depth() {
    let mut sidle = Headless::open(OPEN_ROW);
    for _ in 0..150 {
        sidle.play("L3 R3");
    }
    sidle.play("L2");
    let end = sidle.position();
    sidle.press("Undo");
    assert_eq!([sidle.count("Moves"), sidle.count("Slides")], [900, 300]);
    sidle.send_all(vec![Event::Control(Control::Undo); 301]);
    assert_eq!(sidle.said().en(), "Nothing to undo.");
    assert_eq!(sidle.position().to_string(), OPEN_ROW);
    sidle.send_all(vec![Event::Control(Control::Redo); 301]);
    assert_eq!((sidle.position(), sidle.count("Moves")), (end, 902));

    sidle.press("Undo");
    sidle.play("D");
    assert!(!sidle.offers("Redo"));
}

#[test]
fn restart_puts_the_deal_back_and_new_deals_another() {
    let mut sidle = Headless::open(TILES);
    let deal = sidle.position();
    dawdle(&mut sidle);
    sidle.wait(3000);
    sidle.press("Restart");
    sidle.wait(3000);
    assert_eq!(sidle.position(), deal);
    assert_eq!([sidle.stat("Moves"), sidle.stat("Time")], ["0", "0:00"]);

    sidle.press("New");
    assert_ne!(sidle.position(), deal);
    assert_eq!(sidle.game().kind.en(), "3×3");
}

#[test]
fn each_best_stands_on_its_own_and_belongs_to_one_size() {
    let mut sidle = Headless::open(TILES);
    let route = shortest(&sidle.position(), Metric::Cells);
    let fewest = Counts::of(&route);
    sidle.make(route[0]);
    sidle.wait(9000);
    assert_eq!(bests(&sidle), NO_BESTS);
    sidle.make_all(&route[1..]);
    assert_has(sidle.message().en(), "New best in moves, slides and time!");
    assert_has(sidle.message().en(), "the fewest possible");

    sidle.press("New puzzle");
    let other = Counts::of(&shortest(&sidle.position(), Metric::Cells));
    waste(&mut sidle, 30);
    sidle.wait(4000);
    sidle.win(Metric::Cells);
    assert_has(sidle.message().en(), "New best in time!");
    assert_has(
        sidle.message().en(),
        format!("Fewest possible: {}.", other.cells),
    );
    let moves = [fewest.cells, fewest.slides].map(|best| format!("best {best}"));
    assert_eq!(bests(&sidle), [&moves[0], &moves[1], "best 0:04"]);

    sidle.send(Pick::Deal(Choice::Dealt(Deal::square(5))));
    assert_eq!(bests(&sidle), NO_BESTS);
}

#[test]
fn the_win_screen_still_knows_the_fewest_when_it_is_shown_again() {
    let mut sidle = Headless::open(TILES);
    go_there_and_back(&mut sidle);
    sidle.win(Metric::Cells);
    let message = sidle.message().en();
    assert_has(&message, "Fewest possible");
    sidle.press("Review");
    sidle.send(Event::Leave);
    assert_eq!(sidle.message().en(), message);
}

#[test]
fn no_way_of_starting_again_sheds_the_assisted_mark() {
    let helps: [fn(&mut Headless); 3] = [
        |sidle| sidle.press("Hint"),
        |sidle| {
            sidle.change_settings(|settings| settings.counter = true);
            sidle.change_settings(|settings| settings.counter = false);
        },
        |sidle| {
            sidle.send_all(events![
                BoardEvent::SolveWith(Method::Frame),
                BoardEvent::Step,
                Control::Stop
            ])
        },
    ];
    let fresh_starts: [fn(&mut Headless); 4] = [
        |sidle| sidle.send_all([Control::Undo, Control::Undo]),
        |sidle| sidle.press("Restart"),
        |sidle| {
            for seed in [1, 2] {
                sidle.follow_link(&tiles_link(3, seed));
                dawdle(sidle);
            }
            sidle.follow_link(TILES);
        },
        Headless::kill_and_relaunch,
    ];
    for help in helps {
        for start_again in fresh_starts {
            let mut sidle = Headless::open(TILES);
            help(&mut sidle);
            dawdle(&mut sidle);
            start_again(&mut sidle);
            assert_eq!(sidle.message().en(), "Assisted, so this sets no best.");
            sidle.win(Metric::Cells);
            assert_has(sidle.message().en(), "Assisted, so it sets no best.");
            assert_eq!(bests(&sidle), NO_BESTS);
        }
    }
}

#[test]
fn a_pasted_board_sets_no_best() {
    let mut sidle = Headless::open("1 2 3/4 5 6/0 7 8");
    sidle.play("L2");
    assert_has(sidle.message().en(), "A custom board sets no best.");
    assert!(sidle.board().is_celebrating && !sidle.board().is_live);
    sidle.follow_link(TILES);
    assert_eq!(bests(&sidle), NO_BESTS);
}

#[test]
fn a_solve_typed_in_one_go_is_timed_from_the_start_of_typing() {
    let mut sidle = Headless::open(TILES);
    let route = shortest(&sidle.position(), Metric::Cells);
    sidle.wait(60_000);
    sidle.send(Dialog::Words);
    sidle.wait(25_000);
    sidle.send(BoardEvent::TypedMoves(sidle_protocol::rules::write_moves(
        &route,
    )));
    assert_eq!(sidle.detail("Time").en(), "best 0:25");
}

#[test]
fn the_win_message_is_the_same_after_a_relaunch() {
    for link in [TILES, JAM, OPEN_ROW] {
        for metric in [Metric::Cells, Metric::Slides] {
            for wasted in [0, 2] {
                let mut sidle = Headless::open(link);
                sidle.change_settings(|settings| settings.tile_metric = metric);
                waste(&mut sidle, wasted);
                sidle.win(metric);
                let message = sidle.message().en();
                sidle.wait(1000);
                sidle.kill_and_relaunch();
                assert_eq!(sidle.message().en(), message);
            }
        }
    }
}

#[test]
fn a_swipe_the_wrong_way_says_which_way_the_tile_can_go() {
    let mut sidle = Headless::open(OPEN_ROW);
    for (tile, way) in [(9, "left"), (11, "left"), (1, "down"), (13, "up")] {
        let said = sidle.hear(BoardEvent::Swipe(tile, Direction::Right)).en();
        assert_has(&said, way);
        assert!(!said.contains("can't move:"), "{said}");
    }
    assert_has(
        sidle.hear(BoardEvent::Swipe(7, Direction::Right)).en(),
        "can't move",
    );
    assert_eq!(sidle.count("Moves"), 0);
}

#[test]
fn a_mouse_on_its_way_to_the_gap_moves_nothing() {
    let mut sidle = Headless::open(OPEN_ROW);
    sidle.change_settings(|settings| settings.move_on_hover = true);
    sidle.send(BoardEvent::Hover(9));
    assert_eq!(sidle.count("Moves"), 0);
    sidle.send_all([BoardEvent::Hover(0), BoardEvent::Hover(9)]);
    assert_eq!(sidle.count("Moves"), 1);
    sidle.send_all(events![
        Control::Pause,
        Control::Pause,
        BoardEvent::Hover(9)
    ]);
    assert_eq!(sidle.count("Moves"), 1);
    sidle.send_all(events![
        BoardEvent::Hover(0),
        Control::Undo,
        BoardEvent::Hover(9)
    ]);
    assert_eq!(sidle.count("Moves"), 0);
}

#[test]
fn a_click_that_follows_a_hover_does_not_undo_it() {
    for click in events![
        BoardEvent::Tap(Piece::Tile(9)),
        BoardEvent::Swipe(9, Direction::Right)
    ] {
        for (after_ms, moves) in [(0, 1), (499, 1), (501, 2)] {
            let mut sidle = Headless::open(OPEN_ROW);
            sidle.change_settings(|settings| settings.move_on_hover = true);
            sidle.send_all([BoardEvent::Hover(0), BoardEvent::Hover(9)]);
            sidle.wait(after_ms);
            sidle.send(click.clone());
            assert_eq!(sidle.count("Moves"), moves, "{click:?} after {after_ms}");
            assert!(!sidle.sounds.contains(&Sound::Blocked));
        }
    }
}

#[test]
fn a_quick_click_on_another_tile_or_after_a_click_still_moves() {
    let mut sidle = Headless::open(OPEN_ROW);
    sidle.change_settings(|settings| settings.move_on_hover = true);
    sidle.send(BoardEvent::Hover(9));
    sidle.send_all(vec![Event::Board(BoardEvent::Tap(Piece::Tile(10))); 2]);
    assert_eq!(sidle.count("Moves"), 3);
}

#[test]
fn typed_moves_may_be_words_numbers_or_a_whole_solution_by_the_gap() {
    for moves in [
        "right, right, down, down, left, up, up, left",
        "8 5 7 4 1 2 5 8",
        "LLUURDDR",
    ] {
        let mut sidle = Headless::open("4 1 3/7 2 6/5 8 0");
        sidle.send(BoardEvent::TypedMoves(moves.into()));
        assert!(sidle.position().is_won(), "{moves}");
        assert_eq!(sidle.notice().en().contains("gap"), moves == "LLUURDDR");
    }
    let mut sidle = Headless::open("4 1 3/7 2 6/5 8 0");
    assert!(
        sidle
            .hear(BoardEvent::TypedMoves("L".into()))
            .en()
            .contains("illegal")
    );
}
