//! The unfinished games that others replaced.

use sidle_play::view::{DialogView, GameRow};
use sidle_play::{Dialog, Event};
use sidle_protocol::rules::Metric;
use sidle_tests::headless::Headless;

use crate::boards::{CHALLENGE, JAM, TILES, assert_has, dawdle};
use crate::challenge::{run_out, waste};

fn unfinished(sidle: &mut Headless) -> Vec<GameRow> {
    sidle.send(Event::Show(Dialog::Unfinished));
    match sidle.view().dialog {
        Some(DialogView::Unfinished(rows)) => rows,
        other => panic!("{other:?}"),
    }
}

#[test]
fn stray_moves_on_many_deals_do_not_push_out_a_longer_game() {
    let mut sidle = Headless::open(TILES);
    sidle.play("R2 U2 L2");
    let position = sidle.position();
    for _ in 0..30 {
        sidle.send(Event::New);
        dawdle(&mut sidle);
    }
    sidle.close_and_relaunch();
    assert_eq!(unfinished(&mut sidle).len(), 12);
    sidle.follow_link(TILES);
    assert_eq!(sidle.position(), position);
}

#[test]
fn a_game_of_any_mode_is_resumed_from_the_list() {
    let mut sidle = Headless::open(JAM);
    dawdle(&mut sidle);
    let position = sidle.position();
    sidle.send(Event::New);
    sidle.follow_link(CHALLENGE);
    waste(&mut sidle, 2);
    sidle.send(Event::New);

    let [run, jam] = &unfinished(&mut sidle)[..] else {
        panic!("two games are expected")
    };
    assert_has(&run.text, "Stage 1. 2 cells played.");
    assert_eq!(jam.title, "Jam: 6×6 Easy, number 7");
    sidle.send(jam.event.clone());
    assert_eq!(sidle.position(), position);
    assert_eq!(unfinished(&mut sidle).len(), 1);
}

#[test]
fn a_restarted_level_is_no_second_life() {
    let mut sidle = Headless::open(CHALLENGE);
    sidle.win(Metric::Cells);
    sidle.wait(700);
    waste(&mut sidle, 1);
    sidle.press("Restart level");
    assert_eq!(unfinished(&mut sidle).len(), 1);
    sidle.send(Event::CloseDialog);
    run_out(&mut sidle);
    assert_eq!(unfinished(&mut sidle), []);
}
