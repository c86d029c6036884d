//! Choosing the size and level.

use sidle_protocol::TileKind;
use sidle_words::{Text, text};

use super::action::{Action, Question};
use crate::choice::Choice;
use crate::context::Context;
use crate::event::Pick;
use crate::seam;
use crate::seam::Options;

#[derive(Clone, Debug, PartialEq)]
pub struct PickerView {
    /// What New would deal, and whether the board on screen is of that kind.
    pub choice: Choice,
    pub is_dealt: bool,
    pub questions: Vec<Question>,
    /// Where any width and height may be chosen too.
    pub frame: Option<TileKind>,
    /// The best at this size and level, where that is of another puzzle.
    pub best: Text,
}

impl PickerView {
    pub(crate) fn new(is_dealt: bool, cx: &Context) -> Self {
        let (choice, is_dealt) = (cx.choice(), is_dealt || cx.attention.is_dealing);
        let option = |label: Text, it: Choice| {
            Action::new(label, Pick::Deal(it)).chosen(is_dealt && it == choice)
        };
        let options = |all: Options| {
            Vec::from_iter(
                all.into_iter()
                    .map(|(label, it)| option(label, Choice::Dealt(it))),
            )
        };
        let courses = [Choice::Challenge, Choice::Endless];
        let questions = match choice {
            Choice::Dealt(deal) => vec![
                (text!("page-size"), options(seam::dealt(deal).sizes())),
                (
                    text!("page-difficulty"),
                    options(seam::dealt(deal).difficulties()),
                ),
            ],
            Choice::Challenge | Choice::Endless => vec![(
                text!("page-course"),
                courses.map(|it| option(it.name(), it)).into(),
            )],
        };
        Self {
            choice,
            is_dealt,
            questions,
            frame: choice.numbered(0).tile_kind(),
            best: Text::EMPTY,
        }
    }
}
