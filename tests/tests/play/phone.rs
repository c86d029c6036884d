//! What a finger needs, and what a small screen is spared.

use crate::prelude::*;

const LINE: &str = "1 2 3/4 5 6/0 7 8";

#[test]
fn a_line_of_tiles_follows_the_finger_as_far_as_the_gap() {
    let mut sidle = Headless::open(LINE);
    let drags = |sidle: &Headless| [7, 8, 5].map(|tile| sidle.piece(Piece::Tile(tile)).drag);
    for (right, offset) in [(-0.4, -0.4), (-3.0, -1.0), (0.5, 0.0)] {
        sidle.send(BoardEvent::Pull(8, right, 0.2));
        assert_eq!(drags(&sidle), [Some(offset), Some(offset), None]);
    }
    sidle.send(BoardEvent::DragLost);
    assert_eq!((drags(&sidle), sidle.moves()), ([None; 3], 0));
    send!(sidle: BoardEvent::Pull(7, -0.5, 0.0), BoardEvent::Swipe(7, Direction::Left));
    assert_eq!((drags(&sidle), sidle.moves()), ([None; 3], 1));
}

#[test]
fn only_the_players_own_pushes_knock() {
    let mut sidle = Headless::open(CHAIN);
    sidle.play("D-1");
    sidle.drag('A', 1.0);
    assert_eq!(sidle.board().knocks, 2);
    sidle.send(BoardEvent::SolveWith(Method::Best));
    sidle.wait(60_000);
    assert_eq!((sidle.position().is_won(), sidle.board().knocks), (true, 2));
}

#[test]
fn the_other_count_is_not_shown_unless_it_is_asked_for() {
    let figures = [
        like!("figure-cells"),
        like!("figure-slides"),
        like!("history-both"),
    ];
    let others = [
        like!("cells"),
        like!("slides"),
        like!("best-in-cells"),
        like!("best-in-slides"),
    ];
    for (link, is_asked) in [(TILES, false), (JAM, false), (TILES, true), (JAM, true)] {
        let mut sidle = Headless::open(link);
        sidle.show_both_counts(is_asked);
        go_there_and_back(&mut sidle);
        sidle.win(Metric::Cells);
        let mut texts = Vec::new();
        for event in events![Share::Send, Control::Review, ReviewEvent::Walk(3)] {
            sidle.send(event);
            texts.push(sidle.message());
            texts.extend(panel(&sidle));
            texts.extend(sidle.buttons().into_iter().map(|it| it.label));
            texts.extend(sidle.review().map(|it| it.summary.then(it.reading)));
        }
        let shown = Text::from_iter(texts).then(history(&mut sidle).rows.remove(0).counts);
        let is_shown = figures.iter().chain(&others).any(|it| shown.has(it));
        assert_eq!(is_shown, is_asked, "{shown}");
    }
}

#[test]
fn the_parity_rule_is_worked_for_a_solvable_board_only_on_request() {
    let mut sidle = Headless::launch();
    send!(sidle: Dialog::Open, OpenEvent::Text(LINE.into()));
    assert!(!sidle.said().has(&like!("rules-inversions")));
    press!(sidle: "button-why");
    assert_has!(sidle.said() => "rules-inversions", inversions = 0);
}

#[test]
fn a_long_review_lists_only_the_mistakes_near_the_one_shown() {
    let mut sidle = Headless::open(TILES);
    waste(&mut sidle, 400);
    sidle.win(Metric::Cells);
    press!(sidle: "button-review");
    for place in [0, 200, 400] {
        send!(sidle: ReviewEvent::Seek(place), ReviewEvent::NextMistake);
        let review = sidle.review().unwrap();
        assert_eq!((review.detours.len(), review.mistakes.len()), (200, 25));
        assert!(review.mistakes.iter().any(|button| button.primary));
    }
}
