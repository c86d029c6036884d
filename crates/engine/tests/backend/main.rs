//! The backend as the page sees it: JSON calls in, JSON answers out, real files underneath.

mod history;
mod jobs;
mod puzzles;
mod review;
mod rig;
mod saves;
mod transfer;
