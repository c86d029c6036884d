//! What a player may already know of a puzzle: from an earlier go, or from help on a copy of it.

use crate::prelude::*;

fn marks(sidle: &mut Headless) -> Vec<Text> {
    history(sidle).rows.remove(0).marks
}

#[test]
fn a_second_go_sets_bests_in_moves_but_not_in_time() {
    let fresh_starts: [fn(&mut Headless); 5] = [
        |sidle| press!(sidle: "button-restart"),
        |sidle| send!(sidle: Control::Undo, Control::Restart),
        |sidle| {
            sidle.close_and_relaunch();
            press!(sidle: "button-restart");
        },
        |sidle| {
            press!(sidle: "button-restart");
            sidle.close_and_relaunch();
        },
        |sidle| {
            sidle.send(Control::New);
            let attempt = sidle.stored().games.shelf[0].id().attempt;
            send!(sidle: Dialog::Unfinished, UnfinishedEvent::Delete(attempt), Event::CloseDialog);
            sidle.close_and_relaunch();
            sidle.follow_link(TILES);
        },
    ];
    for start_again in fresh_starts {
        let mut sidle = begun(TILES);
        start_again(&mut sidle);
        assert_eq!(sidle.moves(), 0);
        win_in(&mut sidle, 3);
        assert_eq!(best_seconds(&sidle), None);
        let best = sidle.stored_best(BestKind::Moves(Deal::square(3), Metric::Cells));
        assert_eq!(best, Some(sidle.moves()));
        assert_eq!(marks(&mut sidle), [text!("history-repeat")]);
    }
}

#[test]
fn a_won_puzzle_played_again_by_heart_leaves_the_best_time_alone() {
    let returns: [fn(&mut Headless); 2] = [
        |sidle| press!(sidle: "button-restart"),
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
        assert_eq!(best_seconds(&sidle), Some(40));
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
        assert_eq!(best_seconds(&sidle), Some(3));
        assert!(marks(&mut sidle).is_empty());
    }
}

const HELPS: [fn(&mut Headless); 3] = [
    |sidle| press!(sidle: "button-hint"),
    |sidle| send!(sidle: BoardEvent::SolveWith(Method::Best), BoardEvent::Step, Control::Stop),
    |sidle| {
        sidle.win(Metric::Cells);
        send!(sidle: Control::Review, Event::Leave);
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
                assert_has!(sidle.message() => "note-assisted");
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
        clear_stages(&mut sidle, 3);
        assert_has!(sidle.message() => "run-finished");
        assert_eq!(sidle.stored_best(BestKind::Challenge), None);
    }
}

#[test]
fn a_copy_without_help_or_help_on_another_board_marks_nothing() {
    let mut sidle = begun(TILES);
    sidle.follow_link(&sidle.position().to_string());
    dawdle(&mut sidle);
    sidle.follow_link("1 2 3/4 5 6/0 7 8");
    press!(sidle: "button-hint");
    sidle.follow_link(TILES);
    sidle.win(Metric::Cells);
    assert!(marks(&mut sidle).is_empty());
}
