//! What a player may already know of a puzzle: from an earlier go, or from help on a copy of it.

use sidle_play::board::BoardEvent;
use sidle_play::dialogs::Dialog;
use sidle_play::dialogs::unfinished::UnfinishedEvent;
use sidle_play::screens::Place;
use sidle_play::{Control, Event};
use sidle_protocol::Method;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::Mode;
use sidle_tests::headless::{Headless, shortest};

use crate::boards::{CHALLENGE, English, JAM, TILES, assert_has, dawdle, tiles_link, win_in};
use crate::challenge::clear_stage;
use crate::history::history;

fn marks(sidle: &mut Headless) -> Vec<String> {
    history(sidle)
        .rows
        .remove(0)
        .marks
        .iter()
        .map(|it| it.en())
        .collect()
}

#[test]
fn a_second_go_sets_bests_in_moves_but_not_in_time() {
    let fresh_starts: [fn(&mut Headless); 5] = [
        |sidle| sidle.press("Restart"),
        |sidle| sidle.send_all([Control::Undo, Control::Restart]),
        |sidle| {
            sidle.close_and_relaunch();
            sidle.press("Restart");
        },
        |sidle| {
            sidle.press("Restart");
            sidle.close_and_relaunch();
        },
        |sidle| {
            sidle.send(Control::New);
            let attempt = sidle.stored().games.shelf[0].id().attempt;
            sidle.send_all(events![
                Dialog::Unfinished,
                UnfinishedEvent::Delete(attempt)
            ]);
            sidle.send(Event::CloseDialog);
            sidle.close_and_relaunch();
            sidle.follow_link(TILES);
        },
    ];
    for start_again in fresh_starts {
        let mut sidle = Headless::open(TILES);
        dawdle(&mut sidle);
        start_again(&mut sidle);
        assert_eq!(sidle.count("Moves"), 0);
        win_in(&mut sidle, 3);
        assert_eq!(sidle.detail("Time").en(), "");
        assert_eq!(
            sidle.detail("Moves").en(),
            format!("best {}", sidle.count("Moves"))
        );
        assert_eq!(marks(&mut sidle), ["Repeat"]);
    }
}

#[test]
fn a_won_puzzle_played_again_by_heart_leaves_the_best_time_alone() {
    let returns: [fn(&mut Headless); 2] = [
        |sidle| sidle.press("Restart"),
        |sidle| {
            sidle.send(Control::New);
            sidle.close_and_relaunch();
            sidle.follow_link(TILES);
        },
    ];
    for come_back in returns {
        let mut sidle = Headless::open(TILES);
        win_in(&mut sidle, 40);
        come_back(&mut sidle);
        win_in(&mut sidle, 3);
        assert_eq!(sidle.detail("Time").en(), "best 0:40");
    }
}

#[test]
fn a_game_that_is_resumed_or_was_only_looked_at_is_a_first_go() {
    for has_moved in [false, true] {
        let mut sidle = Headless::open(TILES);
        if has_moved {
            dawdle(&mut sidle);
        }
        sidle.follow_link(&tiles_link(3, 1));
        sidle.close_and_relaunch();
        sidle.follow_link(TILES);
        win_in(&mut sidle, 3);
        assert_eq!(sidle.detail("Time").en(), "best 0:03");
        assert!(marks(&mut sidle).is_empty());
    }
}

const HELPS: [fn(&mut Headless); 3] = [
    |sidle| sidle.press("Hint"),
    |sidle| {
        sidle.send_all(events![
            BoardEvent::SolveWith(Method::Best),
            BoardEvent::Step,
            Control::Stop
        ])
    },
    |sidle| {
        sidle.win(Metric::Cells);
        sidle.send_all(events![Control::Review, Event::Leave]);
    },
];

#[test]
fn help_on_a_pasted_copy_of_any_position_of_a_game_marks_that_game() {
    for link in [TILES, JAM] {
        for copied_after in 0..=2 {
            for help in HELPS {
                let mut sidle = Headless::open(link);
                let start = sidle.position();
                let route = shortest(&start, start.usual_metric());
                sidle.make_all(&route[..2]);
                let copy = start.after_all(&route[..copied_after]).unwrap();
                sidle.follow_link(&copy.to_string());
                help(&mut sidle);
                sidle.close_and_relaunch();
                sidle.follow_link(link);
                assert_has(sidle.message().en(), "Assisted");
            }
        }
    }
}

#[test]
fn help_on_a_pasted_copy_of_a_runs_board_marks_that_run() {
    for help in HELPS {
        let mut sidle = Headless::open(CHALLENGE);
        clear_stage(&mut sidle);
        dawdle(&mut sidle);
        sidle.follow_link(&sidle.position().to_string());
        help(&mut sidle);
        sidle.send(Place::Game(Mode::Challenge));
        for _ in 0..3 {
            clear_stage(&mut sidle);
        }
        assert_has(sidle.message().en(), "Solved all four!");
        assert_eq!(sidle.stat("Your best"), "–");
    }
}

#[test]
fn a_copy_without_help_or_help_on_another_board_marks_nothing() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.follow_link(&sidle.position().to_string());
    dawdle(&mut sidle);
    sidle.follow_link("1 2 3/4 5 6/0 7 8");
    sidle.press("Hint");
    sidle.follow_link(TILES);
    sidle.win(Metric::Cells);
    assert!(marks(&mut sidle).is_empty());
}
