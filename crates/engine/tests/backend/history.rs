//! The history file and the figures drawn from it.

use serde_json::json;
use sidle_protocol::rules::jam::Level;
use sidle_protocol::saved::Edit;
use sidle_protocol::{Average, Category, Day, Deal, Link, Solve};
use sidle_words::like;

use crate::rig::{HISTORY_V1, Rig, TILES_3, timed_win, win};

const FILE: &str = "history.jsonl";

fn with_seconds(seconds: &[u32]) -> Rig {
    let rig = Rig::new();
    for (seed, seconds) in (1..).zip(seconds) {
        rig.record(win(seed, seconds * 1000));
    }
    rig
}

fn average(current_ms: u32, best_ms: u32) -> Option<Average> {
    Some(Average {
        current_ms,
        best_ms,
    })
}

fn line(solve: &Solve) -> String {
    serde_json::to_string(solve).unwrap() + "\n"
}

#[test]
fn an_empty_history_has_one_empty_page() {
    let summary = Rig::new().summary(TILES_3, 7);
    assert_eq!((summary.page, summary.pages, summary.best_ms), (0, 1, None));
    assert!(summary.categories.is_empty() && summary.trend.is_empty());
}

#[test]
fn an_average_of_5_drops_the_best_and_the_worst() {
    assert_eq!(
        with_seconds(&[10, 20, 30, 40]).summary(TILES_3, 0).of_5,
        None
    );
    // The three runs keep 12 14 15, then 14 15 20, then 14 20 31.
    let summary = with_seconds(&[12, 15, 9, 40, 14, 20, 31]).summary(TILES_3, 0);
    assert_eq!(summary.of_5, average(21_670, 13_670));
    assert_eq!((summary.of_12, summary.best_ms), (None, Some(9000)));
}

#[test]
fn an_average_of_12_drops_only_one_of_equal_times() {
    // The first run keeps 10, eight 20s and 30. The second keeps eight 20s, 30 and 30.
    let summary =
        with_seconds(&[10, 10, 20, 20, 20, 20, 20, 20, 20, 20, 30, 30, 90]).summary(TILES_3, 0);
    assert_eq!(summary.of_12, average(22_000, 20_000));
}

#[test]
fn assisted_solves_and_repeats_are_listed_but_not_averaged() {
    let mut rig = with_seconds(&[10, 20, 30, 40, 50]);
    rig.record(Solve {
        assisted: true,
        ..win(6, 1000)
    });
    rig.relaunch();
    let later = win(7, 0).finished_ms;
    rig.record(Solve {
        finished_ms: later,
        ..win(6, 2000)
    });
    let summary = rig.summary(TILES_3, 0);
    let marks = summary.solves[..3]
        .iter()
        .map(|solve| (solve.assisted, solve.repeat));
    assert_eq!(
        Vec::from_iter(marks),
        [(false, true), (true, false), (false, false)]
    );
    assert_eq!(
        (summary.best_ms, summary.of_5),
        (Some(10_000), average(30_000, 30_000))
    );
    assert_eq!(summary.trend.len(), 1);
}

#[test]
fn a_repeat_is_known_by_its_board_whatever_the_link_or_the_clock_says() {
    let mut rig = Rig::new();
    let mut pasted = win(1, 5000);
    pasted.puzzle.link = Link::Board(pasted.puzzle.start.clone());
    rig.record(pasted);
    rig.record(Solve {
        finished_ms: 0,
        ..win(1, 4000)
    });
    rig.relaunch();
    assert!(!rig.summary(Category::Pasted, 0).solves[0].repeat);
    assert!(rig.summary(TILES_3, 0).solves[0].repeat);
}

#[test]
fn the_trend_uses_the_players_own_date_at_each_solve() {
    let rig = with_seconds(&[1; 4]);
    for (seed, utc_offset_minutes) in [(30, 0), (31, -60), (1410, 0), (1411, 60)] {
        rig.record(Solve {
            utc_offset_minutes,
            ..win(seed, 1000)
        });
    }
    let days = rig
        .summary(TILES_3, 0)
        .trend
        .into_iter()
        .map(|point| point.day.to_string());
    assert_eq!(
        Vec::from_iter(days),
        ["2026-12-25", "2026-12-24", "2026-12-25", "2026-12-26"]
    );
}

