//! Pausing the clock, which hides the board.

use sidle_play::board::{BoardEvent, Piece};
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::free_play::FreePlayEvent;
use sidle_play::{Control, Event, Key, Keystroke, Share};
use sidle_protocol::Method;
use sidle_protocol::rules::Direction;
use sidle_tests::headless::Headless;

use crate::boards::{English, TILES, assert_has, dawdle, legal_moves};

fn under_way() -> Headless {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.wait(2000);
    sidle
}

#[test]
fn the_clock_rests_until_resume_even_across_a_relaunch() {
    let mut sidle = under_way();
    let position = sidle.position();
    sidle.send(Keystroke::new("p"));
    sidle.wait(60_000);
    sidle.kill_and_relaunch();
    assert_eq!(
        sidle.said().en(),
        "Paused, and the board is hidden. Press Resume or P to go on."
    );
    sidle.wait(60_000);
    assert_eq!(sidle.scene().board, None);
    sidle.send(sidle.free_play().unwrap().resume.unwrap().event);
    sidle.wait(3000);
    assert_eq!(
        (sidle.position(), sidle.free_play().unwrap().resume),
        (position, None)
    );
    assert_eq!(sidle.stat("Time"), "0:05");
}

#[test]
fn a_paused_board_can_be_neither_seen_nor_heard_nor_moved() {
    let mut sidle = under_way();
    let position = sidle.position();
    sidle.send_all(events![
        Control::Hint,
        Key::Explore,
        FreePlayEvent::PauseClock
    ]);
    assert_eq!(sidle.message().en(), "");
    let keys = [
        Key::Explore,
        Key::ReadRow,
        Key::ReadColumn,
        Key::Blockers,
        Key::Status,
    ];
    let typed = Event::Board(BoardEvent::TypedMoves(
        legal_moves(&position)[0].to_string(),
    ));
    let others = events![
        Dialog::Words,
        Share::Board,
        Control::Hint,
        Control::Undo,
        typed
    ];
    let keys = keys.into_iter().chain(Direction::ALL.map(Key::Arrow));
    for event in keys.map(Event::Key).chain(others) {
        assert!(
            sidle.hear(event.clone()).en().starts_with("Paused"),
            "{event:?}"
        );
        assert_eq!(sidle.view().dialog, None);
    }
    sidle.send_all((1..9).map(|tile| Event::Board(BoardEvent::Tap(Piece::Tile(tile)))));
    assert_eq!(sidle.device().clipboard, "");
    sidle.send(Dialog::Menu);
    assert!(!sidle.offers("Board in words") && !sidle.offers("Share this puzzle"));
    sidle.press("How to play");
    let Some(DialogView::HowToPlay(help)) = sidle.view().dialog else {
        panic!("no rules are shown")
    };
    assert_has(&help.rules[0], "Put the tiles in order");
    sidle.send_all(events![Event::Escape, Key::Act]);
    assert_eq!(sidle.position(), position);
}

#[test]
fn a_board_in_words_that_is_open_goes_blank() {
    let mut sidle = under_way();
    sidle.send_all(events![Dialog::Words, FreePlayEvent::PauseClock]);
    let Some(DialogView::Words(words)) = sidle.view().dialog else {
        panic!("the dialog closed");
    };
    assert_eq!((words.rows.len(), words.overview.en().len()), (0, 0));
}

#[test]
fn only_a_running_clock_offers_a_pause() {
    let offers = |sidle: &Headless| sidle.stats().iter().any(|stat| stat.can_pause);
    let mut sidle = Headless::open(TILES);
    assert!(!offers(&sidle));
    assert_has(
        sidle.hear(Control::Pause).en(),
        "starts with your first move",
    );
    dawdle(&mut sidle);
    assert!(offers(&sidle));
    sidle.win(sidle_protocol::rules::Metric::Cells);
    sidle.send(FreePlayEvent::PauseClock);
    assert!(!offers(&sidle) && sidle.free_play().unwrap().resume.is_none());
}

#[test]
fn the_key_pauses_a_playback_first_and_a_tap_on_the_time_ends_it() {
    let mut sidle = under_way();
    sidle.send_all(events![BoardEvent::SolveWith(Method::Best), Control::Pause]);
    assert!(sidle.offers("Play") && sidle.free_play().unwrap().resume.is_none());
    sidle.send(Control::Play);
    let position = sidle.position();
    sidle.send(FreePlayEvent::PauseClock);
    sidle.wait(5000);
    sidle.send(FreePlayEvent::PauseClock);
    sidle.wait(5000);
    assert_eq!(sidle.position(), position);
}
