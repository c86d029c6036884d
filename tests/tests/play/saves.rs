//! What survives a kill, a close and a full disk.

use sidle_protocol::commands::Leave;

use crate::prelude::*;

fn saves(sidle: &Headless) -> usize {
    sidle.requests::<Save>().len()
}

#[test]
fn each_mode_resumes_with_its_history_clock_and_mark() {
    let mut sidle = Headless::launch();
    sidle.change_settings(|settings| settings.theme = Theme::Dark);
    let mut positions = Vec::new();
    for link in [CHALLENGE, JAM, TILES] {
        sidle.follow_link(link);
        dawdle(&mut sidle);
        positions.push(sidle.position());
    }
    dawdle(&mut sidle);
    let undone = sidle.position();
    send!(sidle: Control::Undo, Control::Hint);
    sidle.wait(12_000);
    sidle.close_and_relaunch();

    assert_eq!(sidle.chrome().settings.theme, Theme::Dark);
    assert_eq!(Some(sidle.position()), positions.pop());
    assert_eq!(sidle.time(), "0:12");
    assert_has!(sidle.message() => "note-assisted");
    press!(sidle: "button-redo");
    assert_eq!(sidle.position(), undone);
    send!(sidle: Control::Undo, Control::Undo);
    assert_eq!(sidle.moves(), 0);
    for mode in [Mode::Jam, Mode::Challenge] {
        sidle.send(Place::Game(mode));
        assert_eq!(Some(sidle.position()), positions.pop());
    }
}

#[test]
fn a_kill_loses_less_than_a_second_of_thinking_time() {
    let mut sidle = begun(TILES);
    sidle.wait(41_000);
    sidle.kill_and_relaunch();
    let time = sidle.time();
    assert!(time == "0:40" || time == "0:41", "{time:?}");
}

#[test]
fn a_win_and_a_suspend_are_saved_at_once() {
    let mut sidle = begun(JAM);
    sidle.send(HIDE);
    sidle.kill_and_relaunch();
    assert_eq!(sidle.moves(), 1);
    sidle.win(Metric::Slides);
    let moves = sidle.moves();
    sidle.kill_and_relaunch();
    sidle.reopen_game();
    assert_eq!(sidle.jam_best(), Some(moves));
}

#[test]
fn an_idle_app_neither_writes_nor_wakes() {
    let mut sidle = won(TILES);
    sidle.wait(60_000);
    let written = saves(&sidle);
    send!(sidle: Dialog::Menu, Event::Escape);
    sidle.wait(5000);
    assert_eq!((saves(&sidle), sidle.alarms_set()), (written, 0));
}

#[test]
fn the_thinking_time_of_one_game_never_reaches_the_next() {
    let mut sidle = begun(TILES);
    sidle.wait(60_000);
    sidle.send(Control::Restart);
    dawdle(&mut sidle);
    sidle.wait(400);
    sidle.kill_and_relaunch();
    assert_eq!((sidle.slides(), &*sidle.time()), (1, "0:00"));
}

#[test]
fn only_one_save_is_on_its_way_and_the_next_has_all_that_came_since() {
    let mut sidle = held(TILES);
    for _ in 0..3 {
        dawdle(&mut sidle);
        sidle.wait(1000);
    }
    assert_eq!(sidle.waiting.len(), 1);
    sidle.release_calls();
    sidle.kill_and_relaunch();
    assert_eq!(sidle.slides(), 3);
}

#[test]
fn a_best_that_could_not_be_written_is_tried_again_without_any_input() {
    let mut sidle = Headless::open(JAM);
    sidle.device().is_disk_full = true;
    sidle.win(Metric::Slides);
    sidle.wait(60_000);
    sidle.device().is_disk_full = false;
    sidle.wait(60_000);
    sidle.kill_and_relaunch();
    sidle.reopen_game();
    assert_eq!(sidle.jam_best(), Some(sidle.fewest()));
}

#[test]
fn closing_finishes_an_erase() {
    let mut sidle = won(JAM);
    sidle.hold_calls();
    send!(sidle: RecordsEvent::Erase, CLOSE);
    assert!(sidle.requests::<Leave>().is_empty());
    sidle.close_and_relaunch();
    sidle.reopen_game();
    assert_eq!(sidle.jam_best(), None);
}

#[test]
fn a_launch_onto_a_won_board_starts_no_search() {
    let mut sidle = won(TILES);
    sidle.calls.clear();
    sidle.kill_and_relaunch();
    sidle.reopen_game();
    assert_has!(sidle.message() => "win-perfect");
    assert!(sidle.requests::<FindRoute>().is_empty());
}

#[test]
fn a_full_disk_does_not_stop_the_app_from_closing() {
    let mut sidle = Headless::open(TILES);
    sidle.device().is_disk_full = true;
    dawdle(&mut sidle);
    sidle.send(CLOSE);
    assert!(sidle.device().has_left);
}

#[test]
fn a_warning_ends_when_saving_works_again() {
    let mut sidle = Headless::open(TILES);
    sidle.device().is_disk_full = true;
    dawdle(&mut sidle);
    sidle.wait(1000);
    assert_has!(sidle.notice() => "engine-cant-save");
    sidle.device().is_disk_full = false;
    sidle.wait(1000);
    assert_eq!(sidle.notice(), Text::EMPTY);
}