fn typical_seconds(seconds: &[u32]) -> Vec<u32> {
    let trend = with_seconds(seconds).summary(TILES_3, 0).trend;
    trend.iter().map(|point| point.time_ms / 1000).collect()
}

#[test]
fn there_is_no_trend_before_five_solves() {
    assert!(typical_seconds(&[50, 10, 40, 20]).is_empty());
    assert_eq!(typical_seconds(&[50, 10, 40, 20, 30]), [30]);
}

#[test]
fn one_interrupted_game_sets_neither_end_of_the_trend() {
    // With 601, equal runs would leave the last solve on its own.
    for half in [5, 6, 300] {
        let steady = [vec![60; half], vec![15; half]].concat();
        for seconds in [[&steady[..], &[600]], [&[600], &steady[..]]] {
            let trend = typical_seconds(&seconds.concat());
            assert_eq!((trend[0], trend[trend.len() - 1]), (60, 15));
        }
    }
}

#[test]
fn a_version_1_history_loads_whole() {
    let rig = Rig::new();
    rig.write(FILE, HISTORY_V1);
    let summary = rig.summary(TILES_3, 0);
    let jam = Category::Dealt(Deal::Jam {
        size: 6,
        level: Level::Easy,
    });
    assert_eq!(
        summary.categories,
        [(TILES_3, 2), (jam, 1), (Category::Pasted, 1)]
    );
    assert_eq!(summary.best_ms, Some(31_250));
}

#[test]
fn a_torn_or_unsound_line_costs_only_itself() {
    let mut rig = Rig::new();
    let unsound = Solve {
        moves: Vec::new(),
        ..win(2, 2000)
    };
    let lines = [
        line(&win(1, 1000)),
        line(&unsound),
        "\0\0\0\n".into(),
        line(&win(3, 3000)),
    ];
    rig.write(FILE, lines.concat() + &line(&win(4, 4000))[..60]);
    rig.record(win(5, 5000));
    rig.record(unsound);
    rig.relaunch();
    let times = rig
        .summary(TILES_3, 0)
        .solves
        .into_iter()
        .map(|solve| solve.time_ms);
    assert_eq!(Vec::from_iter(times), [5000, 3000, 1000]);
}

#[test]
fn a_history_that_cannot_be_read_does_not_stop_launching_or_saving() {
    let mut rig = Rig::new();
    std::fs::create_dir(rig.folder.join(FILE)).unwrap();
    assert!(rig.relaunch().notices.is_empty());
    rig.save_best(1).unwrap();
    let saved = rig.edit(Edit::Win(Box::new(timed_win(1)))).unwrap();
    assert!(saved.notices[0].has(&like!("engine-cant-update-history")));
    std::fs::remove_dir(rig.folder.join(FILE)).unwrap();
    rig.relaunch();
    assert_eq!(newest(&rig), timed_win(1));
}

#[test]
fn ten_thousand_solves_are_paged_and_thinned_and_never_rewritten() {
    let rig = Rig::new();
    let old: String = (1..=10_000)
        .map(|seed| line(&win(seed, seed as u32)))
        .collect();
    rig.write(FILE, &old);
    let newest = Solve {
        assisted: true,
        ..win(10_001, 1)
    };
    rig.record(newest.clone());
    rig.save_best(1).unwrap();
    assert!(rig.read("state.json").len() < 2000);
    let added = rig
        .read(FILE)
        .strip_prefix(old.as_bytes())
        .unwrap()
        .to_vec();
    assert_eq!(
        serde_json::from_slice::<Solve>(&added).unwrap().puzzle,
        newest.puzzle
    );

    let first = rig.summary(TILES_3, 0);
    assert_eq!((first.pages, first.solves.len()), (1001, 10));
    assert_eq!(first.solves[0].puzzle, newest.puzzle);
    assert!((100..=120).contains(&first.trend.len()));
    assert!(first.trend.is_sorted_by_key(|point| point.time_ms));
    assert_eq!(first.trend[0].day, Day(20_812));
    let last = rig.summary(TILES_3, u32::MAX);
    assert_eq!((last.page, last.solves), (1000, vec![win(1, 1)]));
}

