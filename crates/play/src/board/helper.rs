//! The help that a board is getting. Dropping it ends its searches and timers.

use std::mem::take;

use sidle_protocol::Method;
use sidle_protocol::rules::{Move, Position};
use sidle_words::text;

use super::event::BoardEvent;
use super::hint::Hint;
use super::playback::Playback;
use super::search::{Finding, Search};
use crate::context::Context;
use crate::event::{Control, Event};
use crate::game::{Guide, Help, Quality, Terms};
use crate::seam::Seam;
use crate::view::{Action, Dock};

/// Every guide starts at the present position.
pub(super) enum Helper {
    /// With the route that is kept for the next hint.
    Idle(Option<Guide>),
    Asking(Wish, Search, Option<Guide>),
    Hinting(Hint),
    PlayingBack(Playback),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Hint,
    Playback,
}

impl Default for Helper {
    fn default() -> Self {
        Self::Idle(None)
    }
}

impl Helper {
    pub(super) fn guide(&self) -> Option<&Guide> {
        match self {
            Self::Idle(guide) | Self::Asking(.., guide) => guide.as_ref(),
            Self::Hinting(hint) => Some(hint.guide()),
            Self::PlayingBack(playback) => Some(&playback.guide),
        }
    }

    /// Whether the player can see any of the answer. A route's length is some, even unplayed.
    pub(super) fn is_helping(&self) -> bool {
        matches!(self, Self::Hinting(_) | Self::PlayingBack(_))
    }

    /// Whether there is anything for Stop to end.
    pub(super) fn is_working(&self) -> bool {
        match self {
            Self::Idle(_) => false,
            Self::Hinting(hint) => hint.is_searching(),
            Self::Asking(..) | Self::PlayingBack(_) => true,
        }
    }

    pub(super) fn is_seeking_best(&self) -> bool {
        match self {
            Self::Asking(_, search, _) => search.method == Method::Best,
            Self::Hinting(hint) => hint.is_searching(),
            Self::Idle(_) | Self::PlayingBack(_) => false,
        }
    }

    /// Takes a best route that was found elsewhere, unless it keeps a settled or another method's.
    pub(super) fn offer(&mut self, found: &Guide) {
        if let Self::Idle(kept) = self
            && found.is_settled()
            && kept
                .as_ref()
                .is_none_or(|it| it.method == Method::Best && !it.is_settled())
        {
            Guide::keep_better(kept, found.clone());
        }
    }

    pub(super) fn is_slow(&self) -> bool {
        match self {
            Self::Asking(_, search, _) => search.progress().is_some(),
            Self::Hinting(hint) => hint.is_searching(),
            Self::Idle(_) | Self::PlayingBack(_) => false,
        }
    }

    /// `None` for an event that is not its own.
    pub(super) fn handle(
        &mut self,
        event: &Event,
        position: &Position,
        terms: Terms,
        cx: &mut Context,
    ) -> Option<()> {
        let layout = position.layout();
        let hint_method = match terms.help {
            Help::Stage(method, _) => method,
            _ if terms.is_short => Method::Best,
            _ => layout.hint_method(cx.profile.settings.hint_method),
        };
        match (event, &mut *self, terms.help) {
            (_, _, Help::None) => return None,
            (Event::Control(Control::Hint), _, Help::Model) => {
                *self = Self::Hinting(Hint::new(take(self).into_guide()?, None, true));
            }
            (Event::Control(Control::Hint), Self::Hinting(hint), _)
                if hint.guide().method == hint_method =>
            {
                hint.go_on();
            }
            (Event::Control(Control::Hint), ..) => {
                self.ask(Wish::Hint, hint_method, position, terms, cx)
            }
            (Event::Control(Control::Why), Self::Hinting(hint), Help::Solver | Help::Stage(..)) => {
                hint.explain(position)
            }
            (&Event::Board(BoardEvent::SolveWith(method)), _, Help::Solver) => {
                let method = Some(method).filter(|it| layout.methods().contains(it));
                self.ask(
                    Wish::Playback,
                    method.unwrap_or(Method::Best),
                    position,
                    terms,
                    cx,
                );
            }
            (Event::Board(BoardEvent::PlaySoFar), Self::Asking(.., Some(guide)), _)
                if is_quick(guide) =>
            {
                self.grant(Wish::Playback, position, terms, cx);
            }
            (Event::Escape, Self::Hinting(_), _) => {
                self.rest();
                cx.say(text!("help-hint-hidden"));
            }
            (_, Self::Hinting(hint), _) => return hint.hear(event, cx),
            (_, Self::Asking(..), _) => self.hear(event, position, terms, cx)?,
            _ => return None,
        }
        if let Self::Hinting(hint) = self {
            cx.say(hint.speech(position, terms.help));
        }
        Some(())
    }

    /// Ends a search or a playback. A hint that is shown stays.
    pub(super) fn stop(&mut self) {
        match self {
            Self::Hinting(hint) => hint.stop_searching(),
            _ => self.rest(),
        }
    }

