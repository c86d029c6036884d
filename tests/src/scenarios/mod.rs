//! What the window's tests and the browser's both play.

pub mod puzzles;
mod tour;

pub use tour::{assert_none, tour};

use crate::page::Page;

/// What keeps the board from being seen whole, and on a phone the controls too small for a finger.
pub fn layout_faults(page: &Page, is_phone: bool) -> Vec<String> {
    page.script(include_str!("layout_faults.js"), &[is_phone.into()])
}
