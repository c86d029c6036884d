//! Both games as a player meets them, with the real backend and no window.

mod boards;
mod challenge;
mod clock;
mod dailies;
mod hints;
mod history;
mod jam;
mod late_replies;
mod lessons;
mod links;
mod playback;
mod review;
mod saves;
mod shelf;
mod speech;
mod stress;
mod tiles;
