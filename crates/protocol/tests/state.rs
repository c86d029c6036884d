//! What later versions add to a save, and how older games get their identities.

use serde_json::{Value, json};
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::saved::{BestKind, Identity, Kept, Records, State};
use sidle_protocol::{Day, Deal, Fingerprint, Game, Link, Solve};

const BOARD: &str = "1 2 3/4 5 6/0 7 8";
const OTHER_BOARD: &str = "1 2 3/0 5 6/4 7 8";

fn puzzle(board: &str) -> Value {
    json!({ "link": Link::Board(board.parse().unwrap()), "start": board, "fewest": null })
}

fn game(board: &str, elapsed_ms: Option<u32>) -> Value {
    json!({
        "puzzle": puzzle(board), "moves": [], "redo": [],
        "elapsed_ms": elapsed_ms, "assisted": false, "daily": null,
    })
}

fn win() -> Value {
    json!({
        "finished_ms": 1_798_156_800_000_i64, "utc_offset_minutes": 0, "puzzle": puzzle(BOARD),
        "moves": ["L", "L"], "time_ms": 900, "assisted": false, "repeat": false,
        "times_ms": [0, 900],
    })
}

fn fingerprint(board: &str) -> Fingerprint {
    Fingerprint::of(&board.parse::<Position>().unwrap())
}

fn full() -> Value {
    let mut tiles = game(BOARD, Some(700));
    tiles["moves"] = json!(["L"]);
    tiles["times_ms"] = json!([0]);
    tiles["repeat"] = json!(true);
    json!({
        "version": 2,
        "games": { "tiles": tiles },
        "lessons": { "corners": { "step": 3, "moves": ["U"] } },
        "open_lesson": "corners",
        "drafts": { "open_box": "1 2", "moves": "R" },
        "unrecorded": [win()],
    })
}

/// Each game's two numbers, as the place from 1 of the first game that has the same.
fn identities(state: &State) -> Vec<(usize, usize)> {
    let shelved = state.games.shelf.iter().map(|kept| match kept {
        Kept::Game(game) => game,
        Kept::Run(run) => &run.current,
    });
    let games = state.games.tiles.iter().chain(shelved);
    let ids = Vec::from_iter(games.map(|kept| kept.id));
    let place = |id, part: fn(&Identity) -> u64| {
        assert_ne!(part(id), 0);
        ids.iter().position(|it| part(it) == part(id)).unwrap() + 1
    };
    (ids.iter()
        .map(|id| (place(id, |it| it.game), place(id, |it| it.attempt))))
    .collect()
}

#[test]
fn every_addition_is_read_and_written_back() {
    let state = State::load(&full()).unwrap().state;
    let tiles = state.games.tiles.as_ref().unwrap();
    assert!(tiles.repeat && tiles.times_ms == [0]);
    assert_eq!(state.lessons["corners"].step, 3);
    assert_eq!(state.open_lesson.as_deref(), Some("corners"));
    assert_eq!(state.drafts.open_box, "1 2");
    assert_eq!(state.unrecorded[0].times_ms, [0, 900]);
    let again = State::load(&Value::Object(state.to_entries())).unwrap();
    assert_eq!((again.state, again.dropped, again.version), (state, 0, 3));
}

#[test]
fn the_settings_and_new_bests_of_version_2_take_their_present_shapes() {
    let mut stored = full();
    stored["settings"] = json!({ "tile_size": 5 });
    stored["games"]["tiles"]["new_bests"] = json!([
        { "tile-moves": { "size": 4, "metric": "slides" } },
        { "other-tile-time": { "kind": "2x4" } },
        { "jam": { "size": 6, "level": "medium" } },
        "endless",
    ]);
    let bests = [
        BestKind::Moves(Deal::square(4), Metric::Slides),
        BestKind::Time("2x4".parse().unwrap()),
        BestKind::Moves(Deal::daily(Game::Jam), Metric::Slides),
        BestKind::Endless,
    ];
    for (other, kind) in [(None, "5"), (Some("3x8-in-9"), "3x8-in-9")] {
        stored["preferences"] = json!({ "other_tiles": other, "haptics": false });
        let State {
            settings, games, ..
        } = State::load(&stored).unwrap().state;
        assert!(settings.tile_kind.to_string() == kind && !settings.haptics);
        assert_eq!(games.tiles.unwrap().new_bests, bests);
    }
}

#[test]
fn a_damaged_addition_costs_only_itself() {
    let mut stored = full();
    stored["lessons"]["other"] = json!({ "step": -1 });
    stored["drafts"]["moves"] = json!(7);
    stored["games"]["tiles"]["times_ms"] = json!("soon");
    let mut unfinished = win();
    unfinished["moves"] = json!(["L"]);
    stored["unrecorded"] = json!([unfinished, win()]);
    let loaded = State::load(&stored).unwrap();
    let state = loaded.state;
    assert_eq!(loaded.dropped, 3);
    assert_eq!((state.lessons.len(), state.unrecorded.len()), (1, 1));
    assert_eq!(state.drafts.open_box, "1 2");
    assert!(state.games.tiles.unwrap().times_ms.is_empty());
}

