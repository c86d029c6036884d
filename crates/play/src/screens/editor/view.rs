//! The board that is being made, and the tools for it.

use std::mem::take;

use sidle_protocol::rules::jam::Colour;
use sidle_protocol::saved::EditorDraft;
use sidle_words::{Text, text};

use super::event::Edit;
use super::hand::Hand;
use super::sketch::Sketch;
use super::{Editor, drafts, tools};
use crate::board::{BoardView, undo_buttons};
use crate::context::Context;
use crate::event::Control;
use crate::seam::Pieces;
use crate::view::{Action, Dock, Question, Scene};
use crate::words::squares;

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub title: Text,
    pub is_lot: bool,
    pub width: usize,
    pub height: usize,
    pub label: Text,
    /// The pieces so far. `None` for a lot that has no vehicle.
    pub board: Option<BoardView>,
    /// In reading order.
    pub squares: Vec<SquareView>,
    /// The square that keys act on.
    pub cursor: usize,
    pub tools: Vec<Tools>,
    /// It has no board of its own.
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareView {
    pub label: Text,
    pub is_wall: bool,
    /// It has no number yet.
    pub is_unset: bool,
    pub is_chosen: bool,
}

/// One row of tools. Among options, the chosen one is primary.
#[derive(Clone, Debug, PartialEq)]
pub enum Tools {
    Choice(Question),
    /// Each amount, with the buttons for less and more.
    Steppers(Vec<(Text, [Action; 2])>),
    Paints(Vec<(Colour, Action)>),
    Keys(Vec<Action>),
    Buttons(Vec<Action>),
}

impl Editor {
    pub(super) fn draw(&self, cx: &Context) -> EditorView {
        let (sketch, hand) = match &self.drag {
            Some((sketch, hand, _)) => (sketch, *hand),
            None => (&self.sketch, self.hand),
        };
        let (mut board, chosen) = match (sketch, hand) {
            (Sketch::Tiles(tiles), _) => (
                tiles.picture().map(|it| it.view(Colour::Red)),
                tiles.target(hand),
            ),
            (Sketch::Jam(jam), _) => (
                jam.lot().map(|it| it.view(Colour::Red)),
                if let Hand::Square(it) = hand {
                    Some(it)
                } else {
                    None
                },
            ),
        };
        let is_unset = |square| matches!(sketch, Sketch::Tiles(it) if it.tile_on(square).is_none());
        if let Some(board) = &mut board {
            board.pieces.retain(|piece| !is_unset(piece.square));
            if let Hand::Vehicle(index) | Hand::Moving(index) = hand {
                board.pieces[index].is_held = true;
            }
        }
        let (width, height) = sketch.size();
        let square = |(square, occupant): (usize, Text)| SquareView {
            label: squares::square(occupant, square, width),
            is_wall: matches!(sketch, Sketch::Jam(jam) if jam.is_wall(square)),
            is_unset: is_unset(square),
            is_chosen: chosen == Some(square),
        };
        EditorView {
            title: text!("editor-title"),
            is_lot: matches!(sketch, Sketch::Jam(_)),
            width,
            height,
            label: sketch.overview(),
            board,
            squares: Vec::from_iter(sketch.occupants().into_iter().enumerate().map(square)),
            cursor: self.cursor,
            tools: tools::offer(&self.sketch, self.hand).1,
            scene: self.scene(&cx.profile.drafts.editor),
        }
    }

    /// The verdict, and what to do next.
    pub(super) fn dock(&self) -> Dock {
        let mut dock = self.verdict.dock();
        let typed = self.typed.map(|number| text!("editor-typed", number));
        let news = self.refusal.clone().or(typed);
        let obstacle =
            Some(take(&mut dock.text)).filter(|it| !it.is_empty() && self.hand == Hand::Empty);
        let advice = || obstacle.unwrap_or_else(|| tools::offer(&self.sketch, self.hand).0);
        let has_news = news.is_some();
        dock.text = news.unwrap_or_else(advice);
        if let Sketch::Tiles(tiles) = &self.sketch {
            if tiles.shows_goal {
                dock.title = text!("editor-set-the-goal");
            }
            let (advice, swap) = tiles.remedy().unzip();
            dock.text = (dock.text).then(
                advice
                    .filter(|_| self.hand == Hand::Empty && !has_news)
                    .unwrap_or_default(),
            );
            dock.action = swap;
        }
        dock
    }

    fn scene(&self, draft: &EditorDraft) -> Scene {
        let mut dock = self.dock();
        if let Some((place, lost)) = drafts::way_back(draft, &self.sketch) {
            let (width, height) = lost.size();
            let label = match lost.game() == self.sketch.game() && lost.size() != self.sketch.size()
            {
                true => text!("editor-back-to", width, height),
                false => text!("editor-last-draft"),
            };
            (dock.action).get_or_insert(Action::new(label, Edit::Restore(place)));
        }
        let may_be_played = self.verdict.may_be_played();
        let mut toolbar = undo_buttons(draft.shown > 0, draft.shown + 1 < draft.steps.len());
        toolbar.extend([
            Action::new(text!("editor-clear"), Edit::Clear).when(!self.sketch.is_blank()),
            match self.working().is_empty() {
                true => Action::new(text!("button-play"), Control::Play).when(may_be_played),
                false => Action::new(text!("button-why"), Control::Why),
            },
            Action::new(text!("button-solve"), Control::Solve)
                .when(may_be_played)
                .primary(),
        ]);
        Scene {
            dock,
            toolbar,
            ..Scene::default()
        }
    }
}
