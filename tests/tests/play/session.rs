//! A speed solver's session: what counts, and how it is averaged.

use sidle_play::screens::Place;
use sidle_play::{Choice, Control, Event, Pick, RecordsEvent, System};
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Deal, Signal};
use sidle_tests::headless::{Headless, shortest};

use crate::boards::{BIG_TILES, English, TILES, dawdle, tiles_link, win_in};

const DNF: u64 = 0;

/// A session of solves that take these many seconds, and then a fresh board.
fn after(solves: impl IntoIterator<Item = u64>) -> Headless {
    let mut sidle = Headless::open(&tiles_link(3, 1000));
    for (seconds, seed) in solves.into_iter().zip(1001..) {
        match seconds {
            DNF => drop(dawdle(&mut sidle)),
            _ => win_in(&mut sidle, seconds),
        }
        sidle.follow_link(&tiles_link(3, seed));
    }
    sidle
}

fn times(sidle: &Headless) -> Vec<String> {
    let times = sidle
        .free_play()
        .unwrap()
        .session
        .into_iter()
        .flat_map(|it| it.times);
    times.map(|time| time.shown.en()).collect()
}

fn figures(sidle: &Headless) -> Vec<String> {
    let figures = sidle
        .free_play()
        .unwrap()
        .session
        .unwrap()
        .figures
        .into_iter();
    figures.map(|(_, figure)| figure.shown.en()).collect()
}

#[test]
fn there_is_no_panel_without_a_time_on_dealt_tiles_of_that_size() {
    assert_eq!(after([DNF, DNF]).free_play().unwrap().session, None);
    let mut sidle = after([9]);
    for elsewhere in [BIG_TILES, "1 2 3/4 5 6/0 7 8"] {
        sidle.follow_link(elsewhere);
        assert_eq!(sidle.free_play().unwrap().session, None);
    }
    sidle.win(Metric::Cells);
    sidle.send(Place::Game(Mode::Jam));
    assert_eq!(sidle.free_play().unwrap().session, None);
    sidle.follow_link(TILES);
    assert_eq!(times(&sidle), ["9.00"]);
}

#[test]
fn a_time_is_shown_to_a_hundredth_and_spoken_in_words() {
    let mut sidle = Headless::open(TILES);
    let route = shortest(&sidle.position(), Metric::Cells);
    sidle.make(route[0]);
    sidle.skip(65_279);
    sidle.make_all(&route[1..]);
    let session = sidle.free_play().unwrap().session.unwrap();
    assert_eq!(session.times[0].shown.en(), "1:05.27");
    assert_eq!(session.times[0].spoken.en(), "1 minute 5.27 seconds");
    assert_eq!(session.figures[0].1.spoken.en(), "needs 4 more solves");
    let pace = f64::from(sidle.count("Moves")) / 65.279;
    assert_eq!(figures(&sidle)[3], format!("{pace:.1}"));
}

#[test]
fn an_average_drops_the_best_and_the_worst_and_a_dnf_is_the_worst() {
    assert_eq!(figures(&after([50, 1, 10, 20, 31]))[0], "20.33");
    assert_eq!(figures(&after([DNF, 1, 10, 20, 31]))[0], "20.33");
    let sidle = after([DNF, 1, 10, DNF, 31]);
    assert_eq!(figures(&sidle)[..3], ["DNF", "–", "–"]);
    assert_eq!(
        sidle.free_play().unwrap().session.unwrap().note.en(),
        "DNF means did not finish."
    );
    assert_eq!(figures(&after(1..=12))[..2], ["10.00", "6.50"]);
}

#[test]
fn an_average_of_100_bears_five_dnfs_and_the_session_stays_bounded() {
    let solves = [[7; 30].as_slice(), &[1; 5], &[10; 90], &[DNF; 5]].concat();
    let mut sidle = after(solves);
    assert_eq!(figures(&sidle)[2], "10.00");
    assert_eq!(times(&sidle).len(), 5);
    dawdle(&mut sidle);
    sidle.send(Control::Restart);
    assert_eq!(figures(&sidle)[2], "DNF");
    sidle.close_and_relaunch();
    assert_eq!(sidle.stored().sessions.len(), 120);
}

