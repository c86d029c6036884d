//! The English files as a whole, and how values become words.

use std::fs;
use std::path::Path;

use sidle_words::signature::SIGNATURES;
use sidle_words::{Text, like, text};

/// Every file with this extension below a folder, but for tests.
fn read_all(folder: &Path, extension: &str) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.ends_with("tests") || path.ends_with("gen") => String::new(),
        path if path.is_dir() => read_all(&path, extension),
        path if path.extension().is_some_and(|it| it == extension) => {
            fs::read_to_string(path).unwrap()
        }
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_message_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let english = read_all(&root.join("crates/words/languages/en"), "ftl");
    let rust = ["crates", "ui", "src-tauri"].map(|it| read_all(&root.join(it), "rs"));
    let code = rust.concat() + &read_all(&root.join("ui/hosts"), "js");
    let is_unused = |id: &&str| {
        !code.contains(&format!("\"{id}\"")) && !english.contains(&format!("{{ {id} }}"))
    };
    let unused = SIGNATURES.iter().map(|it| it.0).filter(is_unused);
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

#[test]
fn a_value_is_never_rounded_or_read_as_a_message() {
    for value in [Text::from(u64::MAX), "{ $seed } <b>".into(), 1234.into()] {
        let words = text!("subtitle-number", seed = &value).to_string();
        assert!(words.contains(&value.to_string()), "{words}");
    }
    assert_eq!(Text::from(u64::MAX).to_string(), "18446744073709551615");
}

#[test]
fn a_part_is_found_by_its_id_and_the_values_given() {
    let place = text!("place", row = 1, column = 2);
    let said = text!("board-edge").then(text!("why-place", place));
    let wanted = [
        like!("board-edge"),
        like!("place", column = 2),
        like!("place", column = 1),
        like!("board-gap"),
    ];
    assert_eq!(wanted.map(|it| said.has(&it)), [true, true, false, false]);
}
