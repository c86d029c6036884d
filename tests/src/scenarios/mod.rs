//! What the window's tests and the browser's both play.

pub mod puzzles;
mod tour;
mod tour_contests;

pub use tour::{assert_none, tour};
pub use tour_contests::rival_link;

use crate::page::Page;

/// What keeps the board from being seen whole, and on a phone the controls too small for a finger.
pub fn layout_faults(page: &Page, is_phone: bool) -> Vec<String> {
    page.script(include_str!("layout_faults.js"), &[is_phone.into()])
}

/// The controls that a tap somewhere on their face would miss.
pub fn tap_faults(page: &Page) -> Vec<String> {
    page.script(include_str!("tap_faults.js"), &[])
}

/// Where each part of the page lies, and the colour of its text.
pub fn arrangement(page: &Page) -> Vec<String> {
    page.wait_for_stillness();
    let body = "return [...document.querySelectorAll('header, main > *, .shell button')].map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [part.className, getComputedStyle(part).color, ...[x, y, width, height].map(Math.round)].join(' ');
    })";
    page.script(body, &[])
}
