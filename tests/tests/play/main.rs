//! Both games as a player meets them, with the real backend and no window.

mod boards;
mod challenge;
mod clock;
mod coach;
mod dailies;
mod drafts;
mod giving_up;
mod hints;
mod history;
mod jam;
mod late_replies;
mod lessons;
mod links;
mod notices;
mod phone;
mod playback;
mod reasons;
mod repeats;
mod review;
mod saves;
mod sharing;
mod shelf;
mod speech;
mod stress;
mod tiles;
mod way_back;
