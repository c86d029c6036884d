//! Fingerprints, bests and the merging of records.

use serde_json::json;
use sidle_protocol::rules::Metric;
use sidle_protocol::rules::jam::Level;
use sidle_protocol::saved::{Best, BestKind, Bests, Records};
use sidle_protocol::{Day, Deal, Fingerprint, Game, TileKind};

const CELLS: BestKind = BestKind::Moves(Deal::square(4), Metric::Cells);
const UPRIGHT: &str = "ooooo/oBBBo/ooooC/oAooC/oAoox:top";

fn of(board: &str) -> Fingerprint {
    Fingerprint::of(&board.parse().unwrap())
}

fn numbered(number: u64) -> Fingerprint {
    serde_json::from_value(json!(number)).unwrap()
}

fn best(value: u32) -> Best {
    Best {
        value,
        fewest: None,
    }
}

#[test]
fn fingerprints_never_change() {
    assert_eq!(of("1 2 3/4 5 6/0 7 8"), numbered(162_386_104_097_108));
    assert_eq!(of(UPRIGHT), numbered(254_964_022_396_775));
}

#[test]
fn a_renamed_mirrored_or_turned_jam_has_the_same_fingerprint() {
    for copy in [
        "ooooo/oZZZo/ooooA/oXooA/oXoox:top",
        "ooooo/oBBBo/Coooo/CooAo/xooAo:top",
        "oAoox/oAooC/ooooC/oBBBo/ooooo:bottom",
        "ooooo/AAoBo/oooBo/oooBo/xCCoo",
        "ooooo/oBoAA/oBooo/oBooo/ooCCx:left",
    ] {
        assert_eq!(of(copy), of(UPRIGHT), "{copy}");
    }
}

#[test]
fn a_different_puzzle_has_a_different_fingerprint() {
    for other in [
        "ooooo/oBBBo/ooooC/oAooC/oAooo:top",
        "ooooo/oBBBo/ooooC/oAooC/oAoox:bottom",
        "ooooo/oBBBo/ooooA/oCooA/oCoox:top",
        "ooooo/BBBoo/ooooC/oAooC/oAoox:top",
    ] {
        assert_ne!(of(other), of(UPRIGHT), "{other}");
    }
    assert_ne!(of("1 2 3/4 0 5"), of("1 2/3 4/0 5"));
}

#[test]
fn only_a_better_result_replaces_a_best() {
    let mut bests = Bests::default();
    let mut offer = |kind| [60, 60, 61, 59].map(|value| bests.offer(kind, best(value)));
    assert_eq!(offer(CELLS), [true, false, false, true]);
    assert_eq!(offer(BestKind::Endless), [true, false, true, false]);
    assert_eq!(
        (bests.get(CELLS), bests.get(BestKind::Endless)),
        (Some(best(59)), Some(best(61)))
    );
    assert_eq!(
        bests.get(BestKind::Moves(Deal::square(4), Metric::Slides)),
        None
    );
}

#[test]
fn an_impossible_result_is_no_best() {
    let mut bests = Bests::default();
    for (kind, result) in [
        (CELLS, best(0)),
        (CELLS, best(10_000)),
        (
            CELLS,
            Best {
                value: 5,
                fewest: Some(6),
            },
        ),
        (BestKind::Time("4-in-12".parse().unwrap()), best(5)),
        (
            BestKind::Moves(
                Deal::Jam {
                    size: 8,
                    level: Level::Easy,
                },
                Metric::Slides,
            ),
            best(5),
        ),
    ] {
        assert!(!bests.offer(kind, result), "{kind:?} {result:?}");
    }
    assert!(bests.offer(BestKind::Time(TileKind::square(5)), best(600_000)));
}

#[test]
fn only_the_latest_jams_are_remembered() {
    let mut records = Records::default();
    for number in (1..=100).chain([70]) {
        records.note_jam(numbered(number));
    }
    let expected = (61..70).chain(71..=100).chain([70]).map(numbered);
    assert_eq!(records.recent_jams(), Vec::from_iter(expected));
}

#[test]
fn merging_makes_nothing_worse() {
    let (mut own, mut other) = (Records::default(), Records::default());
    for (records, value, day) in [(&mut own, 50, 1), (&mut other, 70, 2)] {
        records.bests.offer(CELLS, best(value));
        records.bests.offer(BestKind::Endless, best(value));
        records.note_daily(Game::Jam, Day(day));
        records.note_lesson(&format!("lesson {day}"));
    }
    own.note_assisted(numbered(0));
    (1..=6000).for_each(|number| other.note_assisted(numbered(number)));
    own.merge(&other);
    assert_eq!(own.bests.get(CELLS), Some(best(50)));
    assert_eq!(own.bests.get(BestKind::Endless), Some(best(70)));
    assert_eq!(own.streak(Game::Jam, Day(2)), 2);
    assert!(own.finished_lesson("lesson 1") && own.finished_lesson("lesson 2"));
    assert!(own.was_assisted(numbered(0)) && own.was_assisted(numbered(6000)));
}
