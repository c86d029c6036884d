//! The board that screens share: how it is drawn, heard, played on and helped with.

mod event;
mod explorer;
mod gesture;
mod hand;
mod helper;
mod hint;
mod jam;
mod live;
mod playback;
mod search;
mod tiles;
mod typed;
mod view;

pub use event::{BoardEvent, Piece};
pub(crate) use explorer::Explorer;
pub(crate) use live::{LiveBoard, retraced, undo_buttons};
pub use view::{BoardView, Bump, Cue, Face, Ground, Mark, MarkKind, Nudger, PieceView, Spot};
