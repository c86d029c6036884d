//! Files that are put by, each under a name that no other contents have.

use std::io;

use sidle_protocol::saved::SAVE_VERSION;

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

pub(super) fn keep_old(files: &dyn Files, version: u64, contents: &[u8]) -> io::Result<String> {
    keep(files, |number| old_name(version, number), contents)
}

pub(super) fn erase_old(files: &dyn Files) -> io::Result<()> {
    let is_copy = |name: &&String| {
        let numbered = name.strip_suffix(".json").and_then(|it| it.split_once('-'));
        let number = numbered.and_then(|it| it.1.parse().ok()).unwrap_or(1);
        (1..SAVE_VERSION).any(|version| **name == old_name(version, number))
    };
    (files.names()?.iter().filter(is_copy)).try_for_each(|name| files.remove(name))
}

fn damaged_name(number: u64) -> String {
    format!("state.damaged-{number}.json")
}

fn old_name(version: u64, number: u64) -> String {
    match number {
        1 => format!("state.v{version}.json"),
        _ => format!("state.v{version}-{number}.json"),
    }
}

/// Launching again before the next save finds the same file, which needs no second copy.
fn keep(files: &dyn Files, name_of: impl Fn(u64) -> String, contents: &[u8]) -> io::Result<String> {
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
    name_of: impl Fn(u64) -> String,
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
