//! The verdict on two solves that were made earlier, and the two side by side.

mod compare;

use sidle_protocol::Link;
use sidle_protocol::rules::Position;
use sidle_words::{Text, text};

pub(super) use self::compare::Compare;
pub use self::compare::{CompareEvent, CompareView, SideView};
use super::review::Recording;
use super::screen::Screen;
use super::{Place, ScreenView};
use crate::board::BoardView;
use crate::context::Context;
use crate::event::{Control, Event, Key, Pick};
use crate::game::{AnyGame, Attempt};
use crate::outcome::Outcome;
use crate::rivals::{self, Duel, Letter};
use crate::seam::{self, Seam};
use crate::view::{Action, GameView, Scene};
use crate::words::refusal::Situation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelEvent {
    /// Play the puzzle afresh against the rival's ghost.
    Race,
}

pub(super) struct Verdict {
    duel: Duel,
    /// The puzzle with no move made, which gives its names.
    blank: Attempt,
    number: u32,
}

impl Verdict {
    pub(super) fn open(duel: Duel, cx: &mut Context) -> Self {
        cx.say(duel.spoken(&cx.profile));
        Self {
            blank: Attempt::new(duel.puzzle.clone()),
            number: cx.put_up_board(),
            duel,
        }
    }

    fn is_counted(&self, cx: &Context) -> bool {
        cx.profile
            .contests()
            .match_with(self.blank.link(), &self.duel.played.theirs)
            .is_some()
    }
}

impl Screen for Verdict {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let Duel { puzzle, played } = &self.duel;
        match event {
            Event::Control(Control::New) => Outcome::Pick(Pick::Rematch(seam::alike(puzzle))),
            Event::Key(Key::Act) if self.duel.is_due_back() => {
                self.duel.post(cx).map_or(Outcome::Done, Outcome::Send)
            }
            Event::Control(Control::Review) => {
                let own = rivals::attempt(puzzle, &played.own);
                own.map_or(Outcome::Done, |it| {
                    Outcome::Go(Recording::of(it, cx).review())
                })
            }
            Event::Duel(DuelEvent::Race) if !self.is_counted(cx) => Outcome::Begin(Box::new(
                AnyGame::race(puzzle.clone(), played.theirs.clone()),
            )),
            _ => Outcome::Ignored,
        }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let start = self.blank.position();
        let board = BoardView {
            number: self.number,
            ..start.layout().view(seam::star_colour(self.blank.link()))
        };
        let review = Action::new(text!("button-review"), Control::Review)
            .when(self.duel.played.own.has_moves());
        let race = (!self.is_counted(cx)).then(|| Action::new(text!("race-it"), DuelEvent::Race));
        let scene = Scene {
            more: [review].into_iter().chain(race).collect(),
            card: Some(self.duel.card(&cx.profile)),
            ..Scene::new(
                start,
                board,
                self.duel.message(&cx.profile),
                self.duel.actions(),
            )
        };
        ScreenView::Duel(GameView::new(&self.blank, Vec::new(), scene))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Duel(Box::new(self.duel.clone())))
    }

    fn parent(&self) -> Place {
        Place::HOME
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        Some((self.blank.link(), self.blank.position()))
    }

    fn post(&self, cx: &mut Context) -> Option<Letter> {
        self.duel.post(cx)
    }

    fn standing(&self, cx: &Context) -> Text {
        self.duel.spoken(&cx.profile)
    }

    fn situation(&self) -> Situation {
        Situation::GameOver
    }
}
