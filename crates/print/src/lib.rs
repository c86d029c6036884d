//! Draws Sidle's puzzles as pictures and worksheets.
//!
//! A board is drawn once, as shapes that say what they are. The [`sheet`] inks them in black and
//! white, and the [`picture`] in the app's colours.
//!
//! ```
//! let board = "1 2 3/4 5 6/0 7 8".parse()?;
//! let svg = sidle_print::picture(&board, "Two moves to go")?;
//! assert!(svg.contains("Two moves to go"));
//! # Ok::<(), sidle_protocol::Fault>(())
//! ```

mod drawing;
mod picture;
mod sheet;
mod wrap;

pub use picture::picture;
pub use sheet::{Problem, sheet};
