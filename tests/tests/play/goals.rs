//! Playing toward a goal that is not the usual one.

use crate::prelude::*;

const TEXTBOOK: &str = "sidle://tiles?board=7,2,4/5,0,6/8,3,1&goal=first&v=2";
const SNAIL: &str = "sidle://tiles?board=1,2,3,4/11,12,14,5/10,13,15,6/0,9,8,7&goal=snail&v=2";

#[test]
fn the_goal_is_shown_spoken_kept_and_shared() {
    assert_eq!(Headless::open(TILES).scene().goal, None);
    let mut sidle = Headless::open(TEXTBOOK);
    sidle.play("L");
    sidle.close_and_relaunch();
    let goal = position_of(&sidle.scene().goal.unwrap());
    assert!(goal.to_string().starts_with("0 1 2/"));
    assert_has!(sidle.hear(Key::Status) => "goal-first");
    sidle.send(Share::Link);
    assert_eq!(sidle.device().clipboard, TEXTBOOK);
}

#[test]
fn hints_and_every_method_reach_it() {
    for link in [TEXTBOOK, SNAIL] {
        for method in METHODS {
            let mut sidle = hinting(link, method);
            let goal = position_of(&sidle.scene().goal.unwrap());
            sidle.send(Control::Hint);
            assert!(sidle.hinted().is_some(), "{link} {method:?}");
            sidle.send(BoardEvent::SolveWith(method));
            sidle.wait(600_000);
            assert_eq!(sidle.position(), goal);
        }
    }
}

#[test]
fn a_solve_is_reviewed_against_the_shortest_way_there() {
    let mut sidle = Headless::open(TEXTBOOK);
    sidle.play("L R");
    sidle.win(Metric::Cells);
    press!(sidle: "button-review");
    assert_has!(sidle.review().unwrap().summary => "review-summary", most = 26);
}

#[test]
fn another_goal_is_not_said_to_have_the_gap_last() {
    let sidle = Headless::open(TEXTBOOK);
    assert_eq!(sidle.dock().text, text!("tiles-task", usual = false));
}
