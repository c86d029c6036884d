//! A board on its way. It may yet fail or be cancelled, so the screen is only put on hold.

use sidle_protocol::commands::{FindWin, MakePuzzle};
use sidle_protocol::race::Trace;
use sidle_protocol::saved::{Mode, RatedMark};
use sidle_protocol::{Fault, Lane, Link, Puzzle};
use sidle_words::{Text, text};

use crate::choice::Choice;
use crate::context::Context;
use crate::event::{Control, Event};
use crate::game::{AnyGame, Attempt};
use crate::outbox::{Job, News, Wait};
use crate::view::{Action, Dock};
use crate::words::names;

/// How a game comes to take the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    /// By New, Restart or a link, which may be a slip, so a way back is offered.
    Sudden,
    /// From Home or a grid, where the game that is left can be chosen in the same way.
    Chosen,
}

/// What becomes of a board once it is dealt.
pub(super) enum Purpose {
    Play,
    /// Its link carried this solve, or one that could not be read.
    Race(Box<Result<Trace, Fault>>),
    Rated(RatedMark),
    Rematch,
}

pub(super) struct Dealing {
    wait: Wait<MakePuzzle>,
    /// A daily that has been won, while the history is searched for that win.
    recalling: Option<(Puzzle, Job<FindWin>)>,
    activity: Text,
    pub(super) mode: Mode,
    /// `None` if it was named by a link.
    pub(super) choice: Option<Choice>,
    pub(super) arrival: Arrival,
    pub(super) purpose: Purpose,
}

impl Dealing {
    pub(super) fn fresh(choice: Choice, cx: &mut Context) -> Self {
        let recent = cx.profile.records().recent_jams().to_vec();
        let request = match choice {
            Choice::Dealt(deal) => MakePuzzle::Fresh { deal, recent },
            Choice::Challenge => MakePuzzle::Link(Link::Challenge),
            Choice::Endless => MakePuzzle::Endless,
        };
        Self {
            choice: Some(choice),
            ..Self::of(&request, choice.mode(), cx)
        }
    }

    pub(super) fn linked(link: Link, on_budget: bool, cx: &mut Context) -> Self {
        let activity = names::activity(&link);
        let (mode, request) = match on_budget {
            true => (Mode::Challenge, MakePuzzle::Stage { link, stage: 0 }),
            false => (link.mode(), MakePuzzle::Link(link)),
        };
        Self {
            activity,
            ..Self::of(&request, mode, cx)
        }
    }

    pub(super) fn of(request: &MakePuzzle, mode: Mode, cx: &mut Context) -> Self {
        Self {
            wait: cx.outbox.wait_for(Lane::Deal, request),
            recalling: None,
            activity: text!("open-making"),
            mode,
            choice: None,
            arrival: Arrival::Sudden,
            purpose: Purpose::Play,
        }
    }

    pub(super) fn to(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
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
    ) -> Option<Result<AnyGame, Fault>> {
        if let Some((puzzle, job)) = &mut self.recalling {
            let win = job
                .answer(event)?
                .ok()
                .flatten()
                .filter(|it| it.puzzle.link == puzzle.link);
            let won = win.map(|it| Attempt::from_win(it, cx.profile.records()));
            return Some(Ok(AnyGame::Free(
                won.unwrap_or_else(|| Attempt::new(puzzle.clone())),
            )));
        }
        match self.wait.hear(event)? {
            News::Slow => cx.say(self.activity.clone().then(text!("open-cancels"))),
            News::Update(_) => {}
            News::Answer(Ok(puzzle)) if puzzle.start.is_won() => {
                return Some(Err(Fault::Invalid(text!("open-already-solved"))));
            }
            News::Answer(Ok(puzzle)) if self.is_won_daily(&puzzle.link, cx) => {
                let job = cx
                    .outbox
                    .call(Lane::History, &FindWin(puzzle.start.clone()));
                self.recalling = Some((puzzle, job));
            }
            News::Answer(answer) => return Some(answer.map(|it| AnyGame::new(it, self.mode))),
        }
        None
    }

    fn is_won_daily(&self, link: &Link, cx: &Context) -> bool {
        self.mode == link.mode() && cx.profile.is_solved_daily(link, cx.now.today())
    }

    pub(super) fn dock(&self) -> Option<Dock> {
        let cancel = Action::new(text!("button-cancel"), Control::Stop);
        Some(Dock::busy(self.activity.clone(), self.wait.progress()?).with(Some(cancel)))
    }
}
