//! Boards as courses, papers, spreadsheets, programs and other games write them.

use std::collections::BTreeSet;

use sidle_protocol::Pasted;
use sidle_protocol::rules::Position;
use sidle_reading::{Choices, Entry, Reader, read};
use sidle_words::Text;

mod documents;
mod spellings;

const EIGHT: &str = "2 6 3/1 0 5/4 7 8";
const CORNER: &str = "2 6 3/1 5 8/4 7 0";
const FIFTEEN: &str = "5 1 3 4/2 11 0 7/9 6 10 8/13 14 15 12";
const LOT: &str = "oBBCoooooCooAAoCooooooooooooooooooDD";

/// An entry in a few words: the board, then `*` and the starred car of a lot; or `!` and the fault.
fn told(entry: &Entry) -> String {
    match (&entry.found, entry.position()) {
        (_, Some(position @ Position::Jam(lot))) => {
            format!(
                "{}*{}",
                entry.letters.shown_board(position),
                entry.letters.star(lot)
            )
        }
        (_, Some(position)) => position.to_string(),
        (Ok(Pasted::Link(link)), _) => link.to_string(),
        (Ok(Pasted::Number(number)), _) => format!("#{number}"),
        (Err(fault), _) => format!("!{} {}", entry.line, spelled(&fault.clone().into())),
    }
}

/// A message's id, and then each of its values as `name=value`.
fn spelled(text: &Text) -> String {
    let Text::Message(id, values) = text else {
        return text.to_string();
    };
    let values = values
        .iter()
        .map(|(name, it)| format!(" {name}={}", spelled(it)));
    format!("{id}{}", String::from_iter(values))
}

fn streamed(text: &str) -> Vec<Entry> {
    let mut reader = Reader::new(&Choices::default());
    let mut entries: Vec<Entry> = text.lines().flat_map(|it| reader.push(it)).collect();
    entries.extend(reader.finish());
    entries
}

/// An expected fault is `!`, its line, its id and some of its values. Gives the faults in words.
fn check(cases: &[(&str, &[&str])]) -> String {
    let fits = |(got, wanted): (&String, &&str)| match wanted.starts_with('!') {
        true => wanted
            .split(' ')
            .all(|word| got.split(' ').any(|it| it == word)),
        false => got == wanted,
    };
    let (mut wrong, mut faults) = (Vec::new(), BTreeSet::new());
    for (text, wanted) in cases {
        let entries = streamed(text);
        faults.extend(
            entries
                .iter()
                .filter_map(|it| Some(format!("{}\n", it.found.as_ref().err()?))),
        );
        let got = Vec::from_iter(entries.iter().map(told));
        if got.len() != wanted.len() || !got.iter().zip(*wanted).all(fits) {
            wrong.push(format!("{text:?} gave {got:?}"));
        } else if read(text, &Choices::default()) != entries {
            wrong.push(format!("{text:?} differs when it is read whole"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    String::from_iter(faults)
}

fn all_read_as(board: &str, texts: &[&str]) {
    let wanted = [board];
    check(&Vec::from_iter(
        texts.iter().map(|&text| (text, &wanted[..])),
    ));
}
