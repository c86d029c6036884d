//! The daily puzzles and their streaks.

use sidle_play::dialogs::history::HistoryEvent;
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::view::GameRow;
use sidle_play::{Control, Event, Pick, RecordsEvent, Share};
use sidle_protocol::Game;
use sidle_protocol::rules::Metric;
use sidle_tests::headless::Headless;

use crate::boards::{English, assert_has, dawdle, jam_link, number_of};
use crate::history::history;
use crate::home::home;

const HOUR_MS: u64 = 3_600_000;

fn rows(sidle: &mut Headless) -> Vec<GameRow> {
    let rows = home(sidle).dailies;
    sidle.send(Event::CloseDialog);
    rows
}

fn jam_row(sidle: &mut Headless) -> String {
    rows(sidle).remove(0).text.en()
}

fn win_daily_jam(sidle: &mut Headless) {
    sidle.send(Pick::Daily(Game::Jam));
    sidle.win(Metric::Slides);
}

#[test]
fn everyone_with_the_same_local_date_gets_the_same_puzzle() {
    for game in [Game::Tiles, Game::Jam] {
        let [greenwich, hawaii, kiribati] = [0, -600, 840].map(|offset| {
            let mut sidle = Headless::launch();
            sidle.now.utc_offset_minutes = offset;
            sidle.send(Pick::Daily(game));
            (sidle.game().subtitle.unwrap().en(), sidle.position())
        });
        assert_eq!(greenwich, hawaii);
        assert_eq!(
            [greenwich.0, kiribati.0],
            ["Daily 2026-03-01", "Daily 2026-03-02"]
        );
        assert_ne!(greenwich.1, kiribati.1);
    }
}

#[test]
fn a_streak_grows_by_the_day_lasts_until_one_is_missed_and_belongs_to_one_game() {
    let mut sidle = Headless::launch();
    for streak in ["1 day", "2 days"] {
        win_daily_jam(&mut sidle);
        assert_has(sidle.message().en(), format!("Daily streak: {streak}."));
        sidle.kill_and_relaunch();
        sidle.skip(24 * HOUR_MS);
    }
    assert_eq!(jam_row(&mut sidle), "To play. Streak: 2 days");
    assert_eq!(rows(&mut sidle)[1].text.en(), "To play");
    sidle.skip(24 * HOUR_MS);
    assert_eq!(jam_row(&mut sidle), "To play");
}

#[test]
fn a_daily_finished_after_midnight_counts_for_its_own_day() {
    let mut sidle = Headless::launch();
    sidle.skip(12 * HOUR_MS - 1000);
    sidle.send(Pick::Daily(Game::Jam));
    dawdle(&mut sidle);
    sidle.wait(2000);
    sidle.win(Metric::Slides);
    assert_eq!(jam_row(&mut sidle), "To play. Streak: 1 day");
    win_daily_jam(&mut sidle);
    assert_eq!(jam_row(&mut sidle), "Solved. Streak: 2 days");
}

#[test]
fn flying_west_over_midnight_keeps_the_streak() {
    let mut sidle = Headless::launch();
    win_daily_jam(&mut sidle);
    sidle.now.utc_offset_minutes = 780;
    win_daily_jam(&mut sidle);
    sidle.now.utc_offset_minutes = -480;
    assert_eq!(jam_row(&mut sidle), "Solved. Streak: 2 days");
}

#[test]
fn a_daily_begun_early_from_a_friends_link_counts_when_its_day_comes() {
    let mut sidle = Headless::open(&jam_link(6, "medium", 20_260_302));
    dawdle(&mut sidle);
    sidle.skip(24 * HOUR_MS);
    win_daily_jam(&mut sidle);
    assert_eq!(jam_row(&mut sidle), "Solved. Streak: 1 day");
}

#[test]
fn the_shared_line_has_the_streak_and_opens_the_same_puzzle() {
    let mut sidle = Headless::launch();
    sidle.send(Pick::Daily(Game::Jam));
    let start = sidle.position();
    sidle.win(Metric::Slides);
    sidle.send(Share::Result);
    let line = sidle.device().clipboard.clone();
    assert_has(&line, "Sidle Jam, daily 2026-03-01: ");
    assert_has(&line, "Streak: 1 day. sidle://jam?");
    assert_eq!(Headless::open(&line).position(), start);
}

fn shared(sidle: &mut Headless) -> String {
    sidle.send(Share::Result);
    std::mem::take(&mut sidle.device().clipboard)
}

