//! Stored values that are well formed but could never have been played.

use std::io::Cursor;

use serde_json::{Value, json};
use sidle_engine::Puzzles;
use sidle_protocol::commands::{Import, Imported};
use sidle_protocol::rules::Metric;
use sidle_protocol::{Day, Game, Link, Method, Solve, journey};
use sidle_words::like;

use crate::rig::{HISTORY_V1, Rig, SAVE_V1, TILES_3};

const TILES: usize = 0;
const JAM: usize = 1;
const PASTED: usize = 3;

fn changed(mut stored: Value, place: &str, value: Value) -> Value {
    *stored.pointer_mut(place).unwrap() = value;
    stored
}

fn import(rig: &Rig, file: Value) -> Imported {
    rig.platform().to_import = Some(Box::new(Cursor::new(file.to_string())));
    rig.ask(Import).unwrap().unwrap()
}

#[test]
fn an_impossible_solve_gets_in_by_no_way() {
    let link = "/puzzle/link";
    for (line, place, value) in [
        (TILES, "/finished_ms", json!(i64::MIN)),
        (TILES, "/finished_ms", json!(i64::MAX)),
        (TILES, "/finished_ms", json!(253_402_300_800_000_i64)),
        (TILES, "/utc_offset_minutes", json!(i32::MIN)),
        (TILES, "/utc_offset_minutes", json!(24 * 60)),
        (TILES, link, json!("sidle://tiles?size=5&seed=7")),
        (TILES, link, json!("sidle://tiles?size=3&seed=8")),
        (TILES, link, json!("sidle://challenge")),
        (JAM, link, json!("sidle://jam?size=7&level=easy&seed=7")),
        (JAM, link, json!("sidle://tiles?size=3&seed=7")),
        (PASTED, link, json!("sidle://tiles?board=1,2/0,3")),
        (JAM, "/puzzle/fewest", json!(0)),
        (JAM, "/puzzle/fewest", json!(6)),
        (PASTED, "/puzzle/fewest", json!(3)),
    ] {
        let case = format!("{place} = {value}");
        let solve = serde_json::from_str(HISTORY_V1.lines().nth(line).unwrap()).unwrap();
        let (rig, solve) = (Rig::new(), changed(solve, place, value));
        let imported = import(&rig, json!({ "version": 1, "history": [solve] }));
        assert_eq!((imported.solves, imported.dropped), (0, 1), "{case}");
        rig.write("history.jsonl", solve.to_string());
        assert_eq!(rig.summary(TILES_3, 0).categories, [], "{case}");
        rig.record(serde_json::from_value(solve).unwrap());
        assert_eq!(rig.summary(TILES_3, 0).categories, [], "{case}");
    }
}

#[test]
fn an_impossible_game_is_left_out_of_the_save() {
    let link = "/games/tiles/puzzle/link";
    for (place, value) in [
        (link, json!("sidle://tiles?size=5&seed=7")),
        (link, json!("sidle://tiles?size=3&seed=8")),
        (link, json!("sidle://tiles?size=4&seed=8")),
        (link, json!("sidle://tiles?board=1,2/0,3")),
        ("/games/tiles/daily", json!(20_812)),
        ("/games/jam/daily", json!(i32::MIN)),
        ("/games/jam/puzzle/fewest", json!(0)),
        ("/games/challenge/current/puzzle/fewest", json!(u32::MAX)),
        (
            "/games/shelf/0/game/puzzle/link",
            json!("sidle://tiles?size=3&seed=8"),
        ),
    ] {
        let case = format!("{place} = {value}");
        let mut rig = Rig::new();
        let stored = changed(serde_json::from_str(SAVE_V1).unwrap(), place, value);
        rig.write("state.json", stored.to_string());
        let launched = rig.relaunch();
        let dropped = like!("engine-dropped", count = 1);
        assert!(launched.notices[0].has(&dropped), "{case}");
        let games = launched.saved.games;
        let kept = [
            games.tiles.is_some(),
            games.jam.is_some(),
            games.challenge.is_some(),
        ];
        let kept = kept.into_iter().filter(|&kept| kept).count() + games.shelf.len();
        assert_eq!(kept, 4, "{case}");
    }
}

#[test]
fn a_daily_on_no_day_of_the_calendar_is_left_out() {
    let days = [i32::MIN, -1, 0, 47_481, i32::MAX];
    let file = json!({ "version": 1, "records": { "jam_dailies": days } });
    let imported = import(&Rig::new(), file);
    let won = days.map(|day| imported.saved.records.won_daily(Game::Jam, Day(day)));
    assert_eq!(
        (won, imported.dropped),
        ([false, true, true, true, false], 2)
    );
}

#[test]
fn a_solve_of_a_level_must_have_that_levels_board() {
    for (line, game) in [(TILES, Game::Tiles), (JAM, Game::Jam)] {
        let level = journey::entry(game, 1).unwrap().puzzle;
        let route = Puzzles::default().route(&level.start, Method::Best, Metric::Slides);
        let mut solve: Solve = serde_json::from_str(HISTORY_V1.lines().nth(line).unwrap()).unwrap();
        (solve.puzzle, solve.moves) = (level, route.unwrap().moves());
        for (level, counts) in [(1, (1, 0)), (2, (0, 1))] {
            solve.puzzle.link = Link::Journey { game, level };
            let imported = import(&Rig::new(), json!({ "version": 1, "history": [solve] }));
            assert_eq!(
                (imported.solves, imported.dropped),
                counts,
                "{game:?} {level}"
            );
        }
    }
}
