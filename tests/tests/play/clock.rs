//! When the clock runs.

use sidle_play::dialogs::Dialog;
use sidle_play::screens::Place;
use sidle_play::screens::review::ReviewEvent;
use sidle_play::{Control, Event, System};
use sidle_protocol::Signal;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::Mode;
use sidle_tests::headless::{Headless, shortest};

use crate::boards::{English, TILES, assert_has, dawdle};

#[test]
fn it_runs_from_the_first_move_to_the_win_without_any_tick() {
    let mut sidle = Headless::open(TILES);
    sidle.skip(30_000);
    dawdle(&mut sidle);
    sidle.skip(65_270);
    assert_eq!(sidle.stat("Time"), "1:05");
    sidle.win(Metric::Cells);
    sidle.wait(30_000);
    assert_eq!(sidle.stat("Time"), "1:05");
    assert_has(sidle.message().en(), "in 1:05.27");
}

#[test]
fn it_rests_while_the_game_is_out_of_sight() {
    for (leave, come_back) in [
        (
            Event::System(System::Signal(Signal::Hidden)),
            Event::System(System::Signal(Signal::Shown)),
        ),
        (
            Event::Go(Place::Game(Mode::Jam)),
            Event::Go(Place::Game(Mode::Tiles)),
        ),
        (Event::Go(Place::Lesson(0)), Event::Leave),
        (Event::Control(Control::New), Event::GoBack),
        (Event::Show(Dialog::Home), Event::CloseDialog),
        (Event::Show(Dialog::History), Event::CloseDialog),
    ] {
        let mut sidle = Headless::open(TILES);
        dawdle(&mut sidle);
        sidle.wait(2000);
        sidle.send(leave.clone());
        sidle.wait(60_000);
        sidle.send(come_back);
        sidle.wait(3000);
        assert_eq!(sidle.stat("Time"), "0:05", "{leave:?}");
    }
}

#[test]
fn undo_refunds_no_time() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.wait(2000);
    sidle.press("Undo");
    sidle.wait(2000);
    assert_eq!([sidle.stat("Moves"), sidle.stat("Time")], ["0", "0:04"]);
}

#[test]
fn setting_the_date_back_does_not_change_a_time() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.now.unix_ms -= 3_600_000;
    sidle.wait(7000);
    assert_eq!(sidle.stat("Time"), "0:07");
}

#[test]
fn a_hidden_clock_still_times_the_solve() {
    let mut sidle = Headless::open(TILES);
    sidle.change_settings(|settings| settings.hide_clock = true);
    dawdle(&mut sidle);
    sidle.wait(8000);
    assert!(!sidle.stat("Time").contains(':'));
    sidle.win(Metric::Cells);
    assert_eq!(sidle.stat("Time"), "0:08");
}

#[test]
fn a_retry_takes_up_the_clock_where_it_stood_at_that_move() {
    let ways_to_review: [fn(&mut Headless); 3] = [
        |_| {},
        Headless::close_and_relaunch,
        |sidle| {
            sidle.send(Control::New);
            sidle.close_and_relaunch();
            sidle.send(Dialog::History);
        },
    ];
    for find_the_solve in ways_to_review {
        let mut sidle = Headless::open(TILES);
        for step in shortest(&sidle.position(), Metric::Cells) {
            sidle.make(step);
            sidle.wait(10_000);
        }
        find_the_solve(&mut sidle);
        sidle.press("Review");
        sidle.send_all(events![ReviewEvent::Seek(4), Control::Retry]);
        assert_eq!(sidle.stat("Time"), "0:30");
        dawdle(&mut sidle);
        sidle.wait(2000);
        assert_eq!(sidle.stat("Time"), "0:32");
    }
}
