//! What a finger needs, and what a small screen is spared.

use sidle_play::board::{BoardEvent, Piece};
use sidle_play::dialogs::open_box::OpenEvent;
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::review::ReviewEvent;
use sidle_play::{Control, Share};
use sidle_protocol::Method;
use sidle_protocol::rules::{Direction, Metric};
use sidle_tests::headless::Headless;
use sidle_words::Text;

use crate::boards::{CHAIN, English, JAM, TILES, assert_has, go_there_and_back, waste};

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
    assert_eq!((drags(&sidle), sidle.count("Moves")), ([None; 3], 0));
    sidle.send_all([
        BoardEvent::Pull(7, -0.5, 0.0),
        BoardEvent::Swipe(7, Direction::Left),
    ]);
    assert_eq!((drags(&sidle), sidle.count("Moves")), ([None; 3], 1));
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
    for link in [TILES, JAM] {
        let mut sidle = Headless::open(link);
        sidle.show_both_counts(false);
        go_there_and_back(&mut sidle);
        sidle.win(Metric::Cells);
        for event in events![
            Share::Result,
            Control::Review,
            ReviewEvent::Walk(3),
            Dialog::History
        ] {
            sidle.send(event);
            let rows = match sidle.view().dialog {
                Some(DialogView::History(Some(history))) => history.rows[0].counts.clone(),
                _ => Text::EMPTY,
            };
            let mut texts = vec![rows, sidle.message()];
            texts.extend(
                sidle
                    .stats()
                    .into_iter()
                    .flat_map(|it| [it.label, it.detail]),
            );
            texts.extend(sidle.buttons().into_iter().map(|it| it.label));
            texts.extend(
                sidle
                    .review()
                    .into_iter()
                    .flat_map(|it| [it.summary, it.reading]),
            );
            let shown = Text::from_iter(texts).en().to_lowercase();
            assert!(
                !shown.contains("cell") && !shown.contains("slide"),
                "{shown}"
            );
        }
    }
}

#[test]
fn the_parity_rule_is_worked_for_a_solvable_board_only_on_request() {
    let mut sidle = Headless::launch();
    sidle.send_all(events![Dialog::Open, OpenEvent::Text(LINE.into())]);
    assert!(!sidle.said().en().contains("inversion"));
    sidle.press("Why?");
    assert_has(sidle.said().en(), "0 inversions");
}

#[test]
fn a_long_review_lists_only_the_mistakes_near_the_one_shown() {
    let mut sidle = Headless::open(TILES);
    waste(&mut sidle, 400);
    sidle.win(Metric::Cells);
    sidle.press("Review");
    for place in [0, 200, 400] {
        sidle.send_all([ReviewEvent::Seek(place), ReviewEvent::NextMistake]);
        let review = sidle.review().unwrap();
        assert_eq!((review.detours.len(), review.mistakes.len()), (200, 25));
        assert!(review.mistakes.iter().any(|button| button.primary));
    }
}
