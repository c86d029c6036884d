//! What survives a kill, a close and a full disk.

use sidle_play::{Dialog, Event};
use sidle_protocol::Fault;
use sidle_protocol::Signal;
use sidle_protocol::commands::{FindRoute, Leave, RecordSolve, Save};
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::{Mode, Theme};
use sidle_tests::headless::Headless;

use crate::boards::{CHALLENGE, JAM, TILES, assert_has, dawdle, idle_moves};
use crate::history::history;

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
    sidle.send_all([Event::Undo, Event::Hint]);
    sidle.wait(12_000);
    sidle.close_and_relaunch();

    assert_eq!(sidle.view().settings.theme, Theme::Dark);
    assert_eq!(Some(sidle.position()), positions.pop());
    assert_eq!(sidle.stat("Time"), "0:12");
    assert_has(sidle.message(), "Assisted");
    sidle.press("Redo");
    assert_eq!(sidle.position(), undone);
    sidle.send_all([Event::Undo, Event::Undo]);
    assert_eq!(sidle.count("Moves"), 0);
    for mode in [Mode::Jam, Mode::Challenge] {
        sidle.send(Event::Switch(mode));
        assert_eq!(Some(sidle.position()), positions.pop());
    }
}

#[test]
fn the_save_is_never_a_second_old_however_fast_the_moves_come() {
    let mut sidle = Headless::open(TILES);
    let step = idle_moves(&sidle.position())[0];
    for made in 1..=100 {
        sidle.make(if made % 2 == 1 { step } else { step.reversed() });
        sidle.wait(50);
        let saved = sidle
            .requests::<Save>()
            .pop()
            .and_then(|save| save.0.games.tiles);
        assert!(made - saved.map_or(0, |game| game.moves.len()) < 20);
    }
    assert_eq!(sidle.count("Slides"), 100);
    assert!(saves(&sidle) < 25, "moves are saved together");
}

#[test]
fn a_kill_loses_less_than_a_second_of_thinking_time() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.wait(41_000);
    sidle.kill_and_relaunch();
    let time = sidle.stat("Time");
    assert!(time == "0:40" || time == "0:41", "{time:?}");
}

#[test]
fn a_win_and_a_suspend_are_saved_at_once() {
    let mut sidle = Headless::open(JAM);
    dawdle(&mut sidle);
    sidle.send(Event::Signal(Signal::Hidden));
    sidle.kill_and_relaunch();
    assert_eq!(sidle.count("Moves"), 1);
    sidle.win(Metric::Slides);
    let moves = sidle.count("Moves");
    sidle.kill_and_relaunch();
    assert_eq!(sidle.count("Your best"), moves);
}

#[test]
fn an_idle_app_neither_writes_nor_wakes() {
    let mut sidle = Headless::open(TILES);
    sidle.win(Metric::Cells);
    sidle.wait(5000);
    let written = saves(&sidle);
    sidle.send_all([Event::Show(Dialog::Menu), Event::Escape]);
    sidle.wait(5000);
    assert_eq!((saves(&sidle), sidle.alarms_set()), (written, 0));
}

#[test]
fn thinking_rewrites_no_save_and_a_kill_still_keeps_its_time() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.wait(1000);
    let written = saves(&sidle);
    sidle.wait(599_900);
    assert_eq!(saves(&sidle), written);
    for _ in 0..2 {
        sidle.kill_and_relaunch();
        assert_eq!(sidle.stat("Time"), "10:00");
    }
}

#[test]
fn a_clock_file_that_cannot_be_written_troubles_no_one_and_loses_no_time() {
    let mut sidle = Headless::open(TILES);
    std::fs::create_dir(sidle.data_folder().join("clock.json")).unwrap();
    dawdle(&mut sidle);
    for _ in 0..109 {
        sidle.wait(100);
        assert_eq!(sidle.view().notices, []);
    }
    sidle.kill_and_relaunch();
    assert_eq!(sidle.stat("Time"), "0:10");
}

