//! The time between a cleared board and the next.

use sidle_protocol::commands::MakePuzzle;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Lane, Puzzle};
use sidle_words::{Text, text};

use crate::context::Context;
use crate::event::{Control, Event};
use crate::game::Run;
use crate::notices::Subject;
use crate::outbox::{News, Timer, Wait};
use crate::screens::Place;
use crate::view::{Action, Dock, Tone};

const REST_MS: u32 = 700;

pub(super) enum Interval {
    Resting(Timer),
    Dealing(Wait<MakePuzzle>),
    /// The deal failed or was cancelled, so the next waits to be asked for.
    Stalled,
}

impl Interval {
    pub(super) fn begin(cx: &mut Context) -> Self {
        Self::Resting(cx.outbox.timer(REST_MS))
    }

    pub(super) fn is_dealing(&self) -> bool {
        matches!(self, Self::Dealing(_))
    }

    /// `None` for an event that is not its own, and otherwise the next board, once it has come.
    pub(super) fn handle(
        &mut self,
        event: &Event,
        run: &Run,
        cx: &mut Context,
    ) -> Option<Option<Puzzle>> {
        match self {
            Self::Resting(rest) => {
                rest.rings(event).then_some(())?;
                let (link, stage) = (run.link().clone(), run.stage() as u32);
                *self = Self::Dealing(
                    cx.outbox
                        .wait_for(Lane::Deal, &MakePuzzle::Stage { link, stage }),
                );
            }
            Self::Dealing(_) if *event == Event::Control(Control::Stop) => {
                cx.say(text!("help-stopped"));
                *self = Self::Stalled;
            }
            Self::Dealing(wait) => match wait.hear(event)? {
                News::Slow => cx.say(text!("open-making").then(text!("open-cancels"))),
                News::Update(_) => {}
                News::Answer(answer) => {
                    *self = Self::Stalled;
                    return Some(cx.check(answer, Subject::Board));
                }
            },
            Self::Stalled => return None,
        }
        Some(None)
    }

    pub(super) fn dock(&self) -> Option<Dock> {
        let (dock, action) = match self {
            Self::Resting(_) => return None,
            Self::Dealing(wait) => (
                Dock::busy(text!("open-making"), wait.progress()?),
                Action::new(text!("button-cancel"), Control::Stop),
            ),
            Self::Stalled => (
                Dock::new(Tone::Plain, text!("open-no-puzzle"), Text::EMPTY),
                Action::new(text!("button-try-again"), Place::Game(Mode::Challenge)),
            ),
        };
        Some(dock.with(Some(action)))
    }
}
