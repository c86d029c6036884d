//! Holds the larger packages to a shape in which each part can be read without its users.

mod examples;
mod faults;
mod names;
mod source;

use std::fs;
use std::path::Path;

const PACKAGES: [&str; 3] = ["crates/play", "crates/search", "ui"];

#[track_caller]
fn assert_none<T: std::fmt::Debug>(find: fn(source::Files) -> Vec<T>) {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut faults = Vec::new();
    for package in PACKAGES {
        let folder = workspace.join(package).join("src");
        let found = find(&|name| fs::read_to_string(folder.join(name)).ok());
        faults.extend(found.iter().map(|fault| format!("{package}: {fault:#?}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_parts_use_each_other_in_a_circle() {
    assert_none(faults::circles);
}

#[test]
fn no_type_has_its_methods_spread_over_many_files() {
    assert_none(faults::scattered_types);
}
