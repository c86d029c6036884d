//! The board in words, and a field for typing moves.

use sidle_protocol::Game;
use sidle_protocol::rules::{LONGEST_TEXT, Position};

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::outcome::Outcome;
use crate::view::{DialogView, WordsView};
use crate::words;

#[derive(Default)]
pub(super) struct Typing {
    /// Text too long to be moves is shown and refused, but not saved.
    overlong: Option<String>,
    fault: Option<String>,
}

impl Pane for Typing {
    fn shows_board(&self) -> bool {
        true
    }

    /// The screen hears of the typing too, since its clock counts it.
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Event::MovesText(text) | Event::TypedMoves(text) = event {
            self.overlong = (text.len() > LONGEST_TEXT).then(|| text.clone());
            if self.overlong.is_none() {
                cx.profile.drafts.moves.clone_from(text);
            }
        }
        Outcome::Ignored
    }

    fn show_refusal(&mut self, reason: String) {
        self.fault = Some(reason);
    }

    fn view(&self, behind: Option<&Position>, cx: &Context) -> DialogView {
        DialogView::Words(WordsView {
            overview: behind.map(words::board::overview).unwrap_or_default(),
            rows: behind.map(rows).unwrap_or_default(),
            vehicles: behind.map(vehicles).unwrap_or_default(),
            notation: words::board::notation(behind.map_or(Game::Jam, Game::of)),
            text: self
                .overlong
                .as_ref()
                .unwrap_or(&cx.profile.drafts.moves)
                .clone(),
            fault: self.fault.clone(),
        })
    }
}

fn rows(position: &Position) -> Vec<Vec<String>> {
    let width = position.width();
    let occupant = |square: usize| words::board::occupant(position, square);
    let row = |row: usize| (row * width..(row + 1) * width).map(occupant).collect();
    (0..position.height()).map(row).collect()
}

fn vehicles(position: &Position) -> Vec<(char, String)> {
    match position {
        Position::Tiles(_) => Vec::new(),
        Position::Jam(lot) => (lot.vehicles().iter())
            .map(|&vehicle| (vehicle.letter, words::jam::obstacles(lot, vehicle)))
            .collect(),
    }
}