#[test]
fn the_thinking_time_of_one_game_never_reaches_the_next() {
    let mut sidle = Headless::open(TILES);
    dawdle(&mut sidle);
    sidle.wait(60_000);
    sidle.send(Event::Restart);
    dawdle(&mut sidle);
    sidle.wait(400);
    sidle.kill_and_relaunch();
    assert_eq!((sidle.count("Slides"), &*sidle.stat("Time")), (1, "0:00"));
}

#[test]
fn only_one_save_is_on_its_way_and_the_next_has_all_that_came_since() {
    let mut sidle = Headless::open(TILES);
    sidle.hold_calls();
    for _ in 0..3 {
        dawdle(&mut sidle);
        sidle.wait(1000);
    }
    assert_eq!(sidle.waiting.len(), 1);
    sidle.release_calls();
    sidle.kill_and_relaunch();
    assert_eq!(sidle.count("Slides"), 3);
}

#[test]
fn a_failed_write_is_reported_once_and_play_goes_on() {
    let mut sidle = Headless::open(TILES);
    sidle.device().is_disk_full = true;
    dawdle(&mut sidle);
    sidle.wait(1000);
    assert_has(sidle.notice(), "could not save your game: the disk is full");
    sidle.send(Event::DismissNotice);
    dawdle(&mut sidle);
    sidle.wait(5000);
    assert_eq!(sidle.notice(), "");

    sidle.device().is_disk_full = false;
    sidle.wait(1000);
    sidle.kill_and_relaunch();
    assert_eq!(sidle.count("Slides"), 2);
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
    assert_eq!(sidle.stat("Your best"), sidle.stat("Fewest possible"));
}

#[test]
fn closing_waits_for_the_save_and_the_history() {
    let mut sidle = Headless::open(JAM);
    sidle.hold_calls();
    sidle.win(Metric::Slides);
    sidle.send(Event::Signal(Signal::Closing));
    let saved = sidle.take_replies::<Save>();
    sidle.send_all(saved);
    assert!(sidle.requests::<Leave>().is_empty());
    let recorded = sidle.take_replies::<RecordSolve>();
    sidle.send_all(recorded);
    // The last save no longer lists the win as unrecorded.
    let saved = sidle.take_replies::<Save>();
    assert!(sidle.requests::<Leave>().is_empty());
    sidle.send_all(saved);
    assert_eq!(sidle.requests::<Leave>().len(), 1);
}

#[test]
fn closing_finishes_an_erase() {
    let mut sidle = Headless::open(JAM);
    sidle.win(Metric::Slides);
    sidle.hold_calls();
    sidle.send_all([Event::Erase, Event::Signal(Signal::Closing)]);
    assert!(sidle.requests::<Leave>().is_empty());
    sidle.close_and_relaunch();
    assert_eq!(sidle.view().best, None);
}

#[test]
fn a_launch_onto_a_won_board_starts_no_search() {
    let mut sidle = Headless::open(TILES);
    sidle.win(Metric::Cells);
    sidle.calls.clear();
    sidle.kill_and_relaunch();
    assert_has(sidle.message(), "Solved perfectly!");
    assert!(sidle.requests::<FindRoute>().is_empty());
}

#[test]
fn a_full_disk_does_not_stop_the_app_from_closing() {
    let mut sidle = Headless::open(TILES);
    sidle.device().is_disk_full = true;
    dawdle(&mut sidle);
    sidle.send(Event::Signal(Signal::Closing));
    assert!(sidle.device().has_left);
}

#[test]
fn records_can_be_exported_erased_and_imported() {
    let mut sidle = Headless::open(JAM);
    sidle.win(Metric::Slides);
    let best = sidle.stat("Your best");
    sidle.send_all([
        Event::ExportRecords,
        Event::Show(Dialog::Erase),
        Event::Erase,
    ]);
    sidle.kill_and_relaunch();
    assert_eq!(sidle.view().best, None);

    sidle.send(Event::Import);
    assert_eq!(sidle.notice(), "Imported the records and 1 new solve.");
    sidle.device().file = Some(b"not records".to_vec());
    sidle.send(Event::Import);
    assert!(sidle.view().notice.unwrap().is_warning);
    sidle.kill_and_relaunch();
    assert_eq!(sidle.stat("Your best"), best);
}

