//! Random boards, and the ways in which people write them.

use proptest::prelude::*;
use proptest::sample::select;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::{self, Axis, Edge, Lot, Vehicle};
use sidle_protocol::rules::tiles::{self, Board};

fn tile_board() -> impl Strategy<Value = Position> {
    (tiles::SIDES, tiles::SIDES).prop_flat_map(|(width, height)| {
        let tiles = Just(Vec::from_iter(0..(width * height) as u8)).prop_shuffle();
        tiles.prop_map(move |tiles| Position::Tiles(Board::new(width, height, &tiles).unwrap()))
    })
}

fn lot() -> impl Strategy<Value = Position> {
    let tries = prop::collection::vec((any::<bool>(), 2..=3u8, 0..7u8, 0..7u8), 4..22);
    (jam::LOT_SIDES, 0..2u8, tries).prop_map(|(side, column, tries)| {
        let star = Vehicle {
            letter: 'A',
            axis: Axis::Flat,
            length: 2,
            row: 2,
            column,
        };
        let mut lot = Lot::new(side, Edge::Right, 0, vec![star]).unwrap();
        for (letter, (is_flat, length, row, column)) in ('B'..).zip(tries) {
            // Without letters, the starred car is known as the only one that lies along its row.
            let axis = if is_flat && row != 2 {
                Axis::Flat
            } else {
                Axis::Upright
            };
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

pub(crate) fn dressed() -> impl Strategy<Value = (Position, String)> {
    let title = select(
        &[
            "",
            "Start:\n",
            "# a comment\n",
            "Puzzle 12\n\n",
            "My best board\n",
        ][..],
    );
    let gap = select(
        &[
            "0", "_", ".", "-", "x", "*", "-1", "None", "00", "0.0", "@", "?",
        ][..],
    );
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

/// A lot without its letters: its side, its starred car and all its vehicles.
pub(crate) fn shape(position: &Position) -> Option<(usize, Vec<[u8; 4]>)> {
    let Position::Jam(lot) = position else {
        return None;
    };
    let place = |it: &Vehicle| {
        [
            it.row,
            it.column,
            it.length,
            u8::from(it.axis == Axis::Flat),
        ]
    };
    let mut places = Vec::from_iter(lot.vehicles().iter().map(place));
    places.sort_unstable();
    places.push(place(&lot.star()));
    Some((lot.side(), places))
}

/// A grid whose vehicles have other names, or a labelled frame whose empty squares are spaces.
pub(crate) fn redrawn() -> impl Strategy<Value = (Position, String)> {
    (lot(), 0..5).prop_map(|(position, style)| {
        let name = |square: &String| match (square.as_bytes()[0], style) {
            (b'.', 0..=2) => ".".into(),
            (b'.', _) => " ".into(),
            (_, 0) => square.to_lowercase(),
            (letter, 1) => format!("c{}", letter - b'@'),
            (letter, 2) => (letter - b'@').to_string(),
            _ => square.clone(),
        };
        let between = if style == 3 { "" } else { " " };
        let row = |row: &Vec<String>| Vec::from_iter(row.iter().map(name)).join(between);
        let rows = Vec::from_iter(rows(&position, "", ".").iter().map(row));
        let border = format!("  +{}+\n", "-".repeat(rows[0].len()));
        let framed = (1..)
            .zip(&rows)
            .map(|(label, row)| format!("{label} |{row}|\n"));
        let text = match style {
            0..=2 => rows.join("\n"),
            _ => format!("{border}{}{border}", String::from_iter(framed)),
        };
        (position, text)
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Table {
    Bare,
    Headed,
    Json,
}

/// A table of vehicles under its size, with its columns in any order.
pub(crate) fn tabled() -> impl Strategy<Value = (Position, String, Table)> {
    let columns = select(vec![
        vec!["car", "row", "col", "length", "orientation"],
        vec!["row", "col", "length", "orientation"],
        vec!["car", "row", "col", "row2", "col2"],
    ]);
    let kind = select(&[Table::Bare, Table::Headed, Table::Json][..]);
    let between = select(&[" ", ",", ";", "\t"][..]);
    let lots = lot().prop_filter("a table", |it| shape(it).unwrap().1.len() > 3);
    (lots, columns.prop_shuffle(), kind, between, 0..2u8).prop_map(
        |(position, columns, kind, between, from)| {
            let Position::Jam(lot) = &position else {
                unreachable!()
            };
            // A table without a 0 counts from 1.
            let from = from.max(u8::from(
                lot.vehicles().iter().all(|it| it.row * it.column > 0),
            ));
            let field = |it: &Vehicle, column: &str| {
                let reach = |axis| from + (it.length - 1) * u8::from(it.axis == axis);
                let figure = match column {
                    "car" => return format!("\"{}\"", it.letter),
                    "orientation" if it.axis == Axis::Flat => return "\"h\"".into(),
                    "orientation" => return "\"v\"".into(),
                    "row" => it.row + from,
                    "col" => it.column + from,
                    "row2" => it.row + reach(Axis::Upright),
                    "col2" => it.column + reach(Axis::Flat),
                    _ => it.length,
                };
                figure.to_string()
            };
            let record = |it: &Vehicle| match kind {
                Table::Json => {
                    let pairs = columns
                        .iter()
                        .map(|name| format!("\"{name}\": {}", field(it, name)));
                    format!("{{{}}}", Vec::from_iter(pairs).join(", "))
                }
                _ => Vec::from_iter(columns.iter().map(|name| field(it, name)))
                    .join(between)
                    .replace('"', ""),
            };
            let (side, records) = (
                lot.side(),
                Vec::from_iter(lot.vehicles().iter().map(record)),
            );
            let text = match kind {
                Table::Bare => format!("{side} {side}\n{}", records.join("\n")),
                Table::Headed => format!(
                    "{side} {side}\n{}\n{}",
                    columns.join(between),
                    records.join("\n")
                ),
                Table::Json => format!(
                    "{{\"size\": {side}, \"cars\": [\n  {}\n]}}",
                    records.join(",\n  ")
                ),
            };
            (position, text, kind)
        },
    )
}

pub(crate) fn hyphenated() -> impl Strategy<Value = (Position, String)> {
    (tile_board(), select(&["0", "_", "x"][..])).prop_map(|(position, gap)| {
        let rows = Vec::from_iter(rows(&position, gap, "").iter().map(|row| row.join("-")));
        (position, rows.join("\n"))
    })
}
