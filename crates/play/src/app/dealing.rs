//! A board on its way. It may yet fail or be cancelled, so the screen is only put on hold.

use sidle_protocol::commands::MakePuzzle;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Deal, Fault, Lane, Link, Puzzle};

use crate::choice::Choice;
use crate::context::Context;
use crate::event::Event;

use crate::outbox::{News, Wait};
use crate::view::{Action, Dock};
use crate::words::{self, button};

/// How a game comes to take the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    /// By New, Restart or a link, which may be a slip, so a way back is offered.
    Sudden,
    /// From Home or a grid, where the game that is left can be chosen in the same way.
    Chosen,
}

pub(super) struct Dealing {
    wait: Wait<MakePuzzle>,
    activity: &'static str,
    pub(super) mode: Mode,
    /// `None` if it was named by a link.
    pub(super) choice: Option<Choice>,
    pub(super) arrival: Arrival,
}

impl Dealing {
    pub(super) fn fresh(choice: Choice, cx: &mut Context) -> Self {
        let fresh = |deal, recent: &[_]| MakePuzzle::Fresh {
            deal,
            recent: recent.to_vec(),
        };
        let request = match choice {
            Choice::Challenge => MakePuzzle::Link(Link::Challenge),
            Choice::Endless => MakePuzzle::Endless,
            Choice::Tiles { size } => fresh(Deal::square(size), &[]),
            Choice::OtherTiles(kind) => fresh(Deal::Tiles(kind), &[]),
            Choice::Jam { size, level } => fresh(
                Deal::Jam { size, level },
                cx.profile.records().recent_jams(),
            ),
        };
        Self {
            wait: cx.outbox.wait_for(Lane::Deal, &request),
            activity: words::opening::activity(None),
            mode: choice.mode(),
            choice: Some(choice),
            arrival: Arrival::Sudden,
        }
    }

    pub(super) fn linked(link: Link, on_budget: bool, cx: &mut Context) -> Self {
        let activity = words::opening::activity(Some(&link));
        let (mode, request) = match on_budget {
            true => (Mode::Challenge, MakePuzzle::Stage { link, stage: 0 }),
            false => (link.mode(), MakePuzzle::Link(link)),
        };
        let wait = cx.outbox.wait_for(Lane::Deal, &request);
        Self {
            wait,
            activity,
            mode,
            choice: None,
            arrival: Arrival::Sudden,
        }
    }

    pub(super) fn chosen(self) -> Self {
        let arrival = Arrival::Chosen;
        Self { arrival, ..self }
    }

    pub(super) fn is_slow(&self) -> bool {
        self.wait.progress().is_some()
    }

    pub(super) fn hear(
        &mut self,
        event: &Event,
        cx: &mut Context,
    ) -> Option<Result<Puzzle, Fault>> {
        match self.wait.hear(event)? {
            News::Slow => cx.say(words::opening::slow(self.activity)),
            News::Update(_) => {}
            News::Answer(Ok(puzzle)) if puzzle.start.is_won() => {
                return Some(Err(Fault::Invalid(words::opening::ALREADY_SOLVED.into())));
            }
            News::Answer(answer) => return Some(answer),
        }
        None
    }

    pub(super) fn dock(&self) -> Option<Dock> {
        let cancel = Action::new(button::CANCEL, Event::Stop);
        Some(Dock::busy(self.activity, self.wait.progress()?).with(Some(cancel)))
    }
}
