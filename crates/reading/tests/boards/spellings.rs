//! One board or a list of them, however it is spelled.

use sidle_protocol::rules::tiles::Goal;
use sidle_reading::{Choices, Reader, decode, read};

use crate::{CORNER, EIGHT, FIFTEEN, LOT, all_read_as, check, streamed, told};

#[test]
fn course_files_and_messages() {
    all_read_as(
        EIGHT,
        &[
            "3\n 2  6  3\n 1  0  5\n 4  7  8\n",
            "3 3\n2 6 3\n1 0 5\n4 7 8",
            "3x3\n2 6 3\n1 0 5\n4 7 8",
            "Size: 3\n2 6 3\n1 0 5\n4 7 8",
            "1\n3\n2 6 3\n1 0 5\n4 7 8",
            "3\n2 6 3 1 0 5 4 7 8",
            "3 2 6 3 1 0 5 4 7 8",
            "EIGHT PUZZLE\n2 6 3\n1 0 5\n4 7 8",
            "Solve to reach the goal state:\n2 6 3\n1 0 5\n4 7 8",
            "EXAMPLE\n2 6 3\n1 0 5\n4 7 8",
            "Homework 2, due 2026-03-01\n==========\n\n2 6 3 // top\n# middle\n1 0 5\n4 7 8\nGood luck!",
            "2 6 3\n\n1 0 5\n\n4 7 8",
            "Row 1: 2 6 3\nRow 2: 1 0 5\nRow 3: 4 7 8",
            "```text\n2 6 3\n1 _ 5\n4 7 8\n```",
            "> 2 6 3\n> 1 * 5\n> 4 7 8",
            "2 6 3\n1   5\n4 7 8",
            "263\n1 5\n478",
            "263\n105\n478",
            "263/1_5/478",
            "263 105 478",
            "263 1b5 478",
            "2631x5478",
            "7. 263105478",
            "12) 2 6 3 1 0 5 4 7 8",
            "- start: 2 6 3 1 0 5 4 7 8",
            "Puzzle 4: 2 6 3 | 1 0 5 | 4 7 8",
            "Can anyone solve 2 6 3/1 0 5/4 7 8 for me?",
            "２ ６ ３\n１ ０ ５\n４ ７ ８",
            "02 06 03\n01 00 05\n04 07 08",
            "2\n6\n3\n1\n0\n5\n4\n7\n8",
            "3\n2\n6\n3\n1\n0\n5\n4\n7\n8",
            "2 6 3/1 9 5/4 7 8",
            "2 6 3/1 0 5/4 7 8\t8",
            "easy 263105478 8",
            "https://example.org/puzzles/js/fifteen.html#3x3:2,6,3,1,0,5,4,7,8",
            "https://example.org/fifteen.html#3x3%3A2%2C6%2C3%2C1%2C0%2C5%2C4%2C7%2C8",
            "\\begin{bmatrix}\n2 & 6 & 3 \\\\\n1 & & 5 \\\\\n4 & 7 & 8\n\\end{bmatrix}",
        ],
    );
    all_read_as(
        FIFTEEN,
        &[
            "51342b0796a8defc",
            "5134/2B07/96A8/DEFC",
            "5134\n2b_7\n96a8\ndefc",
            "5 1 3 4\n2 B 0 7\n9 6 A 8\nD E F C",
            " 5  1  3  4\n 2 11     7\n 9  6 10  8\n13 14 15 12",
            "100  5 1 3 4 2 11 0 7 9 6 10 8 13 14 15 12",
            "1000 5 1 3 4 2 11 0 7 9 6 10 8 13 14 15 12",
            "3  5 1 3 4 2 11 0 7 9 6 10 8 13 14 15 12  41  57  276,361,933",
            "4 5 1 3 4 2 11 0 7 9 6 10 8 13 14 15 12 41 57 276361933",
            "[ 5,  1,  3,  4,  2, 11,  0,  7,  9,  6, 10,  8, 13, 14,\n  15, 12]",
        ],
    );
}

