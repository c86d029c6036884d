//! The board in words, and a field for typing moves.

use sidle_protocol::Game;
use sidle_protocol::rules::{LONGEST_TEXT, Position};
use sidle_words::Text;

use super::DialogView;
use super::pane::Pane;
use crate::board::BoardEvent;
use crate::context::Context;
use crate::event::Event;
use crate::outcome::Outcome;
use crate::screens::Screen;
use crate::seam;
use crate::seam::Seam;

/// The board as a table, and a place to type moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordsView {
    pub overview: Text,
    pub rows: Vec<Vec<Text>>,
    /// Each vehicle's letter and what stops it.
    pub vehicles: Vec<(Text, Text)>,
    pub notation: Text,
    /// The moves typed so far.
    pub text: String,
    pub fault: Option<Text>,
}

#[derive(Default)]
pub(super) struct Typing {
    /// Text too long to be moves is shown and refused, but not saved.
    overlong: Option<String>,
    fault: Option<Text>,
}

impl Pane for Typing {
    fn shows_board(&self) -> bool {
        true
    }

    /// The screen hears of the typing too, since its clock counts it.
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Event::Board(BoardEvent::MovesText(text) | BoardEvent::TypedMoves(text)) = event {
            self.overlong = (text.len() > LONGEST_TEXT).then(|| text.clone());
            if self.overlong.is_none() {
                cx.profile.drafts.moves.clone_from(text);
            }
        }
        Outcome::Ignored
    }

    fn show_refusal(&mut self, reason: Text) {
        self.fault = Some(reason);
    }

    fn view(&self, behind: &dyn Screen, cx: &Context) -> DialogView {
        let (position, draft) = (behind.shown(), &cx.profile.drafts.moves);
        let rows = |it: &Position| {
            Vec::from_iter(it.layout().occupants().chunks(it.width()).map(Vec::from))
        };
        let game = position.map_or(cx.profile.games.mode().game(), Game::of);
        DialogView::Words(WordsView {
            overview: position.map_or(Text::EMPTY, |it| it.layout().overview()),
            rows: position.map(rows).unwrap_or_default(),
            vehicles: position.map_or(Vec::new(), |it| it.layout().legend()),
            notation: seam::course(game).notation.clone(),
            text: self.overlong.as_ref().unwrap_or(draft).clone(),
            fault: self.fault.clone(),
        })
    }
}
