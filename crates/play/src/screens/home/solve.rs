//! Solve mine: which puzzle is on the table?

use sidle_protocol::Game;
use sidle_words::text;

use crate::context::Context;
use crate::dialogs::Dialog;
use crate::screens::{Place, steps};
use crate::seam;
use crate::view::GameRow;

pub(super) fn rows(cx: &Context) -> Vec<GameRow> {
    let toy = |game: Game| {
        let (title, text) = (text!("game", game), text!("home-copy-it", game));
        GameRow::new(title, text, Place::Table(game)).showing(seam::sample(game))
    };
    let pasted = GameRow::new(text!("button-open"), text!("open-invitation"), Dialog::Open);
    let rows = steps::unfinished(cx)
        .into_iter()
        .chain(seam::FEATURED.map(toy));
    rows.chain([pasted]).collect()
}