#[test]
fn an_old_daily_is_shared_with_the_streak_of_its_own_day() {
    let mut sidle = Headless::launch();
    let mut lines = Vec::new();
    for _ in 0..3 {
        win_daily_jam(&mut sidle);
        lines.push(shared(&mut sidle));
        sidle.skip(24 * HOUR_MS);
    }
    let message = sidle.message().en();
    sidle.skip(72 * HOUR_MS);
    sidle.close_and_relaunch();
    assert_eq!(sidle.message().en(), message);
    assert_eq!(shared(&mut sidle), lines[2]);

    let listed = history(&mut sidle).rows;
    for (row, day) in [(0, 3), (1, 2), (2, 1)] {
        assert_has(listed[row].origin.en().to_lowercase(), "daily");
        sidle.send(HistoryEvent::Share(row));
        assert_eq!(sidle.device().clipboard, lines[day - 1]);
        assert_eq!(number_of("day", &lines[day - 1]), day as u32);
    }
}

#[test]
fn a_dailys_board_won_on_another_day_is_not_called_a_daily() {
    for seed in [20_260_220, 20_260_310] {
        let mut sidle = Headless::open(&jam_link(6, "medium", seed));
        sidle.win(Metric::Slides);
        let origin = history(&mut sidle).rows.remove(0).origin.en();
        for text in [origin, shared(&mut sidle)] {
            assert!(!text.to_lowercase().contains("daily"), "{text}");
        }
    }
}

#[test]
fn a_daily_begun_early_counts_when_it_is_won_on_its_day_however_it_is_come_back_to() {
    let returns: [fn(&mut Headless); 4] = [
        |_| {},
        Headless::close_and_relaunch,
        |sidle| sidle.send(Control::Restart),
        |sidle| sidle.send_all(events![Control::New, Event::GoBack]),
    ];
    for come_back in returns {
        let mut sidle = Headless::open(&jam_link(6, "medium", 20_260_302));
        dawdle(&mut sidle);
        sidle.skip(24 * HOUR_MS);
        come_back(&mut sidle);
        sidle.win(Metric::Slides);
        assert_eq!(jam_row(&mut sidle), "Solved. Streak: 1 day");
    }
}

#[test]
fn the_open_list_turns_to_the_new_day_at_local_midnight() {
    let zones = [(0, 12), (-600, 22), (600, 2)];
    for ((offset, hours_left), dialog) in zones
        .into_iter()
        .flat_map(|it| [(it, Dialog::Daily), (it, Dialog::Home)])
    {
        let mut sidle = Headless::launch();
        sidle.now.utc_offset_minutes = offset;
        win_daily_jam(&mut sidle);
        sidle.wait(5000);
        sidle.send(dialog);
        let is_won = |sidle: &Headless| match sidle.view().dialog {
            Some(DialogView::Daily(month)) => month
                .days
                .iter()
                .any(|day| day.play.primary && day.is_won_on_time),
            Some(DialogView::Home(home)) => home.dailies[0].is_won,
            other => panic!("{other:?}"),
        };
        sidle.wait(hours_left * HOUR_MS - 6000);
        assert!(is_won(&sidle));
        sidle.wait(3000);
        assert!(!is_won(&sidle));
    }
}

#[test]
fn a_daily_that_is_won_but_not_counted_is_dealt_afresh() {
    let mut erased = Headless::launch();
    win_daily_jam(&mut erased);
    erased.send(RecordsEvent::Erase);
    let mut early = Headless::open(&jam_link(6, "medium", 20_260_302));
    early.win(Metric::Slides);
    early.skip(24 * HOUR_MS);
    for mut sidle in [erased, early] {
        assert!(!rows(&mut sidle)[0].is_won);
        sidle.send(Pick::Daily(Game::Jam));
        assert!(sidle.board().is_live);
        sidle.win(Metric::Slides);
        assert!(rows(&mut sidle)[0].is_won);
    }
}

#[test]
fn a_daily_that_was_only_looked_at_on_its_day_still_counts_after_midnight() {
    let mut sidle = Headless::launch();
    sidle.skip(11 * HOUR_MS);
    sidle.send_all([Pick::Daily(Game::Jam), Pick::Level(Game::Jam, 1)]);
    sidle.skip(HOUR_MS + 600_000);
    sidle.close_and_relaunch();
    sidle.follow_link(&jam_link(6, "medium", 20_260_301));
    sidle.win(Metric::Slides);
    assert_has(sidle.message().en(), "Daily streak: 1 day");
}
