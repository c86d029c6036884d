//! A jam's Why?, a link at a time, checked against the board's letters.

use std::collections::HashSet;

use crate::prelude::*;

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
fn check_links(sidle: &mut Headless) -> Vec<Text> {
    let (text, side) = (sidle.position().to_string(), sidle.position().width());
    let letter_at = |square: usize| char::from(text.as_bytes()[square]);
    let (mut blocked, mut sentences) = ('A', Vec::new());
    while sidle.dock().action.map(|it| it.event) == Some(Control::Why.into()) {
        sidle.send(Control::Why);
        let sentence = sidle.dock().text;
        assert!(sentence.to_string().len() <= LONGEST_SENTENCE, "{sentence}");
        assert!(!sentence.has(&like!("place")), "{sentence}");
        let mut arrows = sidle.board().marks;
        arrows.retain(|mark| mark.kind == MarkKind::Need);
        let [arrow] = arrows[..] else {
            assert!(arrows.is_empty(), "{text}: {sentence}");
            assert!(sentences.is_empty(), "{text}: {sentence}");
            let slides = LetterGrid::read(&text).slides();
            let wins_at_once = slides.iter().any(|it| it.2.is_won());
            let makes_room = sentence == text!("why-room") || sentence.has(&like!("why-room-for"));
            let is_clear = sentence == text!("why-clear");
            assert_eq!((is_clear, makes_room), (wins_at_once, !wins_at_once));
            return Vec::new();
        };
        assert_eq!(letter_at(arrow.first), blocked, "{text}: {sentence}");
        let blocker = letter_at(arrow.last);
        let view = sidle.piece(Piece::Vehicle(blocker));
        assert!(view.cue.is_some(), "the blocker is not pointed out");
        let colour = if blocker == 'A' {
            "starred"
        } else {
            livery(&view).colour.name()
        };
        let truck = text.matches(blocker).count() == 3;
        let name = argument("blocker", &sentence).unwrap();
        assert_has!(name => "vehicle", colour, truck);
        let (row, column) = (arrow.last / side + 1, arrow.last % side + 1);
        assert_has!(sidle.said() => "place", row, column);

        let is_forwards = arrow.last > arrow.first;
        let ways = if arrow.first / side == arrow.last / side {
            ["left", "right"]
        } else {
            ["up", "down"]
        };
        if !sentence.has(&like!("why-lane")) {
            let way = ways[usize::from(is_forwards)].into();
            assert_eq!(argument("way", &sentence), Some(&way));
        }
        if sentence.has(&like!("why-must")) {
            let sign = if is_forwards { 1 } else { -1 };
            assert!(!wins_without(&text, blocked, sign), "{text}: {sentence}");
        }
        blocked = blocker;
        sentences.push(sentence);
    }
    let found = sidle.hinted().unwrap().piece;
    assert_eq!(found, Piece::Vehicle(blocked), "{text}");
    sentences
}

#[test]
fn every_link_is_true_and_must_is_said_only_where_there_is_no_other_way() {
    let mut chains = Vec::new();
    for seed in 1..=20 {
        let mut sidle = Headless::open(&jam_link(5 + u8::from(seed <= 3), "medium", seed));
        while !sidle.position().is_won() {
            press!(sidle: "button-hint");
            chains.push(check_links(&mut sidle));
            sidle.take_hint();
        }
    }
    assert!((0..=3).all(|length| chains.iter().any(|chain| chain.len() == length)));
    for link in [like!("why-must"), like!("why-plan")] {
        let said = chains.iter().flatten().filter(|it| it.has(&link));
        assert!(said.count() > 10, "{link:?}");
    }
}

#[test]
fn a_car_that_may_go_either_way_is_not_said_to_have_to_go_one() {
    let mut sidle = Headless::open(&jam_link(7, "medium", 2));
    for _ in 0..2 {
        press!(sidle: "button-hint");
        sidle.take_hint();
    }
    press!(sidle: "button-hint");
    let links = [(); 6].map(|()| {
        sidle.send(Control::Why);
        sidle.dock().text
    });
    assert_has!(Text::from_iter(links) => "why-plan", blocked = car("yellow"));
}
