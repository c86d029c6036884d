//! Whole files, whose readings compete.

use sidle_reading::{Choices, Reader, read};
use sidle_words::{Text, like, text};

use crate::{EIGHT, LOT, all_read_as, check};

#[test]
fn a_table_needs_no_header() {
    all_read_as(
        &format!("{LOT}*A"),
        &[
            "A 2 0 H 2\nB 0 1 H 2\nC 0 3 V 3\nD 5 4 H 2",
            "6\n4\nA,h,2,1,3\nB,h,2,2,1\nC,v,3,4,1\nD,h,2,5,6",
            "1 B 0 1 H 2\n2 C 0 3 V 3\n3 A 2 0 H 2\n4 D 5 4 H 2",
            "A 2 0 2 1\nB 0 1 0 2\nC 0 3 2 3\nD 5 4 5 5",
            "Card 1\n6\n2 0 h 2\n0 1 h 2\n0 3 v 3\n5 4 h 2\n.",
            r#"{"size": 6, "cars": [{"id":"A","x":0,"y":2,"dir":"h","len":2}, {"id":"B","x":1,"y":0,"dir":"h","len":2},
                {"id":"C","x":3,"y":0,"dir":"v","len":3}, {"id":"D","x":4,"y":5,"dir":"h","len":2}]}"#,
        ],
    );
    let faults = check(&[
        (
            "car,dir,col,row,length\nX,H,1,3,\nB,V,4,1,\nC,H,3,6,",
            &["!1 reading-bad-field heading=length"],
        ),
        ("X,H,,3,2\nB,V,4,1,3\nC,H,4,6,3", &["!1 reading-no-meaning"]),
        (
            "X 2 0 H 2\nB 2 1 V 2\nC 2 0 V 3",
            &["!1 reading-no-meaning"],
        ),
        (
            "1 0 2 3\n0 2 3 1\n2 1 3 0",
            &["1 0/2 3", "0 2/3 1", "2 1/3 0"],
        ),
        (r#"{"name": "easy", "moves": 8}"#, &["!1 reading-json"]),
    ]);
    insta::assert_snapshot!(faults);
}

#[test]
fn what_stands_above_a_table_is_its_size_only_if_it_says_so() {
    let table = "A 2 0 H 2\nB 0 1 H 2\nC 0 3 V 3\nD 5 4 H 2";
    let above = [
        "Puzzle 5",
        "Level: 7",
        "6 4",
        "4\n6",
        "Size: 6",
        "--- input ---",
    ];
    let texts = above.map(|it| format!("{it}\n{table}"));
    all_read_as(&format!("{LOT}*A"), &texts.each_ref().map(String::as_str));
    check(&[(&format!("8 8\n{table}"), &["!2 reading-lot-size side=8"])]);
    let indexed =
        ",car,orientation,col,row,length\n0,A,H,1,3,2\n1,B,H,2,1,2\n2,C,V,4,1,3\n3,D,H,5,6,2";
    all_read_as(
        &format!("{LOT}*A"),
        &[
            indexed,
            "car,x,y,w,h\nA,0,2,2,1\nB,1,0,2,1\nC,3,0,1,3\nD,4,5,2,1",
        ],
    );
}

