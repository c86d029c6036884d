//! Local dates, daily puzzles and streaks.

use sidle_protocol::saved::Records;
use sidle_protocol::{Day, Game, Link};

/// The start of 1 March 2028 in UTC, the day after a leap day.
const MIDNIGHT: i64 = 1_835_481_600_000;
const HOUR: i64 = 3_600_000;
const AUCKLAND: i32 = 13 * 60;
const HONOLULU: i32 = -10 * 60;

fn won_on(days: &[Day]) -> Records {
    let mut records = Records::default();
    for &day in days {
        records.note_daily(Game::Tiles, day);
    }
    records
}

#[test]
fn the_date_turns_at_local_midnight() {
    let date = |moment, offset| Day::at(moment, offset).to_string();
    assert_eq!(date(MIDNIGHT - 1, 0), "2028-02-29");
    assert_eq!(date(MIDNIGHT, 0), "2028-03-01");
    assert_eq!(date(MIDNIGHT - 11 * HOUR / 2 - 1, 330), "2028-02-29");
    assert_eq!(date(MIDNIGHT - 11 * HOUR / 2, 330), "2028-03-01");
    assert_eq!(date(MIDNIGHT + 10 * HOUR - 1, HONOLULU), "2028-02-29");
    assert_eq!(date(-1, 0), "1969-12-31");
}

#[test]
fn everyone_on_one_date_has_one_daily() {
    let east = Day::at(MIDNIGHT - 12 * HOUR, AUCKLAND);
    let west = Day::at(MIDNIGHT + 33 * HOUR, HONOLULU);
    let link = |game, day| Link::daily(game, day).to_string();
    assert_eq!(
        link(Game::Tiles, east),
        "sidle://tiles?size=4&seed=20280301&v=1"
    );
    assert_eq!(
        link(Game::Jam, west),
        "sidle://jam?size=6&level=medium&seed=20280301&v=1"
    );
}

#[test]
fn wins_a_minute_apart_across_midnight_are_two_days() {
    let days = [-30_000, 30_000, 60_000].map(|after| Day::at(MIDNIGHT + after, 0));
    assert_eq!(won_on(&days).streak(Game::Tiles, days[2]), 2);
    assert_eq!(won_on(&days).streak(Game::Jam, days[2]), 0);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let records = won_on(&[-72, -24, 0].map(|hours| Day::at(MIDNIGHT + hours * HOUR, 0)));
    let streak = |moment| records.streak(Game::Tiles, Day::at(moment, 0));
    assert_eq!(streak(MIDNIGHT + 48 * HOUR - 1), 2);
    assert_eq!(streak(MIDNIGHT + 48 * HOUR), 0);
}

#[test]
fn flying_back_into_yesterday_keeps_the_streak() {
    let mut records =
        won_on(&[-48, -24, 0].map(|hours| Day::at(MIDNIGHT + hours * HOUR, AUCKLAND)));
    let landed = Day::at(MIDNIGHT + 9 * HOUR, HONOLULU);
    assert_eq!(landed.to_string(), "2028-02-29");
    assert!(records.won_daily(Game::Tiles, landed));
    assert_eq!(records.streak(Game::Tiles, landed), 3);
    records.note_daily(Game::Tiles, landed);
    assert_eq!(records.streak(Game::Tiles, landed), 3);
}

#[test]
fn flying_on_into_tomorrow_keeps_the_streak() {
    let mut records = won_on(&[-24, 0].map(|hours| Day::at(MIDNIGHT + hours * HOUR, HONOLULU)));
    let landed = Day::at(MIDNIGHT + 9 * HOUR, AUCKLAND);
    assert_eq!(records.streak(Game::Tiles, landed), 2);
    records.note_daily(Game::Tiles, landed);
    assert_eq!(records.streak(Game::Tiles, landed), 3);
}

#[test]
fn an_absurd_clock_still_gives_a_daily_and_a_streak() {
    for day in [Day(i32::MIN), Day(i32::MAX), Day::at(i64::MAX, i32::MAX)] {
        let link = Link::daily(Game::Jam, day);
        assert_eq!(link.to_string().parse(), Ok(link));
        assert_eq!(won_on(&[day]).streak(Game::Tiles, day), 1);
    }
}
