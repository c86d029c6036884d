//! Both games as a player meets them, with the real backend and no window.

/// An array of events of several kinds.
macro_rules! events { ($($event:expr),* $(,)?) => { [$(sidle_play::Event::from($event)),*] }; }

mod boards;
mod challenge;
mod clock;
mod coach;
mod dailies;
mod drafts;
mod editor;
mod giving_up;
mod goals;
mod hints;
mod history;
mod home;
mod jam;
mod journey;
mod keys;
mod late_replies;
mod lessons;
mod links;
mod notices;
mod open_box;
mod pause;
mod phone;
mod pictures;
mod playback;
mod reasons;
mod repeats;
mod review;
mod saves;
mod session;
mod sharing;
mod shelf;
mod sizes;
mod speech;
mod stress;
mod tabs;
mod tabs_at_random;
mod tiles;
mod transfer;
mod way_back;
