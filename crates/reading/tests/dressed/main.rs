//! Random boards in random decoration read back as themselves, and no text upsets the reader.

mod dressings;

use dressings::{Table, dressed, hyphenated, redrawn, shape, tabled};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sidle_protocol::rules::Position;
use sidle_reading::{Choices, Entry, Refusal, read, read_moves};
use sidle_words::like;

fn any_dressing() -> impl Strategy<Value = (Position, String)> {
    let tabled = tabled().prop_map(|it| (it.0, it.1));
    prop_oneof![dressed(), redrawn(), hyphenated(), tabled]
}

fn is_same(one: &Position, other: &Position) -> bool {
    one == other || shape(one).is_some() && shape(one) == shape(other)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn dressed_boards_read_back(boards in prop::collection::vec(dressed(), 1..4)) {
        let text = Vec::from_iter(boards.iter().map(|it| it.1.as_str())).join("\n\n");
        let entries = read(&text, &Choices::default());
        let found = Vec::from_iter(entries.iter().map(|entry| entry.position()));
        prop_assert!(found == Vec::from_iter(boards.iter().map(|it| Some(&it.0))), "{text}\n{entries:?}");
    }

    #[test]
    fn other_names_frames_and_hyphens_read_back((position, text) in prop_oneof![3 => redrawn(), 1 => hyphenated()]) {
        let entries = read(&text, &Choices::default());
        let is_right = |it: &Entry| it.position().is_some_and(|it| is_same(it, &position));
        prop_assert!(entries.len() == 1 && is_right(&entries[0]), "{text}\n{entries:?}");
    }

    #[test]
    fn a_table_reads_back_or_is_called_ambiguous((position, text, kind) in tabled()) {
        let entries = read(&text, &Choices::default());
        let is_right = |entry: &Entry| match entry.position() {
            Some(found) => is_same(found, &position),
            None => kind == Table::Bare && matches!(&entry.found, Err(Refusal::Other(why)) if why.has(&like!("reading-meanings"))),
        };
        prop_assert!(entries.len() == 1 && is_right(&entries[0]), "{text}\n{entries:?}");
    }

    /// Also among titles and figures that are none of its own.
    #[test]
    fn no_dressing_gives_another_board_without_a_note(
        (position, text) in any_dressing(),
        above in select(&["", "Level 7\n", "12\n", "LEVEL ONE\n", "From a friend:\n\n"][..]),
        below in select(&["", "\n.", "\nEND", "\n\n8 moves", "\n0"][..]),
    ) {
        let text = format!("{above}{}{below}", text.trim_end());
        let entries = read(&text, &Choices::default());
        let is_misread = |it: &Entry| it.notes.is_empty() && it.position().is_some_and(|it| !is_same(it, &position));
        prop_assert!(!entries.iter().any(is_misread), "{text}\n{entries:?}");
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
        let is_misread = |it: &Entry| it.notes.is_empty() && it.position().is_some_and(|it| *it != position);
        prop_assert!(entries.len() > 1 || !is_misread(&entries[0]), "{text}\n{entries:?}");
    }

    #[test]
    fn any_damage_gets_a_short_answer(
        (position, text) in any_dressing(),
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