#[test]
fn json_holds_one_lot_in_each_object_and_nothing_unread() {
    let [star, truck] = [
        r#"{"id":"X","row":2,"col":0,"len":2,"dir":"H","color":"red"}"#,
        r#"{"id":"B","row":0,"col":3,"len":3,"dir":"V"}"#,
    ];
    let (cars, lot) = (
        format!(r#""cars":[{star},{truck}]"#),
        "oooBoooooBooXXoBoooooooooooooooooooo",
    );
    let read = format!("{lot}*X");
    check(&[
        (&format!("[{{{cars}}},{{{cars}}}]"), &[&read, &read]),
        (&format!("{{{cars}}}\n{{{cars}}}"), &[&read, &read]),
        (&format!("{star}\n{truck}"), &[&read]),
        (
            r#"{"board":["...B..","...B..","XX.B..","......","......","......"]}"#,
            &[&read],
        ),
        (&format!(r#"{{"red":{star},"cars":[{truck}]}}"#), &[&read]),
        (
            r#"[{"id":"X","start":[2,0],"end":[2,1]},{"id":"B","start":[0,3],"end":[2,3]}]"#,
            &[&read],
        ),
        (
            &format!(r#"{{{cars},"walls":[],"exit":"left"}}"#),
            &[&format!("{lot}:left*X")],
        ),
        (
            &format!(r#"{{{cars},"walls":[[0,0],[4,3]]}}"#),
            &["!1 reading-beside text=\"walls\""],
        ),
        (
            &format!(r#"{{{cars},"size":9}}"#),
            &["!1 reading-lot-size side=9"],
        ),
        (
            &format!(r#"{{{cars},"width":6,"height":7}}"#),
            &["!1 reading-beside text=\"height\""],
        ),
        (
            r#"{"goal":"012345678","puzzles":[{"board":"263105478"}]}"#,
            &[&format!("{EIGHT} goal first")],
        ),
    ]);
}

#[test]
fn a_vehicle_is_any_straight_run_of_one_token() {
    check(&[
        (
            ".bbc..\n...c..\naa.c..\n......\n......\n....dd",
            &[&format!("{LOT}*A")],
        ),
        (
            ".AAC..\n...C..\nrr.C..\n......\n......\n....DD",
            &["oAACoooooCooRRoCooooooooooooooooooDD*R"],
        ),
        (
            ".bbc..\n...c..\nxx.c..\n......\n......\n....dd",
            &["oBBCoooooCooXXoCooooooooooooooooooDD*X"],
        ),
        (
            "0 0 0 v1\n0 0 0 v1\nred red 0 v1\n0 0 0 0",
            &["oooBoooBRRoBoooo*R"],
        ),
        (
            "oxxCoooooCooAAoCoooooooooooooooooooo",
            &["oxxCoooooCooAAoCoooooooooooooooooooo*A"],
        ),
        (
            "0 0 c1 0\n0 0 0 c1\ng g 0 0\n0 0 0 0",
            &["!1 reading-misshapen name=\"c1\""],
        ),
    ]);
}

#[test]
fn labels_hyphens_and_signs() {
    all_read_as(
        &format!("{LOT}*A"),
        &[
            "   a b c d e f\n  +-----------+\n1 |  B B C    | 1\n2 |      C    | 2\n3 |A A   C    | 3\n4 |           | 4\n5 |           | 5\n6 |        D D| 6\n  +-----------+",
        ],
    );
    all_read_as(
        EIGHT,
        &[
            "2-6-3\n1-0-5\n4-7-8",
            "2-6-3-1-0-5-4-7-8",
            "2 6 3\n1 @ 5\n4 7 8",
            "2631E5478",
            "2 6 3\n1 # 5\n4 7 8",
        ],
    );
}

#[test]
fn what_is_no_puzzle_of_ours_is_refused_once_and_by_name() {
    let large = format!("AA......\n{}", "........\n".repeat(7));
    let faults = check(&[
        (
            &format!("{LOT} C0 B7"),
            &["!1 reading-beside text=\"C0 B7\""],
        ),
        (
            ".BBC..\n...C..\nAA.C..\n......\n......\n....DD\nFuel: C0 B7",
            &["!1 reading-beside text=\"C0 B7\""],
        ),
        ("ABBC\nABBC\nDEEF\nDGHF\nI..J", &["!1 reading-klotski"]),
        (
            "2 1 1 3\n2 1 1 3\n4 5 5 6\n4 7 8 6\n9 0 0 10",
            &["!1 reading-klotski"],
        ),
        (
            ".BBC..\n...C..\nAA.C..\n......\n......\n....DD\nC0",
            &["!1 reading-beside text=\"C0\""],
        ),
        (
            ".BBC..\n...C..\nAA.C..\n......\n......\n....DD\nfuel C=0, B=7",
            &["!1 reading-beside text=\"C=0,"],
        ),
        (&large, &["!1 reading-lot-size side=8"]),
        (
            "<level id='3'>\n  <block at='2,0' kind='red'/>\n  <block at='4,1' kind='blue'/>\n</level>",
            &["!4 rules-not-board"],
        ),
    ]);
    insta::assert_snapshot!(faults);
}

#[test]
fn a_long_input_without_a_board_is_given_up_on() {
    for line in [
        "B,V,3,1,2",
        "\u{fffd}k\u{1}\u{fffd} 9z",
        "a line of some book, in which nobody slides",
    ] {
        let mut reader = Reader::new(&Choices::default());
        let mut entries = Vec::new();
        for _ in 0..2000 {
            entries.extend(reader.push(line));
        }
        assert!(reader.is_spent(), "{line}");
        entries.extend(reader.finish());
        assert!(
            matches!(&entries[..], [one] if one.found.clone().is_err_and(|it| Text::from(it).has(&like!("reading-gave-up"))))
        );
    }
}

#[test]
fn a_list_that_begins_with_mistyped_boards_is_answered_line_by_line() {
    let text = "2 6 3 1 0 5 4 7 7\n".repeat(600) + EIGHT;
    let entries = read(&text, &Choices::default());
    assert_eq!(entries.len(), 601);
    assert_eq!(entries[600].position().unwrap().to_string(), EIGHT);
}

#[test]
fn what_is_guessed_of_a_table_is_noted() {
    let notes = read("Q 3 1 H 2\nB 1 4 V 3\nC 6 5 H 2", &Choices::default())
        .remove(0)
        .notes;
    let notes = Vec::from_iter(notes.into_iter().map(|it| it.text));
    assert_eq!(
        notes,
        [
            text!("reading-table", side = 6, from = 1),
            text!(
                "reading-columns",
                columns = "car,row,col,orientation,length"
            ),
            text!("reading-star-first", letter = 'Q')
        ]
    );
}