#[test]
fn what_programs_print() {
    all_read_as(
        EIGHT,
        &[
            "[[2 6 3]\n [1 0 5]\n [4 7 8]]",
            "[[2. 6. 3.]\n [1. 0. 5.]\n [4. 7. 8.]]",
            "[[ 2.  6.  3.]\n [ 1. nan  5.]\n [ 4.  7.  8.]]",
            "array([[2, 6, 3],\n       [1, 0, 5],\n       [4, 7, 8]], dtype=int8)",
            "start = np.array([[2, 6, 3], [1, 0, 5], [4, 7, 8]])",
            "2.000000000000000000e+00 6.000000000000000000e+00 3.000000000000000000e+00\n1e+00 0e+00 5e+00\n4.0 7.0 8.0",
            "board = [\n    [2, 6, 3],\n    [1, None, 5],\n    [4, 7, 8],\n]",
            "[['2', '6', '3'], ['1', ' ', '5'], ['4', '7', '8']]",
            "['263', '1.5', '478']",
            "int[][] tiles = {{2, 6, 3}, {1, 0, 5}, {4, 7, 8}};",
            "int a[3][3] = {\n\t{2, 6, 3},\n\t{1, -1, 5},\n\t{4, 7, 8}\n};",
            "new int[][]{{2,6,3},{1,0,5},{4,7,8}}",
            "A = [2 6 3;\n     1 0 5;\n     4 7 8];",
            "((2 6 3) (1 nil 5) (4 7 8))",
            "[[2,6,3],[1,0,5],\n [4,7,8]]",
            "{\"id\": 3, \"board\": [[2,6,3],[1,0,5],[4,7,8]]}",
            "{\n  \"size\": 3,\n  \"board\": [\n    [2, 6, 3],\n    [1, 0, 5],\n    [4, 7, 8]\n  ]\n}",
            "   0  1  2\n0  2  6  3\n1  1  0  5\n2  4  7  8",
            "     [,1] [,2] [,3]\n[1,]    2    6    3\n[2,]    1    0    5\n[3,]    4    7    8",
            "\"2 6 3\\n1 0 5\\n4 7 8\"",
        ],
    );
}

#[test]
fn spreadsheets_tables_and_frames() {
    all_read_as(
        CORNER,
        &[
            "\u{feff}sep=;\r\n2;6;3\r\n1;5;8\r\n4;7;\r\n",
            "2\t6\t3\n1\t5\t8\n4\t7\t\n",
            "My puzzle,,,,\n,,,,\n,2,6,3,\n,1,5,8,\n,4,7,,\n,,,,",
            "\"2\",\"6\",\"3\"\n\"1\",\"5\",\"8\"\n\"4\",\"7\",\"\"",
            "2,0;6,0;3,0\n1,0;5,0;8,0\n4,0;7,0;0,0",
            ",0,1,2\n0,2,6,3\n1,1,5,8\n2,4,7,0",
            "A,B,C\n2,6,3\n1,5,8\n4,7,",
            "c1,c2,c3\n2,6,3\n1,5,8\n4,7,0",
            "Column1,Column2,Column3\n2,6,3\n1,5,8\n4,7,0",
            "2,6,3,1,5,8,4,7,",
            "id,puzzle,moves\n1,\"2,6,3,1,5,8,4,7,0\",8",
            "| 2 | 6 | 3 |\n|---|---|---|\n| 1 | 5 | 8 |\n| 4 | 7 |   |",
            "| | | |\n|:-:|:-:|:-:|\n|**2**|6|3|\n|1|5|8|\n|4|7| |",
            "|2|6|3|\n|-|-|-|\n|1|5|8|\n|4|7|-|",
            "2 | 6 | 3\n--+---+--\n1 | 5 | 8\n--+---+--\n4 | 7 |",
            "┌───┬───┬───┐\n│ 2 │ 6 │ 3 │\n├───┼───┼───┤\n│ 1 │ 5 │ 8 │\n├───┼───┼───┤\n│ 4 │ 7 │   │\n└───┴───┴───┘",
            "-------\n|2 6 3|\n|1 5 8|\n|4 7  |\n-------",
            "[2][6][3]\n[1][5][8]\n[4][7][ ]",
        ],
    );
    let wide: Vec<u8> = "\u{feff}4\t1"
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    assert_eq!(decode(&wide), "4\t1");
}

