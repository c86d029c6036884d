//! A speed solver's last times on one size of board.

use super::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct SessionView {
    pub title: String,
    /// Newest first.
    pub times: Vec<Reading>,
    /// The averages and the pace, each with its label.
    pub figures: Vec<(String, Reading)>,
    /// Explains DNF while one is shown.
    pub note: &'static str,
    pub restart: Action,
}

/// A figure that is short for the eye and whole for the ear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub shown: String,
    pub spoken: String,
}
