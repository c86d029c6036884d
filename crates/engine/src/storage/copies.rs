//! Files that are put by, each under a name that no other contents have.

use std::io;

use super::bytes::read_limited;
use crate::Files;

/// Moves a damaged file out of the way, and gives its new name.
pub(super) fn move_damaged(files: &dyn Files, name: &str) -> io::Result<String> {
    let aside = free_name(files, damaged_name, |_| false)?;
    files.rename(name, &aside)?;
    Ok(aside)
}

pub(super) fn keep_damaged(files: &dyn Files, contents: &[u8]) -> io::Result<String> {
    keep(files, damaged_name, contents)
}

pub(super) fn keep_version_1(files: &dyn Files, contents: &[u8]) -> io::Result<String> {
    keep(files, version_1_name, contents)
}

pub(super) fn erase_version_1(files: &dyn Files) -> io::Result<()> {
    let is_copy = |name: &&String| {
        let numbered = name
            .strip_prefix("state.v1-")
            .and_then(|rest| rest.strip_suffix(".json"));
        **name == version_1_name(numbered.and_then(|number| number.parse().ok()).unwrap_or(1))
    };
    (files.names()?.iter().filter(is_copy)).try_for_each(|name| files.remove(name))
}

fn damaged_name(number: u64) -> String {
    format!("state.damaged-{number}.json")
}

fn version_1_name(number: u64) -> String {
    match number {
        1 => "state.v1.json".to_owned(),
        _ => format!("state.v1-{number}.json"),
    }
}

/// Launching again before the next save finds the same file, which needs no second copy.
fn keep(files: &dyn Files, name_of: fn(u64) -> String, contents: &[u8]) -> io::Result<String> {
    let is_same = |name: &str| {
        let old = files.read(name, 0).and_then(read_limited);
        old.is_ok_and(|old| old.as_deref() == Some(contents))
    };
    let name = free_name(files, name_of, is_same)?;
    if !is_same(&name) {
        files.write(&name, contents)?;
    }
    Ok(name)
}

/// The first name that is free or `reusable`.
fn free_name(
    files: &dyn Files,
    name_of: fn(u64) -> String,
    reusable: impl Fn(&str) -> bool,
) -> io::Result<String> {
    let mut number = 1;
    loop {
        let name = name_of(number);
        if files.length(&name)?.is_none() || reusable(&name) {
            return Ok(name);
        }
        number += 1;
    }
}
