//! The editor's board, and the tools under it.

mod canvas;
mod tools;

pub(crate) use canvas::Canvas;
pub(crate) use tools::tray;