#[test]
fn several_wins_that_wait_for_the_history_all_survive_a_kill() {
    let mut sidle = Headless::open("1 2/0 3");
    sidle.hold_calls();
    for _ in 0..3 {
        sidle.send(Control::Restart);
        sidle.skip(1000);
        sidle.play("L");
    }
    let saved = sidle.take_replies::<Save>();
    sidle.send_all(saved);
    sidle.take_replies::<Save>();
    sidle.kill_and_relaunch();
    assert_eq!(history(&mut sidle).rows.len(), 3);
}

#[test]
fn an_erase_takes_with_it_a_win_that_was_yet_to_be_recorded() {
    let mut sidle = held(JAM);
    sidle.win(Metric::Slides);
    sidle.send(RecordsEvent::Erase);
    sidle.close_and_relaunch();
    assert_eq!(history(&mut sidle).rows, []);
}

#[test]
fn each_move_is_saved_as_it_is_made() {
    let mut sidle = Headless::open(TILES);
    for made in 1..=10 {
        dawdle(&mut sidle);
        assert_eq!(sidle.stored().games.tiles.unwrap().moves.len(), made);
    }
}

#[test]
fn a_move_writes_as_little_beside_300_unfinished_games_as_beside_none() {
    let [none, many] = [0, 300].map(|games| {
        let mut sidle = Headless::open(TILES);
        for _ in 0..games {
            sidle.send(Control::New);
            waste(&mut sidle, 4);
        }
        sidle.follow_link(TILES);
        sidle.close_and_relaunch();
        sidle.device().bytes_written = 0;
        sidle.calls.clear();
        waste(&mut sidle, 20);
        let sent: usize = sidle.calls.iter().map(|call| call.request.len()).sum();
        sent + sidle.device().bytes_written
    });
    assert!(many < none + none / 10, "{many} against {none}");
}

#[test]
fn ten_seconds_of_thinking_write_little_and_a_kill_keeps_their_time() {
    let mut sidle = Headless::open(TILES);
    waste(&mut sidle, 200);
    sidle.close_and_relaunch();
    sidle.device().bytes_written = 0;
    sidle.wait(10_400);
    assert!(sidle.device().bytes_written < 2000);
    for _ in 0..2 {
        sidle.kill_and_relaunch();
        assert_eq!(sidle.time(), "0:10");
    }
}

#[test]
fn a_failed_write_is_explained_once_and_shown_for_as_long_as_it_lasts() {
    let mut sidle = Headless::open(TILES);
    sidle.device().is_disk_full = true;
    dawdle(&mut sidle);
    let cause = "the disk is full";
    assert_has!(sidle.notice() => "engine-cant-save", cause);
    for _ in 0..2 {
        sidle.send(NoticeKind::Warning);
        dawdle(&mut sidle);
        sidle.wait(60_000);
        assert_eq!(sidle.notice(), text!("notice-not-saved"));
        assert!(!sidle.chrome().can_escape);
    }

    sidle.device().is_disk_full = false;
    sidle.wait(1000);
    sidle.kill_and_relaunch();
    assert_eq!(sidle.slides(), 3);
}

#[test]
fn no_best_or_streak_is_claimed_until_it_is_saved() {
    // A daily's first result is no new best, whatever other jams took.
    for (seed, claimed) in [(2, [true, false, true]), (20_260_301, [false, true, true])] {
        let mut sidle = Headless::open(&jam_link(6, "medium", 1));
        waste(&mut sidle, 40);
        sidle.win(Metric::Slides);
        sidle.device().is_disk_full = true;
        sidle.follow_link(&jam_link(6, "medium", seed));
        sidle.win(Metric::Slides);
        let claims = |sidle: &mut Headless| {
            let said = [like!("win-best"), like!("win-streak")].map(|it| sidle.message().has(&it));
            [said[0], said[1], sidle.jam_best().is_some()]
        };
        assert_eq!(claims(&mut sidle), [false; 3]);
        sidle.device().is_disk_full = false;
        sidle.wait(30_000);
        assert_eq!(claims(&mut sidle), claimed);
    }
}

#[test]
fn closing_waits_for_every_save() {
    let mut sidle = held(JAM);
    sidle.win(Metric::Slides);
    sidle.send(CLOSE);
    // The first has the first move, and the second all that came since.
    for _ in 0..2 {
        assert!(sidle.requests::<Leave>().is_empty());
        let saved = sidle.take_replies::<Save>();
        sidle.send_all(saved);
    }
    assert_eq!(sidle.requests::<Leave>().len(), 1);
}

#[test]
fn a_win_is_kept_whole_or_not_at_all_wherever_a_kill_comes() {
    for writes in 0..10 {
        let mut sidle = Headless::open(JAM);
        let route = shortest(&sidle.position(), Metric::Slides);
        let (last, rest) = route.split_last().unwrap();
        sidle.make_all(rest);
        sidle.device().writes_left = Some(writes);
        sidle.make(*last);
        sidle.device().writes_left = None;
        sidle.kill_and_relaunch();
        sidle.send(Place::Game(Mode::Jam));
        let (is_won, has_best) = (sidle.position().is_won(), sidle.jam_best().is_some());
        let rows = history(&mut sidle).rows;
        let is_kept = writes > 0;
        let expected = (is_kept, is_kept, usize::from(is_kept));
        assert_eq!((is_won, has_best, rows.len()), expected);
        assert!(rows.iter().all(|row| row.marks.is_empty()));
    }
}