#[test]
fn every_way_of_abandoning_a_solve_is_one_dnf_once_its_clock_has_started() {
    let link = Event::System(System::Signal(Signal::Link(BIG_TILES.to_owned())));
    let size = Event::Pick(Pick::Deal(Choice::Dealt(Deal::square(4))));
    for leave in events![Control::New, Control::Restart, size, link] {
        for (is_started, expected) in [(false, &["9.00"][..]), (true, &["DNF", "9.00"])] {
            let mut sidle = after([9]);
            if is_started {
                dawdle(&mut sidle);
            }
            assert_eq!(times(&sidle), ["9.00"]);
            sidle.send(leave.clone());
            sidle.follow_link(TILES);
            assert_eq!(times(&sidle), expected, "{leave:?}");
        }
    }
}

#[test]
fn a_slip_that_go_back_undoes_leaves_no_dnf() {
    for slip in events![Control::New, Control::Restart] {
        let mut sidle = after([9]);
        dawdle(&mut sidle);
        sidle.send(slip);
        dawdle(&mut sidle);
        sidle.send(Event::GoBack);
        assert_eq!(times(&sidle), ["9.00"]);
        win_in(&mut sidle, 4);
        assert_eq!(times(&sidle), ["4.00", "9.00"]);
    }
}

#[test]
fn a_game_resumed_and_won_counts_once_even_across_a_relaunch() {
    let mut sidle = after([DNF, 9]);
    sidle.close_and_relaunch();
    assert_eq!(times(&sidle), ["9.00", "DNF"]);
    sidle.follow_link(&tiles_link(3, 1000));
    win_in(&mut sidle, 4);
    sidle.close_and_relaunch();
    assert_eq!(times(&sidle), ["4.00", "9.00"]);
}

#[test]
fn assisted_solves_and_repeats_stay_out() {
    let mut sidle = after([9]);
    sidle.send(Control::Hint);
    dawdle(&mut sidle);
    win_in(&mut sidle, 2);
    assert_eq!(times(&sidle), ["9.00"]);
    sidle.follow_link(TILES);
    dawdle(&mut sidle);
    for _ in 0..2 {
        sidle.send(Control::Restart);
        win_in(&mut sidle, 3);
    }
    assert_eq!(times(&sidle), ["DNF", "9.00"]);
}

#[test]
fn help_does_not_erase_a_solve_that_began_without_it() {
    for is_won in [false, true] {
        let mut sidle = after([9]);
        dawdle(&mut sidle);
        sidle.send(Control::Hint);
        if is_won {
            win_in(&mut sidle, 2);
            assert_eq!(times(&sidle), ["DNF", "9.00"]);
        }
        sidle.send(Control::New);
        sidle.close_and_relaunch();
        assert_eq!(times(&sidle), ["DNF", "9.00"]);
    }
}

#[test]
fn new_session_clears_one_size_and_erase_clears_all() {
    let mut sidle = after([9]);
    sidle.follow_link(BIG_TILES);
    win_in(&mut sidle, 40);
    sidle.send(sidle.free_play().unwrap().session.unwrap().restart.event);
    assert_eq!(sidle.free_play().unwrap().session, None);
    sidle.follow_link(TILES);
    assert_eq!(times(&sidle), ["9.00"]);
    sidle.send(RecordsEvent::Erase);
    assert_eq!(sidle.free_play().unwrap().session, None);
}

#[test]
fn a_new_session_can_be_undone_for_a_minute() {
    for (wait_ms, brought_back) in [(54_000, &["9.00", "7.00"][..]), (55_000, &[])] {
        let mut sidle = after([7, 9]);
        sidle.send_all([RecordsEvent::NewSession, RecordsEvent::NewSession]);
        sidle.kill_and_relaunch();
        win_in(&mut sidle, 5);
        sidle.wait(wait_ms);
        sidle.send(RecordsEvent::RestoreSession);
        sidle.kill_and_relaunch();
        assert_eq!(times(&sidle), [&["5.00"], brought_back].concat());
    }
}
