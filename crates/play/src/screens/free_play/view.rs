//! What free play and a level show.

use sidle_protocol::Game;
use sidle_protocol::rules::Position;
use sidle_protocol::saved::{BestKind, TilePicture};
use sidle_words::{Text, text};

use super::tiles::counter::Counter;
use super::tiles::session::SessionView;
use super::tiles::{panel, pause, session};
use super::{FreePlay, FreePlayEvent, level, suggestion};
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::event::Control;
use crate::game::{Attempt, JourneyLevel, Terms};
use crate::profile::Profile;
use crate::screens::screen::Screen;
use crate::seam::Seam;
use crate::view::{Action, Dock, GameView, Scene, Stat, Tone};
use crate::words::{names, result, time};

#[derive(Clone, Debug, PartialEq)]
pub struct FreePlayView {
    pub game: GameView,
    /// The journey that the level on screen is of, and the stars that its win earned.
    pub journey: Option<Game>,
    pub stars: Option<u8>,
    pub session: Option<SessionView>,
    /// What the pieces carry.
    pub picture: Option<TilePicture>,
    /// While the clock is paused, this takes the board's place.
    pub resume: Option<Action>,
}

impl FreePlay {
    pub(super) fn draw(&self, cx: &Context) -> FreePlayView {
        let (attempt, terms, profile) = (self.attempt(), self.terms(cx), &cx.profile);
        let mut stats = match (self.level, attempt.position()) {
            (Some(level), _) => level::stats(level, attempt, profile),
            (None, Position::Tiles(board)) => panel::stats(attempt, board, terms, profile),
            (None, Position::Jam(_)) => vec![
                level::moves(attempt, profile),
                Stat::new(text!("figure-fewest"), attempt.puzzle().fewest),
            ],
        };
        stats.extend(self.counter.as_ref().map(Counter::stat));
        let (scene, is_paused) = (self.scene(terms, cx), attempt.marks.paused);
        let scene = if is_paused {
            pause::cover(scene)
        } else {
            scene
        };
        let resume = || Action::new(text!("pause-resume"), FreePlayEvent::PauseClock).primary();
        let session = session::view(attempt, terms.metric, profile);
        FreePlayView {
            game: GameView {
                kind: names::kind(attempt.link()),
                subtitle: names::subtitle(attempt),
                picker: self.picker(cx),
                stats,
                scene,
            },
            journey: self.level.map(|level| level.game),
            stars: self.level.and_then(|it| Some(it.result(attempt)?.stars)),
            session: session.filter(|_| !self.live.is_playing_back()),
            picture: profile.settings.picture.filter(|_| self.carries_picture()),
            resume: is_paused.then(resume),
        }
    }

    fn scene(&self, terms: Terms, cx: &Context) -> Scene {
        let attempt = self.attempt();
        if !attempt.is_won() {
            let note = match self.level {
                Some(level) => level::note(level, attempt, terms, &cx.profile),
                None => Dock::quiet(result::note(attempt, terms)),
            };
            let toolbar = self.live.toolbar(terms, self.onward(), cx);
            return self.live.scene(terms, note, toolbar, cx);
        }
        let toolbar = vec![
            Action::new(text!("button-review"), Control::Review),
            Action::new(text!("button-share"), Dialog::Share),
            Action::new(text!("button-restart"), Control::Restart).when(self.live.can_restart(cx)),
            self.onward().primary(),
        ];
        let is_led_on = self.level.and_then(JourneyLevel::next).is_some();
        let suggestion = suggestion::after(attempt, cx).filter(|_| !is_led_on);
        (self.live).scene(terms, self.win_message(cx).with(suggestion), toolbar, cx)
    }

    pub(super) fn win_message(&self, cx: &Context) -> Dock {
        let (attempt, score) = (self.attempt(), self.score(cx));
        let (moves, fewest, time) = (score.moves, score.fewest, time::precise(score.time_ms));
        if let Some(level) = self.level
            && let Some(result) = level.result(attempt)
        {
            return level::win(level, moves, result);
        }
        let figures = match fewest {
            Some(fewest) if fewest == moves => text!("win-fewest", moves, time),
            Some(fewest) => text!("win-moves", moves, time).then(text!("standing-fewest", fewest)),
            None => text!("win-moves", moves, time),
        };
        let terms = self.terms(cx).unless_unsaved(cx.profile.is_unsaved);
        let text = figures.then(result::bests(
            attempt,
            terms,
            cx.profile.settings.both_counts,
        ));
        let title = match fewest == Some(moves) && !attempt.marks.assisted {
            true => text!("win-perfect"),
            false => text!("win-solved"),
        };
        let days = cx.profile.streak_of(attempt);
        Dock::new(
            Tone::Good,
            title,
            text.then_if(days > 0, text!("win-streak", days)),
        )
    }
}

/// A race has its bests among its figures. Elsewhere a best is of another puzzle, so it stands apart.
pub(super) fn best(attempt: &Attempt, profile: &Profile) -> Option<Text> {
    let deal = (attempt.link().deal()).filter(|_| !attempt.position().layout().is_race())?;
    let best = profile.best(BestKind::Moves(deal, deal.game().usual_metric()))?;
    let (kind, moves, fewest) = (names::kind(attempt.link()), best.value, best.fewest);
    Some(text!("best-of-kind", kind, moves, fewest))
}