#[test]
fn a_bad_board_costs_only_itself() {
    let lot = format!("{LOT}*A");
    let faults = check(&[
        (
            "1 0 3 2\n4 5 6 7\n8 9 10 11\n12 13 14 15",
            &["1 0 3 2/4 5 6 7/8 9 10 11/12 13 14 15"],
        ),
        (
            "1 0 3 2\n4 5 6 7\n8 9 10 11\n12 13 14 14",
            &["!1 rules-repeated tile=14"],
        ),
        (
            "1 0 3 2\n1 1 3 0\n1 2 0 3\n0 1 3 2",
            &["1 0/3 2", "!2 rules-repeated", "1 2/0 3", "0 1/3 2"],
        ),
        ("1 0 3\n4 2 5\n7 8 8", &["!1 rules-repeated tile=8"]),
        ("1 0 3\n4 2 5\n7 8", &["!1 rules-ragged"]),
        ("1 0 3\n\n4 2 5\n\n7 8 8", &["!1 rules-repeated tile=8"]),
        ("1 0 3\n4 2 5\n#VALUE! 8 6", &["!1 reading-cell-error"]),
        ("1,0,3\n4,2,5\n7,#N/A,6", &["!1 reading-cell-error"]),
        (
            "1 0 3\n4 2 5\n7 eight 6",
            &["!1 rules-not-tile text=\"eight\" row=3"],
        ),
        ("7 8\n1 0 3\n4 2 5", &["!1 rules-ragged"]),
        ("2 6 3\n1 5\n4 7 8", &["!1 rules-ragged"]),
        ("2 6 3\n1 0 5\n4 7 8\n2 6 3\n1 5 8\n4 7 0", &[EIGHT, CORNER]),
        (
            "2 6 3\n1 0 5\n4 7 7\n2 6 3\n1 5 8\n4 7 0",
            &["!1 rules-repeated", CORNER],
        ),
        (
            "2\n3\n2 6 3\n1 0 5\n4 7 8\n3\n2 6 3\n1 5 8\n4 7 0",
            &[EIGHT, CORNER],
        ),
        (
            "1 0 3\n4 2 5\n\n2 6 3\n1 1 5\n4 7 8\n\n1 2\n0 3",
            &["1 0 3/4 2 5", "!4 rules-repeated", "1 2/0 3"],
        ),
        (
            "Easy ones\n263105478\nnonsense\n12345\n67790\n263158470",
            &[EIGHT, "!3 rules-not-board", "#12345", "#67790", CORNER],
        ),
        (
            "2 6 3 1 0 5 4 7\n2 6 3 1 0 5 4 7 8\n2 6 3 1 0 5 4 7 7\n2 6 3 1 5 8 4 7 0",
            &[
                "!1 rules-flat-list count=8",
                EIGHT,
                "!3 rules-repeated",
                CORNER,
            ],
        ),
        (
            "[2,6,3,1,0,5,4,7,\n[2,6,3,1,0,5,4,7,8]",
            &["!1 rules-flat-list count=8", EIGHT],
        ),
        (
            "[[2,6,3,1,0,5,4,7,8],\n [2,6,3,1,5,8,4,7,0]]",
            &[EIGHT, CORNER],
        ),
        ("[[1,0,3],[4,2,5],\n [7,8,6]]", &["1 0 3/4 2 5/7 8 6"]),
        ("2 6 3 1 0 5 4 7 8 9", &["!1 rules-flat-list count=10"]),
        (
            "2 6 3 1 0 5 4 7 8 9 10 11",
            &["!1 rules-flat-list count=12"],
        ),
        ("263105478 263158470", &["!1 reading-several"]),
        (
            &format!(
                "{}\n{LOT}\n{}\nsidle:/tiles?size",
                &LOT[1..],
                LOT.to_lowercase()
            ),
            &["!1 rules-lot-count count=35", &lot, &lot, "!4 link-size"],
        ),
        (
            &format!("sidel://tiles?size=4&seed=1\n{LOT}:up"),
            &["!1 link-foreign", "!2 rules-exit text=\"up\""],
        ),
        ("3\n1 2 3\n4 5 0", &["!2 reading-few-rows rows=2"]),
        (
            "2 6 3\n1 0 5\n4 7 8\nStart State\n\n0 1 2\n3 4 5\n6 7 8\nGoal State",
            &[EIGHT, "!6 reading-captioned"],
        ),
        (
            ",,,,,\n,,B,,,\nX,X,B,,,\n,,,,,\n,,C,C,,\n,,,,,\n,,,,,",
            &["!2 rules-lot-shape height=7"],
        ),
        (
            "car,orientation,col,row,length\nX,H,1,3,2\nB,Vert.,D,three,three\nC,V,5,2,2",
            &["!1 reading-bad-field line=3"],
        ),
        ("3x3:1,2,3,4,5,6,7,9,8", &["!1 rules-too-high"]),
        ("", &["!1 reading-no-board"]),
        ("# nothing\nMy puzzles", &["!1 reading-no-board"]),
        ("R2 D L", &["!1 reading-only-moves"]),
        ("4x4#123", &["!1 reading-tatham-seed"]),
        (
            "https://example.org/fifteen.html#4x4%23123",
            &["!1 reading-tatham-seed"],
        ),
        (
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nDESC    :17:2,6,3,1,0,5,4,7,8",
            &["!1 reading-tatham-save"],
        ),
    ]);
    insta::assert_snapshot!(faults);
    all_read_as(
        "!1 reading-only-moves",
        &[
            "LLUURDDR",
            "up, left, down",
            "A+2 C-1",
            "XR1 OD3",
            "← ↑ →",
            "Moves: R2 D L",
        ],
    );
}

