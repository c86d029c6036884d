//! What is legal in one position of Sidle's two puzzles, and how boards and moves are written.
//!
//! ```
//! use sidle_rules::Position;
//!
//! let start: Position = "1 2 3/4 5 6/0 7 8".parse()?;
//! let moves = start.read_moves("L2")?;
//! assert!(start.after_all(&moves).is_some_and(|end| end.is_won()));
//! # Ok::<(), sidle_rules::Invalid>(())
//! ```

pub mod jam;
pub mod tiles;

mod count;
mod direction;
mod position;
mod text;

pub use count::{Counts, Metric};
pub use direction::Direction;
pub use position::{Move, Position, write_moves};
pub use text::{Invalid, LONGEST_TEXT, excerpt, tidy};