    /// The player's own hand ends a playback.
    pub(super) fn yield_board(&mut self, cx: &mut Context) {
        if let Self::PlayingBack(_) = self {
            cx.say(text!("help-stopped"));
            self.rest();
        }
    }

    /// The player has moved, so whatever was on its way would be for the wrong position.
    pub(super) fn follow(&mut self, played: Move) {
        *self = match take(self) {
            Self::Hinting(hint) => match hint.follow(played) {
                Ok(hint) => Self::Hinting(hint),
                Err(guide) => Self::Idle(Some(guide)),
            },
            other => {
                let mut guide = other.into_guide();
                if let Some(guide) = &mut guide {
                    guide.follow(played);
                }
                Self::Idle(guide)
            }
        };
    }

    pub(super) fn settle(&mut self, terms: Terms, cx: &Context) {
        let metric = match &*self {
            Self::Asking(_, search, _) => Some(search.metric),
            other => other.guide().map(|guide| guide.metric),
        };
        match self {
            _ if metric.is_some_and(|metric| metric != terms.metric) => *self = Self::default(),
            Self::PlayingBack(playback) if !cx.attention.is_on_board() => playback.pacer.pause(),
            Self::Asking(..) | Self::Hinting(_) if cx.attention.is_dealing => self.stop(),
            _ => {}
        }
    }

    pub(super) fn dock(&self, position: &Position, help: Help) -> Option<Dock> {
        match self {
            Self::Idle(_) => None,
            Self::Hinting(hint) => Some(hint.dock(position, help)),
            Self::PlayingBack(playback) => Some(playback.dock()),
            Self::Asking(wish, search, guide) => {
                let so_far = guide
                    .iter()
                    .find(|it| *wish == Wish::Playback && is_quick(it));
                let play = |it: &Guide| {
                    Action::new(
                        text!("button-play-so-far", moves = it.length()),
                        BoardEvent::PlaySoFar,
                    )
                };
                Some(Dock::busy(text!("help-searching"), search.progress()?).with(so_far.map(play)))
            }
        }
    }

    /// Grants the wish from the route that is kept, or searches for one.
    fn ask(&mut self, wish: Wish, method: Method, from: &Position, terms: Terms, cx: &mut Context) {
        if matches!(self, Self::Asking(asked, search, _) if (*asked, search.method) == (wish, method))
        {
            return cx.say(text!("help-still-searching"));
        }
        self.yield_board(cx);
        // Hints go as the lessons do, while the solver shows its method at its best.
        let is_taught = wish == Wish::Hint && method != Method::Best;
        let fits = |it: &Guide| it.is_for(method, terms.metric) && it.aim().is_some() == is_taught;
        let kept = take(self).into_guide().filter(fits);
        if kept.as_ref().is_some_and(Guide::is_settled) {
            *self = Self::Idle(kept);
            self.grant(wish, from, terms, cx);
        } else {
            *self = Self::Asking(
                wish,
                Search::start(from, method, is_taught, terms, cx),
                kept,
            );
        }
    }

    fn hear(
        &mut self,
        event: &Event,
        position: &Position,
        terms: Terms,
        cx: &mut Context,
    ) -> Option<()> {
        let Self::Asking(wish, search, kept) = self else {
            return None;
        };
        let (wish, finding) = (*wish, search.hear(event, kept, cx)?);
        let can_hint_now =
            wish == Wish::Hint && search.progress().is_some() && kept.iter().any(is_quick);
        match finding {
            Finding::Failed => self.rest(),
            Finding::Final => {
                self.rest();
                self.grant(wish, position, terms, cx);
            }
            _ if can_hint_now => self.grant(wish, position, terms, cx),
            Finding::Slow => cx.say(text!("help-still-searching")),
            Finding::Progress => {}
        }
        Some(())
    }

    fn grant(&mut self, wish: Wish, position: &Position, terms: Terms, cx: &mut Context) {
        let (search, guide) = match take(self) {
            Self::Asking(_, search, guide) => (Some(search), guide),
            other => (None, other.into_guide()),
        };
        let Some(guide) = guide else { return };
        *self = match wish {
            Wish::Hint => {
                let is_gentle = cx.profile.settings.gentle_hints && terms != Terms::GUIDED;
                Self::Hinting(Hint::new(guide, search, !is_gentle))
            }
            Wish::Playback => Self::PlayingBack(Playback::start(guide, position, cx)),
        };
    }

    fn rest(&mut self) {
        *self = Self::Idle(take(self).into_guide());
    }

    fn into_guide(self) -> Option<Guide> {
        match self {
            Self::Idle(guide) | Self::Asking(.., guide) => guide,
            Self::Hinting(hint) => Some(hint.into_guide()),
            Self::PlayingBack(playback) => Some(playback.guide),
        }
    }
}

fn is_quick(guide: &Guide) -> bool {
    guide.quality == Quality::Quick
}
