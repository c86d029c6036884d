//! Moves as solvers and people write them.

use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::rules::{Position, write_moves};
use sidle_reading::{
    Aim, Choices, Letters, Travel, read, read_moves, read_moves_toward, read_scramble,
    read_solution, start_and_goal,
};
use sidle_words::text;

const TILES: &str = "1 2 3/0 5 6/4 7 8";
const CENTRE: &str = "1 2 3/4 0 5/7 8 6";
const LOT: &str = "oBBCoooooCooAAoCooooooooooooooooooDD";

/// The moves in the text's own letters, then a `?` for each note; or the fault.
fn told(board: &str, text: &str, travel: Option<Travel>) -> String {
    let entry = read(board, &Choices::default()).remove(0);
    match read_moves(entry.position().unwrap(), text, travel, &entry.letters) {
        Ok(played) => {
            let shown = Vec::from_iter(played.moves.iter().map(|&it| entry.letters.shown_move(it)));
            write_moves(&shown) + &"?".repeat(played.notes.len())
        }
        Err(fault) => fault.to_string(),
    }
}

#[test]
fn tile_moves_are_letters_words_arrows_or_numbers() {
    for text in [
        "ull",
        "U, L, L.",
        "U-L-L",
        "['Up', 'Left', 'Left']",
        "up -> left -> left",
        "UpLeftLeft",
        "↑←←",
        "^<<",
        "￪ ￩￩",
        "4 7 8",
        "Solution: U L L # three",
        "Step 1: move 4 up\nStep 2: move 7 left\nStep 3: move 8 left",
        "1. U\n2. L\n3. L",
        "1. U 2. L 3. L",
        "step,move\n1,U\n2,L\n3,L",
        "4 → 7 → 8",
        "U → L → L",
        "U L L\nNodes expanded: 2",
        "3\nULL\n3 moves",
        r#"{"moves":"D R R","letters":"gap","link":"sidle://tiles?board=1,2/0,3"}"#,
        "blank down, blank right, blank right",
        "+---+\nGoal: 1 2/3 0\nMoves of the gap: D R R\n3 cells in 3 slides",
    ] {
        assert_eq!(told(TILES, text, None), "U L L", "{text}");
    }
    for text in [
        "up, left 2",
        "4 8",
        "Top row: place 1\n1. Tile 4 up\n\nCorner\n2. Tile 8 left, pushing 1 more",
    ] {
        assert_eq!(told(TILES, text, None), "U L2", "{text}");
    }
}

#[test]
fn the_gaps_way_is_taken_only_with_a_reason() {
    assert_eq!(told(TILES, "DRR", None), "U L L?");
    assert_eq!(told(TILES, "DRR", Some(Travel::Gap)), "U L L");
    let illegal = text!("rules-too-few", number = 2, step = "R", way = "right");
    assert_eq!(told(TILES, "DRR", Some(Travel::Tile)), illegal.to_string());
    assert_eq!(told(CENTRE, "R D", None), "L U?");
    assert_eq!(told(CENTRE, "R U", None), "R U");
}

#[test]
fn pushes_of_one_vehicle_one_way_are_one_slide() {
    for text in [
        "C+3 A+4",
        "CD1 CD2 AR1 AR AR2",
        "C down 3, A right 4",
        "C-down C-down C-down A→4",
        "car,move\nC,3\nA,4",
        "[('C', 'D', 3), ('A', 'R', 4)]",
        "1. Yellow truck down 3\n2. Starred car right 4",
    ] {
        assert_eq!(told(LOT, text, None), "C+3 A+4", "{text}");
    }
    assert_eq!(told(LOT, "C+2 C-1", None), "C+2 C-1");
    assert_eq!(
        told(".AAC../...C../RR.C../....../....../....DD", "CD3 RR4", None),
        "C+3 R+4"
    );
    assert_eq!(
        told("022300/000300/110300/000000/000000/000044", "3+3 1R4", None),
        "C+3 A+4"
    );
}

#[test]
fn the_first_bad_move_is_named() {
    let cases = [
        (TILES, "U Q"),
        (TILES, "U L0"),
        (TILES, "4 3"),
        (TILES, "4 left"),
        (TILES, "U L2 R"),
        (LOT, "A+1 A+1"),
        (LOT, "A+6"),
        (LOT, "C+3 A+6 D-1"),
        (LOT, "C+3 A+4 A-1"),
        (LOT, "C+3\nred car forward\nA+4"),
        (TILES, "up\nlfet\nleft"),
        (TILES, "1. up\n2. wets"),
        (TILES, "U\nLLQ"),
        (LOT, "Z+1"),
        (LOT, "AU1"),
        (LOT, "a+1"),
    ];
    let faults = cases.map(|(board, text)| format!("{text:?}: {}", told(board, text, None)));
    insta::assert_snapshot!(faults.join("\n"));
}

#[test]
fn words_without_a_move_are_refused() {
    assert_eq!(
        told(TILES, "Solution:", None),
        text!("reading-no-moves").to_string()
    );
    assert_eq!(told(TILES, "# not begun", None), "");
}

