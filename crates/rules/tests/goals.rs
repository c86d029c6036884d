//! Goals other than the usual one.

use sidle_rules::Position;
use sidle_rules::tiles::{Board, Goal};
use sidle_words::like;

fn toward(board: &str, goal: &str) -> Board {
    let board: Board = board.parse().unwrap();
    board.toward(&goal.parse().unwrap()).unwrap()
}

#[test]
fn a_snail_winds_inwards_on_any_frame() {
    for (width, height, tiles) in [
        (2, 2, "1 2/0 3"),
        (3, 3, "1 2 3/8 0 4/7 6 5"),
        (4, 4, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
        (5, 3, "1 2 3 4 5/12 13 14 0 6/11 10 9 8 7"),
        (2, 4, "1 2/0 3/7 4/6 5"),
    ] {
        let board = Board::solved(width, height)
            .unwrap()
            .toward(&Goal::Snail)
            .unwrap();
        assert_eq!(board.finished().without_goal().to_string(), tiles);
        assert!(board.finished().is_solved() && !board.is_solved());
    }
}

#[test]
fn a_goal_survives_its_written_form() {
    for (goal, suffix) in [
        ("LAST", ""),
        ("1 2/3 0", ""),
        ("0 1/2 3", " goal first"),
        ("snail", " goal snail"),
        ("3 2/1 0", " goal 3 2/1 0"),
    ] {
        let position = Position::Tiles(toward("2 1/0 3", goal));
        assert_eq!(position.to_string(), format!("2 1/0 3{suffix}"));
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn parity_is_worked_against_the_goal() {
    let korf = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";
    assert_eq!(toward(korf, "last").likelier_goal(), Some(Goal::First));
    let first = toward(korf, "first");
    assert!(first.is_solvable() && first.likelier_goal().is_none());
    let wanted = like!("rules-even-width", wanted = "even", goal = 4);
    assert!(first.parity().explanation().has(&wanted));
    let impossible = toward("0 2 1/3 4 5/6 7 8", "first");
    assert_eq!(impossible.mending_swap(), Some((1, 2)));
}

#[test]
fn a_bad_goal_says_why() {
    let texts = [
        "1 2/3 0 goal spiral",
        "1 2/3 0 goal 1 2 3/4 5 0",
        "1 2/3 0 goal 1 1/3 0",
        "1 2/3 0 goal 1 2/3 0 goal first",
    ];
    let told = texts.map(|text| format!("{text}: {}", text.parse::<Board>().unwrap_err()));
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn the_parity_rule_is_worked_for_each_kind_of_frame() {
    let boards = [
        "2 1/3 0",
        "1 2 3/4 0 5",
        "1 0/2 3 goal first",
        "1 2 3/4 0 5 goal snail",
    ];
    let told = boards.map(|it| {
        format!(
            "{it}: {}",
            it.parse::<Board>().unwrap().parity().explanation()
        )
    });
    insta::assert_snapshot!(told.join("\n"));
}
