//! Small crates that show what the rules catch, and what they let by.

use crate::faults::{circles, scattered_types};

fn files<'a>(texts: &'a [(&str, &str)]) -> impl Fn(&str) -> Option<String> + 'a {
    |name| {
        let (_, text) = texts.iter().find(|(file, _)| *file == name)?;
        Some((*text).to_owned())
    }
}

/// The circles of a crate in which `b` uses `a`, and `a` holds this code.
fn circles_with(code: &str) -> Vec<Vec<String>> {
    circles(&files(&[
        ("lib.rs", "mod a; mod b; pub use b::B;"),
        ("a.rs", &format!("pub struct A; {code}")),
        ("b/mod.rs", "mod inner; pub use inner::*;"),
        ("b/inner.rs", "pub struct B(crate::a::A);"),
    ]))
}

#[test]
fn a_circle_is_found_however_the_path_is_written() {
    for code in [
        "use crate::b::inner::B;",
        "use crate::B;",
        "pub use super::{b::B as Other};",
        "use crate::b::{self as other}; fn f(_: Vec<other::B>) {}",
        "use super::*; fn f() { B::new(); }",
        "fn f() { use crate::B; }",
        "fn f() { html! { <p>{ crate::B::new() }</p> } }",
    ] {
        let circle = ["a.rs uses B of b/inner.rs", "b/inner.rs uses A of a.rs"];
        assert_eq!(circles_with(code), [circle], "{code}");
    }
}

#[test]
fn unit_tests_and_namesakes_make_no_circle() {
    for code in [
        "#[cfg(test)] mod tests { use crate::B; }",
        "use other::B; fn f(b: B) {}",
        "use super::*; struct B; fn f(b: B) {}",
    ] {
        assert!(circles_with(code).is_empty(), "{code}");
    }
}

#[test]
fn a_long_circle_is_found_deep_in_the_tree() {
    let found = circles(&files(&[
        ("main.rs", "mod top;"),
        ("top.rs", "mod a; mod b; mod c;"),
        ("top/a.rs", "pub struct A(super::b::B);"),
        ("top/b.rs", "pub struct B(super::c::C);"),
        ("top/c.rs", "pub struct C(super::a::A);"),
    ]));
    assert_eq!(found.iter().map(Vec::len).collect::<Vec<_>>(), [3]);
}

#[test]
fn a_child_may_use_its_parent_only_if_the_parent_does_not_use_it() {
    let count = |code: &str| {
        let parent = format!("mod child; pub use child::Child; struct Shared; {code}");
        let child = "pub struct Child(super::Shared);";
        circles(&files(&[("lib.rs", &parent), ("child.rs", child)])).len()
    };
    assert_eq!(count(""), 0);
    assert_eq!(count("fn f(_: Child) {}"), 1);
}

#[test]
fn a_fourth_file_of_methods_is_one_too_many() {
    let count = |fourth: &str| {
        scattered_types(&files(&[
            ("lib.rs", "mod a; mod b; mod c; struct App; impl App {}"),
            ("a.rs", "use crate::App; impl App {} impl App {}"),
            ("b.rs", "impl super::App {}"),
            ("c.rs", fourth),
        ]))
        .len()
    };
    assert_eq!(count("use crate::App as Whole; impl Whole {}"), 1);
    assert_eq!(count("impl Clone for crate::App {}"), 0);
    assert_eq!(count("struct App; impl App {}"), 0);
}
