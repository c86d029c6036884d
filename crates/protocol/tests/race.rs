//! The solve in a link. Its format is for ever: if an example here fails, put the code back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sidle_protocol::race::{Name, Replay, Trace};
use sidle_protocol::rules::{Position, write_moves};
use sidle_protocol::{Deal, Link, Pasted, invalid};

const TILES: &str = "1 2 3/4 5 6/0 7 8";
const JAM: &str = "oooBoooooBooAAoBoooooooooooooooooooo";
const OF_TILES: &str = "1.c0ffee.Wm_Dqw.1237-2-2..CD.AX.58479109";
const OF_JAM: &str = "1.2a..450-2-7h.c0ffee-0-2-7.CD.AQ.22246429";

fn sealed(body: &str) -> String {
    format!("{body}.{:08x}", crc32fast::hash(body.as_bytes()))
}

/// A walk from the solved 4x4, and the timed moves that take it back.
fn solve(squares: &[usize], waits_ms: &[u32]) -> (Position, Replay) {
    let mut board = sidle_protocol::rules::tiles::Board::solved(4, 4).unwrap();
    let mut moves = Vec::new();
    for &choice in squares {
        let push = (0..16)
            .filter_map(|it| board.push_from(it))
            .nth(choice)
            .unwrap();
        board = board.after(push).unwrap();
        moves.insert(0, push.reversed().into());
    }
    let times_ms = waits_ms.iter().scan(0, |sum, wait| {
        *sum += wait;
        Some(*sum)
    });
    (
        Position::Tiles(board),
        Replay {
            moves,
            times_ms: times_ms.collect(),
        },
    )
}

#[test]
fn the_examples_of_version_1_read_and_are_written_as_they_always_were() {
    for (text, board, moves, times_ms, name) in [
        (OF_TILES, TILES, "L L", [0, 12_370], "Zoë"),
        (OF_JAM, JAM, "B+3 A+4", [0, 4500], ""),
    ] {
        let (trace, start): (Trace, Position) = (text.parse().unwrap(), board.parse().unwrap());
        let replay = trace.replay(&start).unwrap();
        assert_eq!(
            (write_moves(&replay.moves), trace.name.as_str()),
            (moves.into(), name)
        );
        assert_eq!(replay.times_ms, times_ms);
        let mut written = Trace::of(&start, &replay, Some(times_ms[1] + 9));
        (written.sender, written.name, written.answers) = (trace.sender, trace.name, trace.answers);
        written.totals.was_helped = trace.totals.was_helped;
        assert_eq!(written.to_string(), text);
    }
    let answer: Trace = OF_JAM.parse().unwrap();
    let (sender, totals) = answer.answers.unwrap();
    assert_eq!((answer.sender, answer.totals.was_helped), (Some(42), true));
    assert_eq!(
        (sender, totals.time_ms(), totals.counts.cells),
        (0xc0ffee, None, 7)
    );
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    for place in 0..OF_TILES.len() {
        assert!(OF_TILES[..place].parse::<Trace>().is_err());
        let changed = format!("{}z{}", &OF_TILES[..place], &OF_TILES[place + 1..]);
        assert!(changed.parse::<Trace>().is_err(), "{changed}");
    }
}

#[test]
fn a_right_checksum_makes_no_false_solve_believed() {
    for (body, fault) in [
        ("1...0-2-2..Cz.", invalid!("race-illegal", number = 2)),
        ("1...0-1-1..C.", invalid!("race-no-win")),
        ("1...0-1-1..CD.", invalid!("race-no-win")),
        ("1...0-2-2...", invalid!("race-no-win")),
        ("1...0-2-2..CD_.", invalid!("race-damaged")),
        ("1...9-2-2..CD.A", invalid!("race-damaged")),
        ("1...0-0-0...", invalid!("race-damaged")),
        ("1...0-2-2..C!.", invalid!("race-damaged")),
        ("1.._w.0-2-2..CD.", invalid!("race-damaged")),
        ("0...0-2-2..CD.", invalid!("race-damaged")),
    ] {
        let read = sealed(body).parse::<Trace>();
        assert_eq!(
            read.and_then(|it| it.replay(&TILES.parse().unwrap())),
            Err(fault),
            "{body}"
        );
    }
}

#[test]
fn a_solve_is_found_as_chat_and_mail_leave_it() {
    let link = format!("tiles?size=4&seed=1&v=1&solve={OF_TILES}");
    for text in [
        format!("Beat me: sidle://{link}."),
        format!("(https://example.org/sidle/#{link}), if you can"),
        format!(
            "sidle://{}",
            link.replace('&', "&amp;").replace("solve", "SOLVE")
        ),
        format!(
            "https://example.org/url?q=sidle%3A%2F%2F{}&next=1",
            link.replace('&', "%26").replace('=', "%3D")
        ),
    ] {
        assert_eq!(Trace::find(&text), Some(OF_TILES.parse()), "{text}");
        assert_eq!(
            text.parse(),
            Ok(Pasted::Link(Link::Dealt(Deal::square(4), 1)))
        );
    }
    assert_eq!(
        Trace::find("&solve=x: sidle://tiles?size=4&seed=1&resolve=1"),
        None
    );
    let later: Trace = sealed("1...0-2-2rhz..CD.").parse().unwrap();
    assert!(later.totals.was_helped);
}

#[test]
fn a_name_is_short_and_cannot_reorder_or_break_the_text_round_it() {
    assert_eq!(Name::new("A\u{202e}n\n\u{2069}\u{0}a").as_str(), "Ana");
    assert_eq!(Name::new(&"é".repeat(99)).as_str().chars().count(), 20);
    assert_eq!(
        Name::new("דנה").shown().unwrap().to_string(),
        "\u{2068}דנה\u{2069}"
    );
    assert_eq!(Name::new("  ").shown(), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_4x4_of_150_timed_moves_arrives_in_500_characters(
        squares in prop::collection::vec(0..6_usize, 150),
        waits_ms in prop::collection::vec(0..4000_u32, 150),
        name in "\\PC{0,30}",
        sender: u32,
    ) {
        let (start, played) = solve(&squares, &waits_ms);
        let mut trace = Trace::of(&start, &played, played.times_ms.last().copied());
        (trace.sender, trace.name) = (Some(sender), Name::new(&name));
        trace.answers = Some((sender, trace.totals));
        let link = trace.link(&Link::Dealt(Deal::square(4), 999_999));
        prop_assert!(link.len() <= 500 && link.ends_with(|it: char| it.is_ascii_alphanumeric()));
        let read = Trace::find(&link).unwrap().unwrap();
        prop_assert_eq!(read.name.shown(), trace.name.shown());
        let replay = read.replay(&start).unwrap();
        prop_assert_eq!(&replay.moves, &played.moves);
        let mut errors = replay.times_ms.iter().zip(&played.times_ms).map(|(a, b)| a.abs_diff(*b));
        prop_assert!(errors.all(|it| it < 900));
    }
}