#[test]
fn a_goal_joins_its_board() {
    let first = format!("{EIGHT} goal first");
    all_read_as(
        &first,
        &[
            &first,
            "Start:\n2 6 3\n1 0 5\n4 7 8\n\nGoal:\n0 1 2\n3 4 5\n6 7 8",
            "Goal state\n0 1 2\n3 4 5\n6 7 8\nInitial state\n2 6 3\n1 0 5\n4 7 8",
            "## Start\n2 6 3\n1 0 5\n4 7 8\n## Goal\n0 1 2\n3 4 5\n6 7 8",
            "START\n2 6 3\n1 0 5\n4 7 8\nGOAL\n0 1 2\n3 4 5\n6 7 8",
            "start = [2,6,3,1,0,5,4,7,8]\ngoal_state = [0,1,2,3,4,5,6,7,8]",
            "start = [[2,6,3],\n  [1,0,5],\n  [4,7,8]]\ngoal = [[0,1,2],\n  [3,4,5],\n  [6,7,8]]",
            "start: 263105478, goal: 012345678",
            "263105478\nGoal: first",
            "start,goal\n263105478,012345678",
            "{\"start\": \"263105478\", \"goal\": [0,1,2,3,4,5,6,7,8]}",
            "Start     Goal\n2 6 3     0 1 2\n1 0 5     3 4 5\n4 7 8     6 7 8",
        ],
    );
    check(&[
        (
            "263105478\nGoal:\n0 1 2\n3 4 5\n6 7 7",
            &["!1 rules-bad-goal"],
        ),
        (
            "263105478\nGoal: 1 2/3 0",
            &["!1 rules-goal-size goal_width=2"],
        ),
        ("Goal: 012345678", &["!1 reading-only-goal"]),
        ("263105478\n# goal\n263158470", &[EIGHT, CORNER]),
    ]);
    let snail = Choices {
        goal: Some(Goal::Snail),
        car: None,
    };
    assert_eq!(
        told(&read(&first, &snail)[0]),
        format!("{EIGHT} goal snail")
    );
}

