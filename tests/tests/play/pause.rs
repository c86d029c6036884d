//! Pausing the clock, which hides the board.

use sidle_play::view::DialogView;
use sidle_play::{Dialog, Event, Key, Keystroke};
use sidle_protocol::Game;
use sidle_protocol::Method;
use sidle_protocol::rules::Direction;
use sidle_tests::headless::Headless;

use crate::boards::{TILES, assert_has, dawdle, legal_moves};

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
    sidle.send(Event::Keystroke(Keystroke::new("p")));
    sidle.wait(60_000);
    sidle.kill_and_relaunch();
    assert_eq!(
        sidle.said(),
        "Paused, and the board is hidden. Press Resume or P to go on."
    );
    sidle.wait(60_000);
    assert_eq!(sidle.view().board, None);
    sidle.send(sidle.view().resume.unwrap().event);
    sidle.wait(3000);
    assert_eq!((sidle.position(), sidle.view().resume), (position, None));
    assert_eq!(sidle.stat("Time"), "0:05");
}

#[test]
fn a_paused_board_can_be_neither_seen_nor_heard_nor_moved() {
    let mut sidle = under_way();
    let position = sidle.position();
    sidle.send_all([Event::Hint, Event::Key(Key::Explore), Event::PauseClock]);
    assert_eq!(sidle.message(), "");
    let keys = [
        Key::Explore,
        Key::ReadRow,
        Key::ReadColumn,
        Key::Blockers,
        Key::Status,
    ];
    let typed = Event::TypedMoves(legal_moves(&position)[0].to_string());
    let others = [
        Event::Show(Dialog::Words),
        Event::CopyBoard,
        Event::Hint,
        Event::Undo,
        typed,
    ];
    let keys = keys.into_iter().chain(Direction::ALL.map(Key::Arrow));
    for event in keys.map(Event::Key).chain(others) {
        assert!(sidle.hear(event.clone()).starts_with("Paused"), "{event:?}");
        assert_eq!(sidle.view().dialog, None);
    }
    sidle.send_all((1..9).map(|tile| Event::Tap(sidle_play::Piece::Tile(tile))));
    assert_eq!(sidle.device().clipboard, "");
    sidle.send(Event::Show(Dialog::Menu));
    assert!(!sidle.offers("Board in words") && !sidle.offers("Share this puzzle"));
    sidle.press("How to play");
    assert_eq!(
        sidle.view().dialog,
        Some(DialogView::HowToPlay(Game::Tiles))
    );
    sidle.send_all([Event::Escape, Event::Key(Key::Act)]);
    assert_eq!(sidle.position(), position);
}

#[test]
fn a_board_in_words_that_is_open_goes_blank() {
    let mut sidle = under_way();
    sidle.send_all([Event::Show(Dialog::Words), Event::PauseClock]);
    let Some(DialogView::Words(words)) = sidle.view().dialog else {
        panic!("the dialog closed");
    };
    assert_eq!((words.rows.len(), words.overview.len()), (0, 0));
}

#[test]
fn only_a_running_clock_offers_a_pause() {
    let offers = |sidle: &Headless| sidle.view().stats.iter().any(|stat| stat.can_pause);
    let mut sidle = Headless::open(TILES);
    assert!(!offers(&sidle));
    assert_has(sidle.hear(Event::Pause), "starts with your first move");
    dawdle(&mut sidle);
    assert!(offers(&sidle));
    sidle.win(sidle_protocol::rules::Metric::Cells);
    sidle.send(Event::PauseClock);
    assert!(!offers(&sidle) && sidle.view().resume.is_none());
}

#[test]
fn the_key_pauses_a_playback_first_and_a_tap_on_the_time_ends_it() {
    let mut sidle = under_way();
    sidle.send_all([Event::SolveWith(Method::Best), Event::Pause]);
    assert!(sidle.offers("Play") && sidle.view().resume.is_none());
    sidle.send(Event::Play);
    let position = sidle.position();
    sidle.send(Event::PauseClock);
    sidle.wait(5000);
    sidle.send(Event::PauseClock);
    sidle.wait(5000);
    assert_eq!(sidle.position(), position);
}