#[test]
fn figures_around_a_list_are_passed_over() {
    for text in [
        "path_to_goal: ['Up', 'Left', 'Left']\ncost_of_path: 3\nrunning_time: 0.0018",
        "Algorithm: A*\nHeuristic: Manhattan\nSolvable: true\nULL\nMemory: 12 MB",
        "Solution found in 0.02 s (31 nodes)\nU L L\nSolved in 3 moves!",
        "Minimum number of moves = 3\n4 7 8\nNodes: 1,234\nTime: 0:00:01.5",
        "4U-7L-8L\n3 31 0.002",
        "U L L (3)",
        "4 7 8\nNodes visited 31\n3 steps",
        "ULL\nNodes left in queue: 4",
        "4 7 8 (3 moves)",
        "ULL - 3 moves, 0.2 s",
        "U L L 3 moves",
        "U, L, L, time: 12ms",
        "3 moves: U L L",
        "Solution (3 moves): U L L",
        "Moves: 3\n-----\nup\nleft\nleft\n=====\n12ms",
        "Move: up\n1 2 3\n4 5 6\n0 7 8\nMove: left\n1 2 3\n4 5 6\n7 0 8\nMove: left",
        "Move: 4\nMove: 7\nMove: 8",
        "up (cost 1)\nleft (cost 2)\nleft (cost 3)",
        "1. 2.31   U L L",
        r#"{"moves": 3, "path": ["up", "left", "left"], "nodes": 31}"#,
    ] {
        assert_eq!(told(TILES, text, None), "U L L", "{text}");
    }
    assert_eq!(told(TILES, "U L 2 time 0.3 s", None), "U L2");
    assert_eq!(told(TILES, "U L\nwets", None), "U L?");
    for text in [
        "C+3, A+4\n2 moves, 7 steps",
        "Card 1: CD3 AR4 (2 moves)",
        "C down 3 steps\nA right 4 steps",
    ] {
        assert_eq!(told(LOT, text, None), "C+3 A+4", "{text}");
    }
}

#[test]
fn the_starred_car_may_drive_off_the_lot() {
    for text in [
        "CD3 AR5",
        "CD3 AR6",
        "CD3 AR4 AR2",
        "C+3 A+2 A+1 A+1 A+1 A+1",
    ] {
        assert_eq!(told(LOT, text, None), "C+3 A+4?", "{text}");
    }
    assert_eq!(
        told("ooooooooooooooAAoooooooooooooooooooo", "A+4", None),
        "A+2?"
    );
    assert_eq!(
        told("ooooooooooooooAAoooooooooooooooooooo:left", "AL4", None),
        "A-2?"
    );
}

#[test]
fn moves_that_end_on_a_named_goal_are_read_toward_it() {
    for (board, text, goal, notes) in [
        ("1 2 0/3 4 5/6 7 8", "R R", Goal::First, 1),
        ("1 2 0/3 4 5/6 7 8", "L L", Goal::First, 2),
        ("1 2 0/3 4 5/6 7 8", "2 1", Goal::First, 1),
        ("1 2 3/8 4 0/7 6 5", "R", Goal::Snail, 1),
        ("1 2 0/3 4 5/6 7 8", "R", Goal::Last, 0),
        ("0 1 2/3 4 5/6 7 8", "", Goal::Last, 0),
        ("1 2 0/3 4 5/6 7 8 goal snail", "R R", Goal::Snail, 0),
    ] {
        let (start, letters) = (board.parse().unwrap(), Letters::default());
        let played = read_moves_toward(&start, text, None, &letters, Aim::NamedGoal).unwrap();
        assert!(
            matches!(played.start, Position::Tiles(it) if it.goal() == goal),
            "{board} {text}"
        );
        assert_eq!(played.notes.len(), notes, "{board} {text}");
    }
}

#[test]
fn moves_alone_determine_a_board() {
    let solved = Board::solved(3, 3).unwrap();
    for (text, notes) in [
        ("R L R2 D", vec![]),
        ("￩2 ￪", vec![text!("reading-legal-as-gap")]),
    ] {
        let played = read_scramble(solved, text, None).unwrap();
        let end = played.start.after_all(&played.moves).unwrap();
        let noted = Vec::from_iter(played.notes.into_iter().map(|it| it.text));
        assert_eq!((end.to_string().as_str(), noted), (TILES, notes));
    }
    for text in ["U L2", "down right right"] {
        assert_eq!(
            read_solution(solved, text).unwrap().start.to_string(),
            TILES
        );
    }
    assert_eq!(read_solution(solved, "L3"), None);
}

#[test]
fn only_two_boards_of_one_size_are_a_start_and_its_goal() {
    let pair = |text: &str| start_and_goal(&read(text, &Choices::default()));
    let entry = pair(&format!("{TILES}\n{CENTRE}")).unwrap();
    assert_eq!(
        entry.position().unwrap().to_string(),
        format!("{TILES} goal {CENTRE}")
    );
    for rest in [
        "",
        LOT,
        "1 2/0 3",
        "1 2 3/4 0 5/7 8 6 goal first",
        &format!("{CENTRE}\n{CENTRE}"),
    ] {
        assert_eq!(pair(&format!("{TILES}\n{rest}")), None, "{rest}");
    }
}
