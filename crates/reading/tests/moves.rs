//! Moves as solvers and people write them.

use sidle_protocol::rules::write_moves;
use sidle_reading::{Choices, Travel, read, read_moves};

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
    assert!(told(TILES, "DRR", Some(Travel::Tile)).contains("Move 2 (R) is illegal"));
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
    for (board, text, expected) in [
        (TILES, "U Q", "Move 2 can't be read: \"Q\""),
        (TILES, "U L0", "Move 2 can't be read"),
        (TILES, "4 3", "Move 2 is illegal: tile 3"),
        (TILES, "4 left", "can't travel left"),
        (TILES, "U L2 R", "Move 3 (R) comes after"),
        (LOT, "A+1 A+1", "Move 2 (A+1) is illegal"),
        (LOT, "D-3 C+3 A+5", "vehicle A is at the exit after 4"),
        (LOT, "Z+1", "no vehicle Z"),
        (LOT, "AU1", "can't travel up"),
        (LOT, "a+1", "capital"),
    ] {
        let message = told(board, text, None);
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn words_without_a_move_are_refused() {
    assert!(told(TILES, "Solution:", None).contains("no moves"));
    assert_eq!(told(TILES, "# not begun", None), "");
}
