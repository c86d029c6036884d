//! The short lists of things to play.

use sidle_protocol::coaching::Part;
use sidle_protocol::{Game, Method};
use sidle_words::{Text, text};

use super::DialogView;
use crate::choice::Choice;
use crate::context::Context;
use crate::event::Pick;
use crate::game::AnyGame;
use crate::screens::tiles::drill::Practice;
use crate::screens::{Place, Screen};
use crate::seam;
use crate::tiles::method;
use crate::view::GameRow;
use crate::words::names;

pub(super) fn free_play(_: &dyn Screen, cx: &Context) -> DialogView {
    let dealt = |game: Game| {
        let mut row = row(
            text!("game", game),
            cx.profile.choice_in(game.into()),
            None,
            cx,
        );
        row.board = row.board.or(seam::sample(game));
        row
    };
    DialogView::FreePlay(seam::FEATURED.map(dealt).into())
}

pub(super) fn challenges(_: &dyn Screen, cx: &Context) -> DialogView {
    let run = |choice: Choice, note: Text| row(choice.name(), choice, Some(note), cx);
    DialogView::Challenges(vec![
        run(Choice::Challenge, text!("home-challenge-note")),
        run(Choice::Endless, text!("home-endless-note")),
    ])
}

fn row(title: Text, choice: Choice, note: Option<Text>, cx: &Context) -> GameRow {
    let waiting = cx.profile.games.find_free(choice).map(|(_, game)| game);
    let own = waiting.map(|game| names::kind(game.attempt().link()));
    let kind = note.or(own).unwrap_or_else(|| choice.name());
    let text = match waiting.is_some_and(AnyGame::is_under_way) {
        true => text!("home-begun", kind),
        false => kind,
    };
    GameRow::new(title, text, Pick::FreePlay(choice)).showing(waiting.map(AnyGame::picture))
}

/// Every stage of both methods, at the player's size if that is large enough to need one.
pub(super) fn drills(_: &dyn Screen, cx: &Context) -> DialogView {
    let side = cx.profile.settings.tile_kind.nearest_usual_side().max(4);
    let lines = (0..side - 3).flat_map(|line| [Part::Row(line), Part::Column(line)]);
    let frame = lines.chain([Part::Corner]).map(|it| (Method::Frame, it));
    let rows = (0..side - 2).map(Part::Row).chain([Part::LastStrip]);
    let row = |(how, part): (Method, Part)| {
        GameRow::new(
            text!("capital", words = method::part(part)),
            text!("drill-kind", side, strips = how == Method::Strips),
            Place::Drill(Practice::Fresh(side, how, part)),
        )
    };
    let strips = rows.map(|it| (Method::Strips, it));
    DialogView::Drills(frame.chain(strips).map(row).collect())
}
