//! Random boards in random decoration read back as themselves, and no text upsets the reader.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::{self, Axis, Edge, Lot, Vehicle};
use sidle_protocol::rules::tiles::{self, Board};
use sidle_reading::{Choices, read, read_moves};

fn tile_board() -> impl Strategy<Value = Position> {
    (tiles::SIDES, tiles::SIDES).prop_flat_map(|(width, height)| {
        let tiles = Just(Vec::from_iter(0..(width * height) as u8)).prop_shuffle();
        tiles.prop_map(move |tiles| Position::Tiles(Board::new(width, height, &tiles).unwrap()))
    })
}

fn lot() -> impl Strategy<Value = Position> {
    let tries = prop::collection::vec((any::<bool>(), 2..=3u8, 0..7u8, 0..7u8), 4..22);
    (jam::SIDES, 0..3u8, tries).prop_map(|(side, column, tries)| {
        let star = Vehicle {
            letter: 'A',
            axis: Axis::Flat,
            length: 2,
            row: 2,
            column,
        };
        let mut lot = Lot::new(side, Edge::Right, 0, vec![star]).unwrap();
        for (letter, (is_flat, length, row, column)) in ('B'..).zip(tries) {
            let axis = if is_flat { Axis::Flat } else { Axis::Upright };
            let more = [
                lot.vehicles(),
                &[Vehicle {
                    letter,
                    axis,
                    length,
                    row,
                    column,
                }],
            ]
            .concat();
            lot = Lot::new(side, Edge::Right, 0, more).unwrap_or(lot);
        }
        Position::Jam(lot)
    })
}

fn rows(position: &Position, gap: &str, empty: &str) -> Vec<Vec<String>> {
    let squares: Vec<String> = match position {
        Position::Tiles(board) => {
            let tile = |&tile: &u8| {
                if tile == 0 {
                    gap.into()
                } else {
                    tile.to_string()
                }
            };
            board.tiles().iter().map(tile).collect()
        }
        Position::Jam(lot) => lot
            .to_string()
            .chars()
            .map(|it| it.to_string().replace('o', empty))
            .collect(),
    };
    squares
        .chunks(position.width())
        .map(<[_]>::to_vec)
        .collect()
}

/// What stands before the rows, before each, between squares, after each, between rows and after all.
const LAYOUTS: [[&str; 6]; 13] = [
    ["", "", " ", "", "\n", ""],
    ["", "", " ", "", "/", ""],
    ["", "  ", "  ", " # row", "\n\n", ""],
    ["sep=;\n", "", ";", "", "\r\n", ""],
    [",,,\n", ",", ",", ",,", "\n", "\n,,,"],
    ["", "", "\t", "", "\n", ""],
    ["", "\"", "\",\"", "\"", "\n", ""],
    ["board = [", "[", ", ", "]", ",\n    ", "]"],
    ["int[][] a = {", "{", ",", "}", ", ", "};"],
    ["```\n", "| ", " | ", " |", "\n", "\n```"],
    [
        "+---+---+\n",
        "| ",
        " | ",
        " |",
        "\n+---+---+\n",
        "\n+---+---+",
    ],
    ["╔═══════╗\n", "║ ", " ", " ║", "\n", "\n╚═══════╝"],
    ["array([", "[", " ", "]", "\n ", "])"],
];

fn dressed() -> impl Strategy<Value = (Position, String)> {
    let title = select(
        &[
            "",
            "Start:\n",
            "# a comment\n",
            "Puzzle 12\n\n",
            "My best board\n",
        ][..],
    );
    let gap = select(&["0", "_", ".", "-", "x", "*", "-1", "None", "00", "0.0"][..]);
    let empty = select(&["o", ".", "-", "_", "0"][..]);
    (
        prop_oneof![tile_board(), lot()],
        select(&LAYOUTS[..]),
        title,
        gap,
        empty,
    )
        .prop_map(
            |(position, [top, left, between, right, row_end, bottom], title, gap, empty)| {
                let row = |row: &Vec<String>| format!("{left}{}{right}", row.join(between));
                let rows = Vec::from_iter(rows(&position, gap, empty).iter().map(row));
                (
                    position,
                    format!("{title}{top}{}{bottom}\n", rows.join(row_end)),
                )
            },
        )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(600)
    })]

    #[test]
    fn dressed_boards_read_back(boards in prop::collection::vec(dressed(), 1..4)) {
        let text = Vec::from_iter(boards.iter().map(|it| it.1.as_str())).join("\n\n");
        let entries = read(&text, &Choices::default());
        let found = Vec::from_iter(entries.iter().map(|entry| entry.position()));
        prop_assert!(found == Vec::from_iter(boards.iter().map(|it| Some(&it.0))), "{text}\n{entries:?}");
    }

    #[test]
    fn a_mistyped_tile_never_gives_another_board(
        (position, text) in dressed().prop_filter("tiles", |it| matches!(it.0, Position::Tiles(_))),
        place: Index,
        slip in select(&["1", "2", "3", "77", "?", "q", ""][..]),
    ) {
        let digits = Vec::from_iter(text.match_indices(|it: char| it.is_ascii_digit()));
        let at = place.get(&digits).0;
        let text = format!("{}{slip}{}", &text[..at], &text[at + 1..]);
        let entries = read(&text, &Choices::default());
        let is_misread = |it: &sidle_reading::Entry| it.notes.is_empty() && it.position().is_some_and(|it| *it != position);
        prop_assert!(entries.len() > 1 || !is_misread(&entries[0]), "{text}\n{entries:?}");
    }

    #[test]
    fn any_damage_gets_a_short_answer(
        (position, text) in dressed(),
        edits in prop::collection::vec((any::<Index>(), prop_oneof![
            select(Vec::from_iter("019/ox.AKX:=#;,|<>[]^ \t\n→é".chars())), any::<char>()
        ]), 1..12),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (place, character) in edits {
            *place.get_mut(&mut text) = character;
        }
        let text = String::from_iter(text);
        let entries = read(&text, &Choices::default());
        prop_assert!(!entries.is_empty());
        for fault in entries.iter().filter_map(|entry| entry.found.as_ref().err()) {
            prop_assert!(fault.to_string().len() < 300);
        }
        if let Ok(played) = read_moves(&position, &text, None, &Default::default()) {
            prop_assert!(position.after_all(&played.moves).is_some());
        }
    }
}
