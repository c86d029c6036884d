//! The list of unfinished games: those of the other modes, and the shelf.

use std::collections::BTreeMap;

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Identity;

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::game::{AnyGame, Terms};
use crate::outcome::Outcome;
use crate::profile::Found;
use crate::view::{Action, DialogView, GameRow};
use crate::words::{self, button};

#[derive(Default)]
pub(super) struct Unfinished {
    /// By row. A deleted game keeps its row, so that a slip can be undone and no other row slides
    /// under the finger.
    deleted: BTreeMap<usize, (GameRow, Found, AnyGame)>,
    /// The shelf as it was before the first deletion.
    order: Vec<Identity>,
}

impl Unfinished {
    fn rows(&self, cx: &Context) -> Vec<GameRow> {
        let mut rows = Vec::from_iter(cx.profile.games.waiting().map(|game| row(game, cx)));
        for (&index, (row, ..)) in &self.deleted {
            rows.insert(index.min(rows.len()), row.clone());
        }
        rows
    }

    fn delete(&mut self, attempt: u64, cx: &mut Context) -> Option<()> {
        let mut rows = self.rows(cx).into_iter().enumerate();
        let (index, mut row) = rows.find(|(_, row)| row.event == Event::Resume(attempt))?;
        let games = &mut cx.profile.games;
        if self.deleted.is_empty() {
            self.order = games.shelf.all().iter().map(AnyGame::id).collect();
        }
        let found = games.locate(attempt)?;
        let removed = games.take(found)?;
        cx.say(words::notice::deleted(&row.title));
        row.event = Event::Undelete(index);
        row.remove = Some(Action::new(button::UNDELETE, Event::Undelete(index)));
        self.deleted.insert(index, (row, found, removed));
        Some(())
    }
}

impl Pane for Unfinished {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        match *event {
            Event::Delete(attempt) => _ = self.delete(attempt, cx),
            Event::Undelete(row) => {
                if let Some((_, found, removed)) = self.deleted.remove(&row) {
                    cx.profile.games.restore(removed, found, &self.order);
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

fn row(game: &AnyGame, cx: &Context) -> GameRow {
    let moves = match game {
        AnyGame::Free(attempt) => attempt
            .counts()
            .get(Terms::free_play(attempt, cx.profile.settings).metric),
        AnyGame::Run(run) => run.total(),
    };
    let ((title, text), attempt) = (words::names::unfinished(game, moves), game.id().attempt);
    let remove = Some(Action::new(button::delete(&title), Event::Delete(attempt)));
    GameRow {
        event: Event::Resume(attempt),
        title,
        text,
        is_won: false,
        remove,
    }
}
