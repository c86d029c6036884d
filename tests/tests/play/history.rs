//! The history of solves.

use sidle_play::dialogs::history::{HistoryEvent, HistoryView};
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::view::StatValue;
use sidle_play::{Control, Event, RecordsEvent};
use sidle_protocol::Category;
use sidle_protocol::commands::{Contents, Save, Summarise};
use sidle_protocol::rules::Metric;
use sidle_tests::headless::Headless;
use sidle_words::Text;

use crate::boards::{
    English, JAM, TILES, assert_has, dawdle, go_there_and_back, tiles_link, win_in,
};

fn shown(sidle: &Headless) -> Option<HistoryView> {
    match sidle.view().dialog {
        Some(DialogView::History(history)) => history,
        other => panic!("{other:?}"),
    }
}

pub(crate) fn history(sidle: &mut Headless) -> HistoryView {
    sidle.send(Dialog::History);
    shown(sidle).unwrap()
}

#[test]
fn averages_drop_the_extremes_and_leave_out_assisted_solves_and_repeats() {
    let mut sidle = Headless::launch();
    for (seed, seconds) in (1..).zip([10, 50, 20, 30, 40]) {
        sidle.follow_link(&tiles_link(3, seed));
        win_in(&mut sidle, seconds);
    }
    sidle.press("Restart");
    win_in(&mut sidle, 1);
    sidle.send_all([Control::New, Control::Hint]);
    win_in(&mut sidle, 2);
    sidle.kill_and_relaunch();

    let history = history(&mut sidle);
    let figures: Vec<_> = history.figures.into_iter().map(|stat| stat.value).collect();
    assert_eq!(
        figures,
        ["0:10.00", "0:30.00"].map(|text| StatValue::Text(text.into()))
    );
    let marks: Vec<_> = history
        .rows
        .iter()
        .map(|row| Text::from_iter(row.marks.clone()).en())
        .collect();
    assert_eq!(marks, ["Assisted", "Repeat", "", "", "", "", ""]);
    assert_eq!(history.rows[2].origin.en(), "2026-03-01 · 3×3, number 5");

    sidle.send(RecordsEvent::Export(Contents::Spreadsheet));
    let csv = String::from_utf8(sidle.device().file.take().unwrap()).unwrap();
    assert_eq!(csv.lines().count(), 8);
}

#[test]
fn a_long_history_comes_in_pages() {
    let mut sidle = Headless::open("1 2/0 3");
    for _ in 0..11 {
        sidle.play("L");
        sidle.skip(1000);
        sidle.press("Restart");
    }
    assert_eq!(history(&mut sidle).rows.len(), 10);
    sidle.press("Older");
    assert_eq!(shown(&sidle).unwrap().rows.len(), 1);
    assert!(sidle.offers("Newer") && !sidle.offers("Older"));
}

#[test]
fn a_solve_can_be_shared_replayed_and_reviewed_without_harm_to_the_game_in_progress() {
    let mut sidle = Headless::open(TILES);
    let start = sidle.position();
    go_there_and_back(&mut sidle);
    sidle.win(Metric::Cells);
    sidle.press("New puzzle");
    dawdle(&mut sidle);
    let in_progress = sidle.position();

    history(&mut sidle);
    sidle.press("Share");
    assert_has(&sidle.device().clipboard, TILES);
    sidle.press("Replay");
    assert_eq!(sidle.position(), start);
    sidle.wait(300);
    sidle.press("Pause");
    sidle.wait(5000);
    assert_eq!(sidle.review().unwrap().shown, 2);
    sidle.press("Play");
    sidle.wait(60_000);
    assert!(sidle.position().is_won());

    history(&mut sidle);
    sidle.press("Review");
    assert_eq!(sidle.review().unwrap().detours.len(), 1);
    sidle.send_all([Event::Escape, Event::CloseDialog]);
    assert_eq!(
        (sidle.position(), sidle.stat("Time")),
        (in_progress, "0:00".into())
    );
    assert_eq!(sidle.message().en(), "");
}

#[test]
fn reviewing_an_old_solve_of_the_puzzle_in_play_is_help() {
    let mut sidle = Headless::open(JAM);
    sidle.win(Metric::Slides);
    sidle.press("Restart");
    history(&mut sidle);
    sidle.press("Review");
    sidle.send(Event::Leave);
    assert_has(sidle.message().en(), "Assisted");
}

#[test]
fn another_games_solves_are_not_shown_while_the_history_loads() {
    let mut sidle = Headless::open(TILES);
    sidle.win(Metric::Cells);
    history(&mut sidle);
    sidle.follow_link(JAM);
    sidle.hold_calls();
    sidle.send(Dialog::History);
    assert_eq!(shown(&sidle), None);
}

#[test]
fn a_solve_that_is_recorded_late_joins_the_open_history() {
    let mut sidle = Headless::open(JAM);
    sidle.hold_calls();
    sidle.win(Metric::Slides);
    sidle.send(Dialog::History);
    let summary = sidle.take_replies::<Summarise>();
    let recorded = sidle.take_replies::<Save>();
    sidle.send_all(summary.into_iter().chain(recorded));
    sidle.release_calls();
    assert_eq!(shown(&sidle).unwrap().rows.len(), 1);
}

#[test]
fn leaving_a_replay_or_a_review_returns_to_its_page_of_the_history() {
    let mut sidle = Headless::open("1 2/0 3");
    for _ in 0..11 {
        sidle.play("L");
        sidle.skip(1000);
        sidle.press("Restart");
    }
    sidle.follow_link(JAM);
    history(&mut sidle);
    sidle.send(HistoryEvent::Browse(Category::Pasted, 1));
    let page = shown(&sidle);
    for visit in [&["Replay"][..], &["Review"], &["Replay", "Review"]] {
        for leave in [Event::Leave, Event::Escape] {
            for label in visit {
                sidle.press(label);
            }
            sidle.wait(5000);
            sidle.send(leave);
            assert_eq!((shown(&sidle), sidle.title()), (page.clone(), None));
        }
    }
}

#[test]
fn leaving_a_review_by_another_way_opens_no_history() {
    let mut sidle = Headless::open(JAM);
    sidle.win(Metric::Slides);
    history(&mut sidle);
    sidle.press("Review");
    sidle.press("Retry from here");
    assert_eq!(sidle.view().dialog, None);
    sidle.win(Metric::Slides);
    sidle.send_all(events![Control::Review, Event::Leave]);
    assert_eq!(sidle.view().dialog, None);
}
