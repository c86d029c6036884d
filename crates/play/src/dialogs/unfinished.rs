//! The list of games on the shelf.

use std::collections::BTreeMap;

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Identity;

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::game::{AnyGame, Terms};
use crate::outcome::Outcome;
use crate::view::{Action, DialogView, GameRow};
use crate::words::{self, button};

#[derive(Default)]
pub(super) struct Unfinished {
    /// By row. A deleted game keeps its row, so that a slip can be undone and no other row slides
    /// under the finger.
    deleted: BTreeMap<usize, (GameRow, Vec<AnyGame>)>,
    /// The shelf as it was before the first deletion.
    order: Vec<Identity>,
}

impl Unfinished {
    fn rows(&self, cx: &Context) -> Vec<GameRow> {
        let shelf = &cx.profile.games.shelf;
        let places = shelf.rows().into_iter();
        let mut rows: Vec<GameRow> = places
            .map(|place| row(place, &shelf.all()[place], cx))
            .collect();
        for (&index, (row, _)) in &self.deleted {
            rows.insert(index.min(rows.len()), row.clone());
        }
        rows
    }

    fn delete(&mut self, place: usize, cx: &mut Context) -> Option<()> {
        let mut rows = self.rows(cx).into_iter().enumerate();
        let (index, mut row) = rows.find(|(_, row)| row.event == Event::Resume(place))?;
        let shelf = &mut cx.profile.games.shelf;
        if self.deleted.is_empty() {
            self.order = shelf.all().iter().map(AnyGame::id).collect();
        }
        let removed = shelf.remove(shelf.all()[place].id().game);
        cx.say(words::notice::deleted(&row.title));
        row.event = Event::Undelete(index);
        row.remove = Some(Action::new(button::UNDELETE, Event::Undelete(index)));
        self.deleted.insert(index, (row, removed));
        Some(())
    }
}

impl Pane for Unfinished {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        match *event {
            Event::Delete(place) => _ = self.delete(place, cx),
            Event::Undelete(row) => {
                if let Some((_, removed)) = self.deleted.remove(&row) {
                    cx.profile.games.shelf.restore(removed, &self.order);
                    cx.say(words::notice::RESTORED);
                }
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Done
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        DialogView::Unfinished(self.rows(cx))
    }
}

fn row(place: usize, game: &AnyGame, cx: &Context) -> GameRow {
    let moves = match game {
        AnyGame::Free(attempt) => attempt
            .counts()
            .get(Terms::free_play(attempt, cx.profile.settings).metric),
        AnyGame::Run(run) => run.total(),
    };
    let (title, text) = words::names::unfinished(game, moves);
    let remove = Some(Action::new(button::delete(&title), Event::Delete(place)));
    GameRow {
        event: Event::Resume(place),
        title,
        text,
        is_won: false,
        remove,
    }
}
