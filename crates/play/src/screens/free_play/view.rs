//! What free play and a level show.

use sidle_protocol::journey;
use sidle_protocol::rules::Position;
use sidle_protocol::saved::{BestKind, TilePicture};
use sidle_words::{Text, text};

use super::tiles::counter::Counter;
use super::tiles::session::SessionView;
use super::tiles::{panel, pause, session};
use super::{FreePlay, FreePlayEvent, level};
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::event::Control;
use crate::game::{Attempt, Terms};
use crate::profile::Profile;
use crate::seam::Seam;
use crate::view::{Action, Dial, Dock, GameView, GhostView, Scene, Stat};
use crate::words::{names, result};

#[derive(Clone, Debug, PartialEq)]
pub struct FreePlayView {
    pub game: GameView,
    /// For a level, the scene of its chapter.
    pub scenery: Option<&'static str>,
    pub session: Option<SessionView>,
    /// What the pieces carry.
    pub picture: Option<TilePicture>,
    /// While the clock is paused, this takes the board's place.
    pub resume: Option<Action>,
    pub ghost: Option<GhostView>,
}

impl FreePlay {
    pub(super) fn draw(&self, cx: &Context) -> FreePlayView {
        let (attempt, terms, profile) = (self.attempt(), self.terms(cx), &cx.profile);
        let (scene, is_paused) = (self.scene(terms, cx), attempt.marks.paused);
        let resume = || Action::new(text!("pause-resume"), FreePlayEvent::PauseClock).primary();
        let session = session::view(attempt, terms.metric, profile);
        let chapter = self
            .level
            .and_then(|it| journey::chapter_of(it.game, it.number));
        let scene = if is_paused {
            pause::cover(scene)
        } else {
            scene
        };
        FreePlayView {
            game: GameView::new(attempt, self.stats(terms, cx), scene),
            scenery: chapter.map(|it| it.1.name),
            session: session.filter(|_| !self.live.is_playing_back()),
            picture: profile
                .settings
                .picture
                .filter(|_| attempt.position().layout().carries_picture() && !is_paused),
            resume: is_paused.then(resume),
            ghost: self
                .ghost
                .as_ref()
                .filter(|_| !attempt.is_won())
                .map(|it| it.view(attempt.clock)),
        }
    }

    fn stats(&self, terms: Terms, cx: &Context) -> Vec<Stat> {
        let (attempt, profile) = (self.attempt(), &cx.profile);
        if self.duel.is_some() {
            return Vec::new();
        }
        if let Some(stats) = self.rated_stats(cx) {
            return stats;
        }
        let is_hidden = profile.settings.hide_count && !attempt.is_won();
        let count = Stat::new(
            text!("figure-moves"),
            Some(attempt.counts().get(terms.metric)),
        );
        let other = profile
            .settings
            .both_counts
            .then(|| Stat::other_count(attempt.counts(), terms.metric));
        let mut stats = Vec::from_iter(
            [count]
                .into_iter()
                .chain(other)
                .map(|it| it.hidden_if(is_hidden)),
        );
        match (self.level, attempt.position()) {
            _ if attempt.is_won() => stats.extend(self.win_stats(cx)),
            (Some(level), _) => stats.extend(level::stats(level, profile)),
            (None, Position::Tiles(board)) => stats = panel::stats(attempt, board, terms, profile),
            (None, Position::Jam(_)) => {
                stats.push(Stat::new(text!("figure-fewest"), attempt.puzzle().fewest))
            }
        }
        let is_raced = self.ghost.is_some() || attempt.marks.is_rematch;
        if is_raced && stats.iter().all(|it| it.label != text!("figure-time")) {
            stats.push(
                Stat::clock(text!("figure-time"), attempt.clock, Dial::Seconds)
                    .hidden_if(profile.settings.hide_clock),
            );
        }
        stats.extend(self.counter.as_ref().map(Counter::stat));
        stats
    }

    fn scene(&self, terms: Terms, cx: &Context) -> Scene {
        let (attempt, live) = (self.attempt(), &self.live);
        let looks = match attempt.position().layout().carries_picture() {
            true => Action::new(text!("button-tile-picture"), Dialog::Picture),
            false => Action::new(text!("button-car-look"), Dialog::Looks),
        };
        if attempt.is_won() {
            let toolbar = self.win_toolbar(cx);
            let mut more = vec![self.onward(), live.restart_button(cx), looks];
            if self.duel.is_some() {
                more.insert(1, Action::new(text!("button-review"), Control::Review));
            }
            more.retain(|it| toolbar.iter().all(|shown| shown.event != it.event));
            let scene = live.scene(terms, self.win_message(cx), toolbar, cx);
            return Scene {
                more,
                card: Some(self.card(cx)),
                goal: None,
                ..scene
            };
        }
        let note = self
            .race_note(cx)
            .or(self.rated_note())
            .unwrap_or_else(|| match self.level {
                Some(level) => level::note(level, attempt, terms, &cx.profile),
                None => Dock::quiet(result::note(attempt, terms, &cx.profile)),
            });
        let mut scene = live.scene(
            terms,
            note,
            live.toolbar(terms, text!("button-hint"), cx),
            cx,
        );
        // It asks first even where there is one method, since a slip would spoil the puzzle.
        let solve =
            Action::new(text!("button-solve"), Dialog::Method).when(live.is_live(terms, cx));
        scene.more = vec![self.onward(), solve, looks];
        scene.more.extend(self.watch_button());
        scene.more.extend(self.level.and_then(level::lesson));
        if let (Some(tutor), Some(board)) = (&self.tutor, &mut scene.board) {
            scene.goal = attempt.position().layout().finished_view(terms.star_colour);
            if !live.is_hinting() && !live.is_playing_back() {
                tutor.draw(attempt.position(), board);
            }
        }
        scene
    }
}

/// A race has its bests among its figures. Elsewhere a best is of another puzzle, so it stands apart.
pub(super) fn best(attempt: &Attempt, profile: &Profile) -> Option<Text> {
    let deal = (attempt.link().deal()).filter(|_| !attempt.position().layout().is_race())?;
    let best = profile.best(BestKind::Moves(deal, deal.game().usual_metric()))?;
    let (kind, moves, fewest) = (names::kind(attempt.link()), best.value, best.fewest);
    Some(text!("best-of-kind", kind, moves, fewest))
}
