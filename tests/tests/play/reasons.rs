//! A jam's Why?, a link at a time, checked against the board's letters.

use std::collections::HashSet;

use sidle_play::board::{MarkKind, Piece};
use sidle_play::{Control, Event};
use sidle_tests::headless::Headless;
use sidle_tests::letter_grid::LetterGrid;

use crate::boards::{English, Painted, assert_has, jam_link};

/// What a small phone shows in three lines.
const LONGEST_SENTENCE: usize = 110;

/// Whether the lot can be won with this vehicle never farther that way than it is now.
fn wins_without(lot: &str, vehicle: char, sign: i8) -> bool {
    let start = (LetterGrid::read(lot), 0);
    let (mut seen, mut open) = (HashSet::from([start.clone()]), vec![start]);
    while let Some((grid, travelled)) = open.pop() {
        if grid.is_won() {
            return true;
        }
        for (letter, by, next) in grid.slides() {
            let travelled = travelled + if letter == vehicle { by * sign } else { 0 };
            if travelled <= 0 && seen.insert((next.clone(), travelled)) {
                open.push((next, travelled));
            }
        }
    }
    false
}

/// Asks for every link of the hint on the board, and gives their sentences.
fn check_links(sidle: &mut Headless) -> Vec<String> {
    let (text, side) = (sidle.position().to_string(), sidle.position().width());
    let letter_at = |square: usize| char::from(text.as_bytes()[square]);
    let (mut blocked, mut sentences) = ('A', Vec::new());
    while sidle
        .dock()
        .action
        .is_some_and(|it| it.event == Event::Control(Control::Why))
    {
        sidle.send(Control::Why);
        let sentence = sidle.dock().text.en();
        assert!(
            sentence.len() <= LONGEST_SENTENCE && !sentence.contains("column"),
            "{sentence}"
        );
        let mut arrows = sidle.board().marks;
        arrows.retain(|mark| mark.kind == MarkKind::Need);
        let [arrow] = arrows[..] else {
            assert!(
                arrows.is_empty() && sentences.is_empty(),
                "{text}: {sentence}"
            );
            let wins_at_once = LetterGrid::read(&text)
                .slides()
                .iter()
                .any(|it| it.2.is_won());
            assert_has(
                sentence,
                if wins_at_once {
                    "lane is clear"
                } else {
                    "room for later"
                },
            );
            return Vec::new();
        };
        assert_eq!(letter_at(arrow.first), blocked, "{text}: {sentence}");
        let blocker = letter_at(arrow.last);
        let view = sidle.piece(Piece::Vehicle(blocker));
        assert!(view.cue.is_some(), "the blocker is not pointed out");
        let colour = if blocker == 'A' {
            "starred"
        } else {
            view.livery().colour.name()
        };
        let kind = ["car", "truck"][text.matches(blocker).count() - 2];
        assert_has(&sentence, format!("{colour} {kind}"));
        let (row, column) = (arrow.last / side + 1, arrow.last % side + 1);
        assert_has(sidle.said().en(), format!("row {row}, column {column}"));

        let is_forwards = arrow.last > arrow.first;
        let ways = if arrow.first / side == arrow.last / side {
            ["left", "right"]
        } else {
            ["up", "down"]
        };
        if !sentence.contains("blocks your lane") {
            assert_has(
                &sentence,
                format!(" {}, but", ways[usize::from(is_forwards)]),
            );
        }
        if sentence.contains("must") {
            let sign = if is_forwards { 1 } else { -1 };
            assert!(!wins_without(&text, blocked, sign), "{text}: {sentence}");
        }
        blocked = blocker;
        sentences.push(sentence);
    }
    assert_eq!(
        sidle.hinted().unwrap().piece,
        Piece::Vehicle(blocked),
        "{text}"
    );
    sentences
}

#[test]
fn every_link_is_true_and_must_is_said_only_where_there_is_no_other_way() {
    let mut chains = Vec::new();
    for seed in 1..=20 {
        let mut sidle = Headless::open(&jam_link(5 + u8::from(seed <= 3), "medium", seed));
        while !sidle.position().is_won() {
            sidle.press("Hint");
            chains.push(check_links(&mut sidle));
            sidle.take_hint();
        }
    }
    assert!((0..=3).all(|length| chains.iter().any(|chain| chain.len() == length)));
    for word in ["must go", "The plan sends"] {
        assert!(
            chains
                .concat()
                .iter()
                .filter(|it| it.contains(word))
                .count()
                > 10,
            "{word}"
        );
    }
}

#[test]
fn a_car_that_may_go_either_way_is_not_said_to_have_to_go_one() {
    let mut sidle = Headless::open(&jam_link(7, "medium", 2));
    for _ in 0..2 {
        sidle.press("Hint");
        sidle.take_hint();
    }
    sidle.press("Hint");
    let links = [(); 6].map(|()| {
        sidle.send(Control::Why);
        sidle.dock().text.en()
    });
    assert_has(links.concat(), "The plan sends the yellow car");
}