#[test]
fn erasing_the_records_does_not_free_the_game_on_screen_of_its_mark() {
    let mut sidle = Headless::open(JAM);
    sidle.send_all([Event::Hint, Event::Erase, Event::New]);
    sidle.follow_link(JAM);
    assert_has(sidle.message(), "Assisted");
}

#[test]
fn help_had_on_another_device_counts_for_the_game_on_screen() {
    let mut other = Headless::open(JAM);
    other.send_all([Event::Hint, Event::ExportRecords]);
    let mut sidle = Headless::open(JAM);
    sidle.device().file = other.device().file.take();
    sidle.send(Event::Import);
    sidle.win(Metric::Slides);
    assert_eq!(sidle.view().best, None);
}

#[test]
fn a_warning_ends_when_saving_works_again() {
    let mut sidle = Headless::open(TILES);
    sidle.device().is_disk_full = true;
    dawdle(&mut sidle);
    sidle.wait(1000);
    assert_has(sidle.notice(), "could not save");
    sidle.device().is_disk_full = false;
    sidle.wait(1000);
    assert_eq!(sidle.notice(), "");
}

#[test]
fn a_solve_that_could_not_be_recorded_is_sent_again() {
    let mut sidle = Headless::open(JAM);
    sidle.hold_calls();
    sidle.win(Metric::Slides);
    let ticket = sidle.take_call::<RecordSolve>().ticket;
    let failure = Err::<(), _>(Fault::System("No room.".into()));
    sidle.send(Event::Answer(
        ticket,
        serde_json::to_string(&failure).unwrap(),
    ));
    assert_eq!(sidle.notice(), "No room.");
    sidle.release_calls();
    let [first, second] = &sidle.requests::<RecordSolve>()[..] else {
        panic!("two tries are expected")
    };
    assert_eq!(first.0, second.0);
    assert_eq!(sidle.notice(), "");
}

#[test]
fn a_win_is_in_the_history_once_wherever_a_kill_cut_its_recording_short() {
    for was_written in [false, true] {
        let mut sidle = Headless::open(JAM);
        sidle.hold_calls();
        sidle.win(Metric::Slides);
        let saved = sidle.take_replies::<Save>();
        sidle.send_all(saved);
        if was_written {
            sidle.take_replies::<RecordSolve>();
        }
        sidle.skip(60_000);
        sidle.kill_and_relaunch();
        let rows = history(&mut sidle).rows;
        assert_eq!(rows.len(), 1);
        assert!(rows[0].marks.is_empty());

        sidle.wait(1000);
        sidle.calls.clear();
        sidle.kill_and_relaunch();
        assert!(sidle.requests::<RecordSolve>().is_empty());
    }
}

#[test]
fn several_wins_that_wait_for_the_history_all_survive_a_kill() {
    let mut sidle = Headless::open("1 2/0 3");
    sidle.hold_calls();
    for _ in 0..3 {
        sidle.send(Event::Restart);
        sidle.skip(1000);
        sidle.play("L");
        let saved = sidle.take_replies::<Save>();
        sidle.send_all(saved);
    }
    sidle.kill_and_relaunch();
    assert_eq!(history(&mut sidle).rows.len(), 3);
}

#[test]
fn an_erase_takes_with_it_a_win_that_was_yet_to_be_recorded() {
    let mut sidle = Headless::open(JAM);
    sidle.hold_calls();
    sidle.win(Metric::Slides);
    sidle.send(Event::Erase);
    sidle.close_and_relaunch();
    assert_eq!(history(&mut sidle).rows, []);
}
