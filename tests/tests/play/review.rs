//! Reviewing a finished game, and trying again from a mistake.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sidle_play::board::{Cue, Piece};
use sidle_play::screens::review::{ReviewEvent, ReviewView};
use sidle_play::{Control, Event, Key};
use sidle_protocol::Method;
use sidle_protocol::commands::Review;
use sidle_protocol::rules::{Counts, Direction, Metric, Move, Position};
use sidle_tests::headless::{Headless, puzzles, shortest};
use sidle_tests::letter_grid::LetterGrid;

use crate::boards::{
    BIG_TILES, CHAIN, CHALLENGE, English, JAM, assert_has, go_there_and_back, idle_moves, jam_link,
    tiles_link, waste,
};
use crate::challenge::run_out;

fn review(sidle: &mut Headless) -> ReviewView {
    sidle.press("Review");
    sidle.review().unwrap()
}

fn small_puzzles() -> impl Iterator<Item = Headless> {
    let links = (1..=8).flat_map(|seed| [tiles_link(3, seed), jam_link(5, "medium", seed)]);
    links.map(|link| Headless::open(&link))
}

fn distance(position: &Position) -> u32 {
    match position {
        Position::Tiles(_) => Counts::of(&shortest(position, Metric::Cells)).cells,
        Position::Jam(lot) => LetterGrid::read(&lot.to_string()).fewest_slides().unwrap(),
    }
}

#[test]
fn a_shortest_solve_has_no_marked_move() {
    for mut sidle in small_puzzles() {
        let fewest = distance(&sidle.position());
        sidle.win(sidle.position().usual_metric());
        let review = review(&mut sidle);
        assert_eq!(review.detours, []);
        assert_eq!(
            review.summary.en(),
            format!("{fewest} moves; fewest {fewest}. None was wasted.")
        );
        assert!(!sidle.offers("Next mistake"));
    }
}

#[test]
fn an_inserted_detour_is_marked_where_it_was_made() {
    let mut dice = ChaCha8Rng::seed_from_u64(4);
    let mut checked = 0;
    for mut sidle in small_puzzles() {
        let metric = sidle.position().usual_metric();
        let route = shortest(&sidle.position(), metric);
        let place = dice.random_range(1..route.len());
        sidle.make_all(&route[..place]);
        let fork = sidle.position();
        let is_wrong = |step: &Move| {
            // A further push of the same vehicle would merge into the last move.
            let merges = matches!(step, Move::Slide(_)) && route[place - 1].joined(*step).is_some();
            !merges && distance(&fork.after(*step).unwrap()) >= distance(&fork)
        };
        let Some(wrong) = idle_moves(&fork).into_iter().find(is_wrong) else {
            continue;
        };
        sidle.make(wrong);
        sidle.win(metric);
        let wasted = sidle.count("Moves") - Counts::of(&route).get(metric);
        if wasted == 0 {
            // The wrong move was only the first part of a right one.
            continue;
        }

        let review = review(&mut sidle);
        let [detour] = &review.detours[..] else {
            panic!("{:?}", review.detours);
        };
        assert_eq!((detour.from as usize, detour.wasted), (place, wasted));
        assert_eq!(review.needed[place].at_most, distance(&fork));
        assert_eq!(sidle.position(), fork);
        sidle.press("Retry from here");
        sidle.make(detour.better[0]);
        assert_eq!(
            distance(&sidle.position()) + detour.better[0].cost(metric),
            distance(&fork)
        );
        checked += 1;
    }
    assert!(checked >= 12);
}

#[test]
fn a_mistake_shows_the_move_played_and_a_better_one_by_keys_alone() {
    let mut sidle = Headless::open(CHAIN);
    sidle.play("B-1 D-1 C+1 B+1 C+1 B+2 A-4");
    let review = review(&mut sidle);
    assert_eq!(
        review.summary.en(),
        "7 moves; fewest 4. 3 wasted, in 3 places."
    );
    assert_has(
        sidle.said().en(),
        "You played the green truck left 1. Better: the purple car left",
    );
    let green = sidle.piece(Piece::Vehicle('B'));
    assert_eq!(green.cue, Some(Cue::Mistake(Direction::Left)));
    assert_eq!(sidle.hinted().unwrap().piece, Piece::Vehicle('D'));

    let shown = [
        Key::Act,
        Key::Arrow(Direction::Right),
        Key::Act,
        Key::Arrow(Direction::Left),
        Key::Arrow(Direction::Right),
    ]
    .map(|key| {
        sidle.send(key);
        sidle.review().unwrap().shown
    });
    assert_eq!(shown, [2, 3, 0, 0, 1]);
    assert!(!sidle.board().is_live);
}

