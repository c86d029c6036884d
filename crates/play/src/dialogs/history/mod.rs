//! Looking through the history of solves.

mod view;

use sidle_protocol::coaching::Weakness;
use sidle_protocol::commands::{FindWeakness, Summarise};
use sidle_protocol::{Category, Lane, Summary};
use sidle_words::{Text, text};

pub use self::view::{HistoryView, SolveRow};
use super::pane::Pane;
use super::{Dialog, DialogView};
use crate::context::Context;
use crate::event::Event;
use crate::game::{AnyGame, Attempt};
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::rivals;
use crate::screens::review::{Lens, Recording};
use crate::screens::tiles::drill::Practice;
use crate::screens::{Place, Screen};
use crate::tiles::method;
use crate::view::Action;

/// A solve is named by its place on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryEvent {
    Browse(Category, u32),
    Replay(usize),
    Review(usize),
    Race(usize),
    Share(usize),
}

pub(super) struct History {
    wanted: Summarise,
    reading: Job<Summarise>,
    /// It stays on show while another page is read.
    shown: Option<(Category, Summary)>,
    seeking: Job<FindWeakness>,
    /// With the size of tiles that it was found for.
    weakness: Option<(u8, Weakness)>,
    /// The history's, when it was asked for.
    edition: u32,
}

impl History {
    pub(super) fn open(category: Option<Category>, page: u32, cx: &mut Context) -> Self {
        let category = category.unwrap_or_else(|| present_category(cx));
        let wanted = Summarise { category, page };
        Self {
            reading: cx.outbox.call(Lane::History, &wanted),
            wanted,
            shown: None,
            seeking: Job::default(),
            weakness: None,
            edition: cx.history_edition,
        }
    }

    fn read(&mut self, cx: &mut Context) {
        (self.seeking, self.edition) = (Job::default(), cx.history_edition);
        self.reading = cx.outbox.call(Lane::History, &self.wanted);
    }

    fn act(&mut self, event: HistoryEvent, cx: &mut Context) -> Option<Outcome> {
        let row = match event {
            HistoryEvent::Browse(category, page) => {
                self.wanted = Summarise { category, page };
                self.read(cx);
                return Some(Outcome::Done);
            }
            HistoryEvent::Replay(row)
            | HistoryEvent::Review(row)
            | HistoryEvent::Race(row)
            | HistoryEvent::Share(row) => row,
        };
        let (_, shown) = self.shown.as_ref()?;
        let attempt = Attempt::from_win(shown.solves.get(row)?.clone(), cx.profile.records());
        let solve = Recording::of(attempt, cx);

        Some(match event {
            HistoryEvent::Replay(_) => Outcome::Go(Place::Review(Box::new(solve), Lens::Replay)),
            HistoryEvent::Review(_) => Outcome::Go(solve.review()),
            HistoryEvent::Race(_) => {
                let ghost = rivals::sign(&solve.attempt, cx);
                Outcome::Begin(Box::new(AnyGame::race(
                    solve.attempt.puzzle().clone(),
                    ghost,
                )))
            }
            HistoryEvent::Share(_) | HistoryEvent::Browse(..) => {
                Outcome::Send(rivals::post_win(&solve.attempt, solve.metric, &[], cx))
            }
        })
    }

    fn advice(&self, shown: Category, cx: &Context) -> Option<(Text, Action)> {
        let (size, weakness) = (self.weakness).filter(|it| Some(it.0) == coached_size(shown))?;
        let drill = Place::Drill(Practice::Fresh(size, weakness.method, weakness.part));
        let over = method::cells(weakness.over_par, cx.profile.settings.tile_metric);
        let (solves, part) = (weakness.solves, method::part(weakness.part));
        let advice = text!("stage-weakness", solves, part, over);
        Some((advice, Action::new(text!("button-practise"), drill)))
    }
}

impl Pane for History {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if cx.history_edition != self.edition {
            self.read(cx);
        }
        let category = self.wanted.category;
        if let Some(page) =
            (self.reading.answer(event)).and_then(|it| cx.check(it, Subject::History))
        {
            // What is on screen may never have been won, while something else has.
            let won = page
                .categories
                .last()
                .map(|it| it.0)
                .filter(|_| page.solves.is_empty());
            if let Some(category) = won.filter(|it| self.shown.is_none() && *it != category) {
                self.wanted = Summarise { category, page: 0 };
                self.read(cx);
                return Outcome::Done;
            }
            self.shown = Some((category, page));
            if let Some(size) = coached_size(category) {
                self.seeking = cx.outbox.call(Lane::History, &FindWeakness { size });
            }
        }
        if let Some(answer) = self.seeking.answer(event) {
            self.weakness =
                coached_size(category).zip(cx.check(answer, Subject::History).flatten());
            if let Some((sentence, _)) = self.advice(category, cx) {
                cx.say(sentence);
            }
        }
        match *event {
            Event::History(event) => self.act(event, cx).unwrap_or(Outcome::Ignored),
            _ => Outcome::Ignored,
        }
    }

    fn reopening(&self) -> Option<Dialog> {
        let (category, shown) = self.shown.as_ref()?;
        Some(Dialog::HistoryAt(*category, shown.page))
    }

    fn view(&self, _: &dyn Screen, cx: &Context) -> DialogView {
        DialogView::History(self.shown.as_ref().map(|(category, page)| HistoryView {
            weakness: self.advice(*category, cx),
            ..view::of(*category, page, cx)
        }))
    }
}

/// The side of tiles that are solved by a method, and have drills.
fn coached_size(category: Category) -> Option<u8> {
    let Category::Dealt(deal) = category else {
        return None;
    };
    let kind = deal.tile_kind().filter(|it| it.is_usual())?;
    Some(kind.nearest_usual_side()).filter(|&side| side > 3)
}

fn present_category(cx: &Context) -> Category {
    let (profile, settings) = (&cx.profile, cx.profile.settings);
    match profile.games.of(profile.games.mode()) {
        Some(AnyGame::Free(attempt)) => Category::of(attempt.link()),
        _ => Category::Dealt(settings.deal(profile.games.mode().game())),
    }
}