#[test]
fn lots_in_other_hands() {
    all_read_as(
        &format!("{LOT}*A"),
        &[
            "-BBC--\n---C--\nAA-C--\n------\n------\n----DD",
            "_ B B C _ _\n_ _ _ C _ _\nA A _ C _ _ =>\n_ _ _ _ _ _\n_ _ _ _ _ _\n_ _ _ _ D D",
            "0BBC00/000C00/AA0C00/000000/000000/0000DD",
            ".BBC.. ...C.. AA.C.. ...... ...... ....DD",
            "+------+\n| BBC  |\n|   C  |\n|AA C\n|      |\n|      |\n|    DD|\n+------+",
            "+-------------+\n|   B B C     |\n|       C     |\n| A A   C     >\n|             |\n|             |\n|         D D |\n+-------------+",
            "########\n#.BBC..#\n#...C..#\n#AA.C..\n#......#\n#......#\n#....DD#\n########",
            ",B,B,C,,\n,,,C,,\nA,A,,C,,\n,,,,,\n,,,,,\n,,,,D,D",
            "| | | | | | |\n|---|---|---|---|---|---|\n| |B|B|C| | |\n| | | |C| | |\n|A|A| |C| | |\n| | | | | | |\n| | | | | | |\n| | | | |D|D|",
            "  1 2 3 4 5 6\n1 . B B C . .\n2 . . . C . .\n3 A A . C . . >\n4 . . . . . .\n5 . . . . . .\n6 . . . . D D",
            "0 2 2 3 0 0\n0 0 0 3 0 0\n1 1 0 3 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 4 4",
            "022300000300110300000000000000000044",
            "[[0,2,2,3,0,0],[0,0,0,3,0,0],[1,1,0,3,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,4,4]]",
            "[['.', 'B', 'B', 'C', '.', '.'],\n ['.', '.', '.', 'C', '.', '.'],\n ['A', 'A', '.', 'C', '.', '.'],\n ['.', '.', '.', '.', '.', '.'],\n ['.', '.', '.', '.', '.', '.'],\n ['.', '.', '.', '.', 'D', 'D']]",
            "length;row;col;car;orientation\n2;2;0;A;H\n2;0;1;B;H\n\n3;0;3;C;V\n2;5;4;D;H",
            "| Car | Direction | Start row | Start column | Length |\n|--|--|--|--|--|\n| A | horizontal | 3 | 1 | 2 |\n| B | horizontal | 1 | 2 | 2 |\n| C | vertical | 1 | 4 | 3 |\n| D | horizontal | 6 | 5 | 2 |",
            &format!("02 {LOT} 88"),
            &format!("board = \"{LOT}\"  # easy"),
            &format!("{LOT} colours A-red,C-lime"),
        ],
    );
}

