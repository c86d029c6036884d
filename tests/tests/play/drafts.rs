//! Typed text, which stays until it is played.

use crate::prelude::*;

const INTERRUPTIONS: [fn(&mut Headless); 6] = [
    |sidle| sidle.send(Event::Escape),
    |sidle| sidle.send(Dialog::Settings),
    |sidle| sidle.follow_link(JAM),
    |sidle| sidle.follow_link("sidle://nonsense"),
    Headless::close_and_relaunch,
    |sidle| {
        sidle.wait(1000);
        sidle.kill_and_relaunch();
    },
];

fn type_moves(sidle: &mut Headless, text: &str) {
    send!(sidle: Dialog::Words, BoardEvent::MovesText(text.into()));
}

fn typed_moves(sidle: &mut Headless) -> String {
    sidle.send(Dialog::Words);
    dialog!(sidle, Words).text
}

#[test]
fn the_open_box_keeps_its_text_and_judges_it_again() {
    for interrupt in INTERRUPTIONS {
        for text in ["1 2 3\n4 0", CHAIN] {
            let mut sidle = Headless::open(TILES);
            let typed = paste(&mut sidle, text);
            interrupt(&mut sidle);
            sidle.send(Dialog::Open);
            assert_eq!(open_box(&sidle), typed);
        }
    }
}

#[test]
fn the_box_for_moves_keeps_its_text() {
    for interrupt in INTERRUPTIONS {
        let mut sidle = Headless::open(CHAIN);
        type_moves(&mut sidle, "D-1 C+");
        interrupt(&mut sidle);
        assert_eq!(typed_moves(&mut sidle), "D-1 C+");
    }
}

#[test]
fn text_that_is_played_is_cleared_and_the_other_box_keeps_its_own() {
    let mut sidle = Headless::open(TILES);
    type_moves(&mut sidle, "D-1");
    paste(&mut sidle, CHAIN);
    send!(sidle: OpenEvent::Play, Dialog::Open);
    assert_eq!(open_box(&sidle).text, "");

    paste(&mut sidle, "42");
    let moves = typed_moves(&mut sidle);
    sidle.send(BoardEvent::TypedMoves(moves));
    assert_eq!(sidle.moves(), 1);
    sidle.close_and_relaunch();
    assert_eq!(typed_moves(&mut sidle), "");
    sidle.send(Dialog::Open);
    assert_eq!(open_box(&sidle).text, "42");
}

#[test]
fn moves_that_are_refused_stay_to_be_corrected() {
    let mut sidle = Headless::open(CHAIN);
    type_moves(&mut sidle, "D-1 B+2");
    send!(sidle: BoardEvent::TypedMoves("D-1 B+2".into()), Event::Escape);
    assert_eq!(typed_moves(&mut sidle), "D-1 B+2");
}

#[test]
fn a_link_that_fails_leaves_any_dialog_as_it_was() {
    for link in ["sidle://nonsense", WALLED_IN, "2 1/3 0", "1 2/3 0"] {
        for dialog in [Dialog::Open, Dialog::Words, Dialog::History, Dialog::Menu] {
            let mut sidle = Headless::open(TILES);
            sidle.send(dialog.clone());
            if dialog == Dialog::Open {
                sidle.send(OpenEvent::Text(CHAIN.into()));
            }
            let before = sidle.view().dialog;
            sidle.follow_link(link);
            assert_eq!(sidle.view().dialog, before, "{link}");
            assert!(sidle.is_warned());
        }
    }
}

#[test]
fn the_time_spent_typing_moves_outlasts_a_relaunch() {
    let mut sidle = Headless::open("1 2 3/4 5 6/0 7 8");
    send!(sidle: Dialog::Words, BoardEvent::MovesText("L2".into()));
    sidle.wait(90_000);
    sidle.close_and_relaunch();
    send!(sidle: Dialog::Words, BoardEvent::TypedMoves("L2".into()));
    assert_eq!(sidle.time(), "1:30.00");
}