#[test]
fn times_that_do_not_fit_a_win_are_left_out() {
    let read = |times: Value| {
        let mut stored = win();
        stored["times_ms"] = times;
        serde_json::from_value::<Solve>(stored).unwrap().times_ms
    };
    assert_eq!(read(json!([5, 5])), [5, 5]);
    for times in [
        json!([0]),
        json!([0, 1, 2]),
        json!([5, 4]),
        json!([0, 901]),
        json!([-1, 3]),
        json!("soon"),
        Value::Null,
    ] {
        assert!(read(times.clone()).is_empty(), "{times}");
    }
}

#[test]
fn games_of_version_1_get_identities_and_count_as_played_once_begun() {
    let shelf = [json!({ "game": game(OTHER_BOARD, Some(1)) })];
    let games = json!({ "tiles": game(BOARD, None), "shelf": shelf });
    let loaded = State::load(&json!({ "version": 1, "games": games })).unwrap();
    assert_eq!(loaded.version, 1);
    assert_eq!(identities(&loaded.state), [(1, 1), (2, 2)]);
    let played = |board| loaded.state.records.was_played(fingerprint(board));
    assert_eq!((played(BOARD), played(OTHER_BOARD)), (false, true));
}

#[test]
fn attempts_at_one_game_stay_together_whatever_their_stored_numbers() {
    let numbered = |number| {
        let mut stored = game(BOARD, None);
        stored["id"] = json!(Identity {
            game: number,
            attempt: u64::MAX
        });
        stored
    };
    let shelf = [7, u64::MAX].map(|number| json!({ "game": numbered(number) }));
    let games = json!({ "tiles": numbered(u64::MAX), "shelf": shelf });
    let loaded = State::load(&json!({ "version": 2, "games": games })).unwrap();
    assert_eq!(identities(&loaded.state), [(1, 1), (2, 2), (1, 3)]);
}

#[test]
fn imported_puzzles_never_push_out_those_played_here() {
    let (mut own, mut imported) = (Records::default(), Records::default());
    let numbered = |number: u64| serde_json::from_value(json!(number)).unwrap();
    own.note_played(fingerprint(BOARD));
    (1..=1000).for_each(|number| imported.note_played(numbered(number)));
    own.merge(&imported);
    assert!(own.was_played(fingerprint(BOARD)) && own.was_played(numbered(1000)));
    assert!(!own.was_played(numbered(1)));
}

#[test]
fn a_daily_link_knows_its_day() {
    for game in [Game::Tiles, Game::Jam] {
        assert_eq!(Link::daily(game, Day(20_812)).daily_on(), Some(Day(20_812)));
    }
    for (size, seed) in [(3, 20_261_225), (4, 20_260_230), (4, 1225), (4, u64::MAX)] {
        assert_eq!(
            Link::Dealt(Deal::square(size), seed).daily_on(),
            None,
            "{seed}"
        );
    }
}

#[test]
fn an_old_daily_has_the_streak_of_its_own_day() {
    let mut records = Records::default();
    for day in [10, 11, 12, 14] {
        records.note_daily(Game::Jam, Day(day));
    }
    let streaks = [11, 13, 14].map(|day| records.streak_until(Game::Jam, Day(day)));
    assert_eq!(streaks, [2, 0, 1]);
}

#[test]
fn an_unsound_drill_is_dropped() {
    let sound = json!({ "version": 2, "drill": {
        "exercise": {
            "start": "1 2 3/4 5 6/0 7 8", "method": "frame", "part": "corner",
            "tiles": [1, 2, 3, 4, 5, 6, 7, 8], "par": 2, "allowance": 15,
        },
        "moves": ["L"], "was_helped": false, "is_open": true,
    }});
    let load = |stored: &Value| {
        let loaded = State::load(stored).unwrap();
        (loaded.state.drill.is_some(), loaded.dropped)
    };
    assert_eq!(load(&sound), (true, 0));
    let jam: Position = "ooooooooooooAAoooooooooooooooooooooo".parse().unwrap();
    for changes in [
        json!({ "part": { "row": 255 } }),
        json!({ "part": { "column": 0 } }),
        json!({ "part": "last-strip" }),
        json!({ "method": "best" }),
        json!({ "start": jam }),
        json!({ "start": "1 2/0 3", "tiles": [1, 2, 3] }),
        json!({ "start": "2 1 3/4 5 6/0 7 8" }),
        json!({ "start": "1 2 3/4 5 0/7 8 6" }),
        json!({ "tiles": [] }),
        json!({ "tiles": [1, 2, 3] }),
        json!({ "tiles": [7, 9] }),
        json!({ "par": 0 }),
    ] {
        let mut stored = sound.clone();
        for (key, value) in changes.as_object().unwrap() {
            stored["drill"]["exercise"][key] = value.clone();
        }
        assert_eq!(load(&stored), (false, 1), "{changes}");
    }
}