#[test]
fn a_mistake_with_the_right_piece_shows_both_moves_on_it() {
    let mut sidle = Headless::open("sidle://jam?board=oooooo/oooBoo/AAoBoo/oooooo/oooxoo/oooooo");
    sidle.play("B+1 B-2 A+4");
    review(&mut sidle);
    let amended = Cue::Amended {
        played: Direction::Down,
        better: Direction::Up,
    };
    assert_eq!(sidle.piece(Piece::Vehicle('B')).cue, Some(amended));
}

#[test]
fn a_retry_keeps_the_moves_so_far_and_sets_no_best() {
    let mut sidle = Headless::open(JAM);
    go_there_and_back(&mut sidle);
    sidle.win(Metric::Slides);
    let best = sidle.jam_best().unwrap();
    sidle.press("Review");
    sidle.send(ReviewEvent::Seek(1));
    let position = sidle.position();
    sidle.press("Retry from here");
    assert_eq!((sidle.position(), sidle.count("Moves")), (position, 1));
    sidle.press("Undo");
    sidle.win(Metric::Slides);
    assert!(sidle.count("Moves") < best);
    assert_eq!(sidle.jam_best().unwrap(), best);
}

#[test]
fn a_restart_after_a_review_is_assisted() {
    let mut sidle = Headless::open(JAM);
    sidle.win(Metric::Slides);
    sidle.send_all(events![Control::Review, Event::Leave]);
    assert_has(sidle.message().en(), "Solved perfectly!");
    sidle.press("Restart");
    assert_has(sidle.message().en(), "Assisted");
}

#[test]
fn a_review_shows_bounds_as_they_come_and_says_that_they_are_bounds() {
    let mut sidle = Headless::open(BIG_TILES);
    let route = puzzles().route(&sidle.position(), Method::Frame, Metric::Cells);
    sidle.hold_calls();
    sidle.make_all(&route.unwrap().moves());
    sidle.press("Review");
    sidle.press("Shortest route");
    let mut replies = sidle.take_replies::<Review>();
    sidle.send(replies.remove(0));
    let early = sidle.review().unwrap();
    assert!(early.is_searching);
    assert_has(early.summary.en(), "Still looking");

    sidle.send(ReviewEvent::Seek(3));
    sidle.send_all(replies);
    let last = sidle.review().unwrap();
    assert!(!last.is_searching && !last.detours.is_empty());
    assert_eq!(
        last.summary.en().contains("Bounds only"),
        last.needed.iter().any(|bounds| !bounds.is_exact())
    );
    assert_eq!(
        last.shown, 3,
        "the answer does not move a player who is looking round"
    );
}

#[test]
fn a_lost_challenge_is_reviewed_by_stage_and_a_retry_of_it_sets_no_best() {
    let mut sidle = Headless::open(CHALLENGE);
    waste(&mut sidle, 2);
    sidle.win(Metric::Cells);
    sidle.wait(700);
    run_out(&mut sidle);
    let lost = review(&mut sidle);
    let (places, left) = (lost.detours.len(), lost.needed.last().unwrap().at_most);
    assert_eq!(
        lost.summary.en(),
        format!(
            "21 moves; fewest 13. It went astray in {places} places. {left} moves still needed."
        )
    );
    sidle.press("Stage 1");
    assert_has(sidle.said().en(), "9 moves; fewest 7. 2 wasted");

    sidle.press("Stage 2");
    sidle.send_all(events![ReviewEvent::Seek(2), Control::Retry]);
    assert_eq!([sidle.count("Stage"), sidle.count("Moves left")], [2, 19]);
    sidle.press("Restart level");
    for _ in 0..3 {
        sidle.win(Metric::Cells);
        sidle.wait(700);
    }
    assert_has(sidle.message().en(), "Solved all four! 39 moves in all");
    assert_eq!(sidle.stat("Your best"), "–");
}
