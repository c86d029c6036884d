//! Holds each use of a message to its English, while the code is compiled.

/// Each message's id and arguments, in order of id.
pub const SIGNATURES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/signatures.rs"));

pub const fn check(id: &str, mut given: &[&str], is_whole: bool) {
    let wanted = arguments_of(id, SIGNATURES);
    let is_short = is_whole && given.len() < wanted.len();
    while let [name, rest @ ..] = given {
        assert!(lists(wanted, name), "the message has no such argument");
        given = rest;
    }
    assert!(!is_short, "the message has more arguments");
}

const fn arguments_of<'a>(id: &str, among: &[(&str, &'a [&'a str])]) -> &'a [&'a str] {
    let (earlier, [(middle, arguments), later @ ..]) = among.split_at(among.len() / 2) else {
        panic!("there is no such message");
    };
    match compare(id.as_bytes(), middle.as_bytes()) {
        0 => arguments,
        ..0 => arguments_of(id, earlier),
        1.. => arguments_of(id, later),
    }
}

const fn lists(names: &[&str], name: &str) -> bool {
    matches!(names, [first, rest @ ..]
        if compare(first.as_bytes(), name.as_bytes()) == 0 || lists(rest, name))
}

const fn compare(left: &[u8], right: &[u8]) -> isize {
    match (left, right) {
        ([one, left @ ..], [other, right @ ..]) if *one == *other => compare(left, right),
        ([one, ..], [other, ..]) => *one as isize - *other as isize,
        _ => left.len() as isize - right.len() as isize,
    }
}