fn newest(rig: &Rig) -> Solve {
    rig.summary(TILES_3, 0).solves.remove(0)
}

#[test]
fn a_win_that_calls_itself_a_repeat_is_one() {
    let rig = Rig::new();
    rig.record(Solve {
        repeat: true,
        ..win(1, 1000)
    });
    assert!(newest(&rig).repeat);
}

#[test]
fn a_win_written_again_after_a_kill_is_listed_once_with_its_times() {
    let (mut rig, sent) = (Rig::new(), timed_win(1));
    rig.record(sent.clone());
    for _ in 0..3 {
        rig.write(FILE, rig.read(FILE).repeat(2));
        assert_eq!(rig.summary(TILES_3, 0).categories, [(TILES_3, 1)]);
        rig.relaunch();
    }
    assert_eq!(newest(&rig), sent);
}

#[test]
fn stored_times_that_do_not_fit_cost_only_themselves() {
    let rig = Rig::new();
    let mut stored = json!(timed_win(1));
    stored["times_ms"][0] = json!(-1);
    rig.write(FILE, stored.to_string());
    assert_eq!(newest(&rig), win(1, 60_000));
}

const INDEX: &str = "history.index";

fn seconds_listed(rig: &mut Rig) -> Vec<u32> {
    rig.relaunch();
    let summary = rig.summary(TILES_3, 0);
    let seconds = Vec::from_iter(summary.solves.iter().map(|solve| solve.time_ms / 1000));
    assert_eq!(
        summary.best_ms,
        seconds.iter().min().map(|best| best * 1000)
    );
    seconds
}

#[test]
fn an_index_cut_off_anywhere_is_made_whole_again() {
    let whole = with_seconds(&[1, 2, 3, 4]).read(INDEX);
    let before = with_seconds(&[1, 2, 3]).read(INDEX);
    for length in 0..=before.len() {
        let mut rig = with_seconds(&[1, 2, 3]);
        rig.write(INDEX, &before[..length]);
        rig.record(win(4, 4000));
        assert_eq!(seconds_listed(&mut rig), [4, 3, 2, 1], "{length}");
        assert_eq!(rig.read(INDEX), whole, "{length}");
    }
}

#[test]
fn a_history_that_was_edited_is_believed_over_its_index() {
    let mut rig = with_seconds(&[1, 2, 3]);
    let text = String::from_utf8(rig.read(FILE)).unwrap();
    rig.write(FILE, text.replace(r#""time_ms":1000"#, r#""time_ms":9000"#));
    assert_eq!(seconds_listed(&mut rig), [3, 2, 9]);
    rig.write(FILE, text.split_once('\n').unwrap().1);
    assert_eq!(seconds_listed(&mut rig), [3, 2]);
    std::fs::remove_file(rig.folder.join(FILE)).unwrap();
    rig.record(win(4, 4000));
    assert_eq!(seconds_listed(&mut rig), [4]);
}

#[test]
fn a_damaged_line_that_is_repaired_is_listed_again() {
    for (line, meanwhile) in [(0, [3, 2]), (1, [3, 1])] {
        let mut rig = with_seconds(&[1, 2, 3]);
        let whole = rig.read(FILE);
        let mut damaged = whole.clone();
        let lines = whole.split_inclusive(|&byte| byte == b'\n');
        damaged[lines.take(line).map(<[u8]>::len).sum::<usize>()] = b'?';
        rig.write(FILE, damaged);
        assert_eq!(seconds_listed(&mut rig), meanwhile);
        rig.write(FILE, whole);
        assert_eq!(seconds_listed(&mut rig), [3, 2, 1]);
    }
}