#[test]
fn the_starred_car_is_found() {
    let faults = check(&[
        (
            ".AAC../...C../RR.C../....../....../....DD",
            &["oAACoooooCooRRoCooooooooooooooooooDD*R"],
        ),
        (
            "oAACoooooCooRRoCooooooooooooooooooDD",
            &["oAACoooooCooRRoCooooooooooooooooooDD*A"],
        ),
        (
            ".AAC../...C../RR.C../....../....../....XX",
            &["oAACoooooCooRRoCooooooooooooooooooXX*X"],
        ),
        (
            "6 6\n3\n.AAC..\n...C..\n...C..\nPP....K\n......\n....KK",
            &["oAACoooooCoooooCooPPooooooooooooooKK*P"],
        ),
        (
            "6 6\n2\n .AA...\nK...PP.\n ......\n ......\n ......\n ....DD",
            &["oAAooooooPPoooooooooooooooooooooooDD:left*P"],
        ),
        (
            "6 6\n2\n   K\n.AA...\n......\n...P..\n...P..\n......\n....DD",
            &["oAAooooooooooooPoooooPooooooooooooDD:top*P"],
        ),
        (
            "+--- -+\n|AA...|\n|...B.|\n|...B.|\n|.....|\n|.....|\n+-----+",
            &["AAooooooBooooBooooooooooo:top*B"],
        ),
        (
            "AA...\n...B.\n...B.\n.....\n.....\nCar: B, exit: bottom",
            &["AAooooooBooooBooooooooooo:bottom*B"],
        ),
        (
            "Target: B\nExit: bottom\nAA...\n...B.\n...B.\n.....\n.....",
            &["AAooooooBooooBooooooooooo:bottom*B"],
        ),
        (
            "AA...\n.....\n.....\n.....\n#..BB",
            &["AAooooooooooooooooooxooBB*A"],
        ),
        (
            "id,row,col,length,horizontal\nX,2,0,2,True\nB,1,3,2,False",
            &["oooooooooBooXXoBoooooooooooooooooooo*X"],
        ),
        (
            "BB...\n.....\nCC...\n.....\n.....",
            &["BBooooooooCCooooooooooooo*C"],
        ),
        ("BB...\nCC...\n.....\n.....\n.....", &["!1 rules-no-star"]),
        ("AA...>\n.....\nCC...>\n.....\n.....", &["!1 reading-exits"]),
        (
            "AA....\n......\nRR....\n......\n......\n......\n......",
            &["!1 rules-lot-shape height=7 width=6"],
        ),
        (
            "car,orientation,col,row,length\nX,H,1,3,2\nB,Q,3,2,2\nC,H,1,1,2",
            &["!1 reading-bad-field line=3"],
        ),
        (
            "car,orientation,col,row,length\nX,H,1,3,2\nB,V,2,2,2",
            &["!1 reading-overlaps"],
        ),
        ("X02H\nA33V", &["!1 reading-meanings"]),
        ("X02H\nO50V", &["oooooOoooooOXXoooOoooooooooooooooooo*X"]),
    ]);
    insta::assert_snapshot!(faults);
    let chosen = Choices {
        goal: None,
        car: Some('D'),
    };
    let text = "oAACoooooCooXXoCooooooooooooooooooDD";
    assert_eq!(told(&read(text, &chosen)[0]), format!("{text}*D"));
}

#[test]
fn guesses_are_shown_and_nothing_else_is() {
    let notes = |text: &str| read(text, &Choices::default()).remove(0).notes.len();
    for guess in [
        "2 6 3/1 9 5/4 7 8",
        "17 2 6 3 1 0 5 4 7 8",
        "AAooooooooRRooooooooooooo",
        "AA.../...../xx.../...../.....",
        "....o/....o/AA.../...../.....",
        "2,6,3,1,0,5,4,7,8,2",
        "263105478\nGoal: first",
        "AA.../...../RR.../...../.....",
    ] {
        assert_eq!(notes(guess), 1, "{guess}");
    }
    for plain in [EIGHT, LOT, "3\n2,6,3\n1,,5\n4,7,8", "263105478 goal first"] {
        assert_eq!(notes(plain), 0, "{plain}");
    }
    assert_eq!(streamed("263105478")[0].number, Some(263_105_478));
}

#[test]
fn a_whole_text_may_be_one_message_or_one_number() {
    let link = "sidle://tiles?size=4&seed=7&v=1";
    for (text, wanted) in [
        (format!("hi\ntry {link}.\nbye"), link),
        ("#123".into(), "#123"),
        ("No. 7".into(), "#7"),
        ("3".into(), "#3"),
        ("1230".into(), "#1230"),
    ] {
        let entries = read(&text, &Choices::default());
        assert_eq!(Vec::from_iter(entries.iter().map(told)), [wanted], "{text}");
    }
}

#[test]
fn a_long_input_is_answered_as_it_goes() {
    for board in [
        "2 6 3 1 0 5 4 7 8\n",
        "2 6 3\n1 0 5\n4 7 8\n",
        "+-----+\n|2 6 3|\n|1 0 5|\n|4 7 8|\n+-----+\n",
    ] {
        let mut reader = Reader::new(&Choices::default());
        let mut entries = Vec::from_iter(board.repeat(1500).lines().flat_map(|it| reader.push(it)));
        assert!(entries.len() > 400);
        entries.extend(reader.pause());
        assert_eq!(Vec::from_iter(entries.iter().map(told)), [EIGHT; 1500]);
    }
}
