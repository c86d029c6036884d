//! Solves that travel in links, on the command line.

use std::process::Command;

use serde_json::Value;

fn call(arguments: &[&str]) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_sidle-cli"))
        .args(arguments)
        .arg("--json")
        .output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

fn text<'a>(answer: &'a Value, field: &str) -> &'a str {
    answer[field]
        .as_str()
        .unwrap_or_else(|| panic!("{answer} has no {field}"))
}

#[test]
fn a_winning_review_gives_a_link_that_reviews_the_same() {
    for (puzzle, goal, start) in [
        (
            "sidle://tiles?size=3&seed=7&v=1",
            "last",
            "sidle://tiles?size=3&seed=7&v=1&",
        ),
        (
            "sidle://jam?size=5&level=easy&seed=1&v=1",
            "last",
            "sidle://jam?size=5&level=easy&seed=1&v=1&",
        ),
        (
            "sidle://tiles?size=3&seed=7&v=1",
            "first",
            "sidle://tiles?board=",
        ),
        ("sidle://challenge", "last", "sidle://jam?board="),
        (
            "...Q../...Q../XX.Q../....../....../......",
            "last",
            "sidle://jam?board=",
        ),
    ] {
        let solved = call(&["solve", puzzle, "--goal", goal]);
        let sent = call(&["review", puzzle, text(&solved, "moves"), "--goal", goal]);
        let link = text(&sent, "solve_link");
        assert!(link.starts_with(start), "{link}");
        let received = call(&["review", link]);
        for field in ["link", "cells", "slides", "needed", "solved", "solve_link"] {
            assert_eq!(received[field], sent[field], "{field} of {link}");
        }
        let cut = &link[..link.len() - 4];
        assert_eq!(call(&["review", cut])["error"], "invalid");
        assert_eq!(call(&["solve", cut])["link"], sent["link"]);
    }
}

#[test]
fn an_unfinished_solve_has_no_link() {
    let board = "1 2 3/4 5 6/0 7 8";
    assert_eq!(call(&["review", board, "L"]).get("solve_link"), None);
}
