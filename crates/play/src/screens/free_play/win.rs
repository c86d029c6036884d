//! A win's card: its stars, its figures, what was new, and where it leads.

use sidle_protocol::saved::LevelResult;
use sidle_words::{Text, text};

use super::{FreePlay, level, suggestion};
use crate::app::Share;
use crate::context::Context;
use crate::event::Control;
use crate::game::Score;
use crate::rivals::Duel;
use crate::screens::Place;
use crate::seam::Seam;
use crate::view::{Action, Card, Dock, Stat, Tone, Week};
use crate::words::{result, time};

impl FreePlay {
    /// Nobody comes near the fewest where a method is needed, so only a level has stars there.
    pub(super) fn stars(&self, cx: &Context) -> Option<u8> {
        let (attempt, Score { moves, fewest, .. }) = (self.attempt(), self.score(cx));
        let fewest = fewest.filter(|_| !attempt.position().layout().needs_method());
        // A verdict or a rating takes their place.
        let is_judged = self.duel.is_some() || attempt.marks.rated.is_some();
        let par = self
            .level
            .map(|level| level.par)
            .or(fewest)
            .filter(|_| !is_judged)?;
        Some(LevelResult::stars_for(
            (!attempt.marks.assisted).then_some(moves),
            par,
        ))
    }

    pub(super) fn card(&self, cx: &Context) -> Card {
        let (
            attempt,
            Score {
                moves,
                fewest,
                time_ms,
                ..
            },
        ) = (self.attempt(), self.score(cx));
        let (stars, time) = (self.stars(cx), time::precise(time_ms));
        let figures = match (self.level, fewest) {
            (Some(level), _) => text!("standing-moves", moves).then(level::par(level)),
            (None, Some(fewest)) if fewest == moves => text!("win-fewest", moves, time),
            (None, _) => text!("win-moves", moves, time)
                .then_if(fewest.is_some(), text!("standing-fewest", fewest)),
        };
        let streak = cx.profile.streak_of(attempt);
        let day = attempt.marks.daily.filter(|_| streak > 0);
        let earned = stars
            .map(|stars| text!("level-stars", stars))
            .unwrap_or_default();
        let own = || Card {
            stars,
            summary: earned.then(figures).then(self.spoken_change(cx)),
            squares: self
                .squares
                .as_ref()
                .map(|it| it.row.clone())
                .unwrap_or_default(),
            ..Card::default()
        };
        Card {
            week: day.map(|day| Week::until(day, attempt.game(), streak, &cx.profile)),
            prize: attempt.marks.feat.chapter.map(|(_, prize)| prize),
            ..self
                .duel
                .as_ref()
                .map_or_else(own, |it| it.card(&cx.profile))
        }
    }

    /// What follows the count.
    pub(super) fn win_stats(&self, cx: &Context) -> Vec<Stat> {
        if let Some(level) = self.level {
            return vec![level::par_stat(level)];
        }
        let Score {
            fewest, time_ms, ..
        } = self.score(cx);
        let fewest = fewest.map(|_| Stat::new(text!("figure-fewest"), fewest));
        let time = Stat::new(text!("figure-time"), Some(time::precise(time_ms)));
        fewest.into_iter().chain([time]).collect()
    }

    pub(super) fn win_message(&self, cx: &Context) -> Dock {
        let (attempt, score) = (self.attempt(), self.score(cx));
        let fewest = self
            .level
            .filter(|it| it.is_par_fewest)
            .map(|it| it.par)
            .or(score.fewest);
        let title = match fewest == Some(score.moves) && !attempt.marks.assisted {
            true => text!("win-perfect"),
            false => text!("win-solved"),
        };
        let terms = self.terms(cx).unless_unsaved(cx.profile.is_unsaved);
        let (news, action) = match self.level {
            Some(level) => level::news(level, attempt),
            None if attempt.marks.rated.is_some() => (self.rated_loss().unwrap_or_default(), None),
            None => (
                result::bests(attempt, terms, cx.profile.settings.both_counts),
                suggestion::harder(attempt, cx),
            ),
        };
        if let Some(duel) = &self.duel {
            let verdict = duel.message(&cx.profile);
            let text = verdict
                .text
                .then_if(attempt.marks.feat.chapter.is_some(), news);
            return Dock { text, ..verdict };
        }
        Dock::new(Tone::Good, title, news).with(action)
    }

    /// The main button comes first.
    pub(super) fn win_toolbar(&self, cx: &Context) -> Vec<Action> {
        let attempt = self.attempt();
        if let Some(duel) = &self.duel {
            return duel.actions();
        }
        let share = Action::new(text!("button-share"), Share::Send);
        let (main, other) = match self.level {
            Some(_) if self.stars(cx) < Some(3) => (self.onward(), self.live.restart_button(cx)),
            None if attempt.link().daily_on().is_some() => {
                let home = Action::new(text!("page-home"), Place::HOME);
                (share, suggestion::daily(attempt, cx).unwrap_or(home))
            }
            _ if attempt.marks.is_rematch => {
                (Action::new(text!("duel-send"), Share::Send), self.onward())
            }
            _ => (self.onward(), share),
        };
        vec![
            main.primary(),
            Action::new(text!("button-review"), Control::Review),
            other,
        ]
    }

    pub(super) fn spoken_win(&self, cx: &Context) -> Text {
        let (card, message) = (self.card(cx), self.win_message(cx));
        let is_due_back = self.duel.as_ref().is_some_and(Duel::is_due_back);
        let streak = card.week.map(|week| week.label).unwrap_or_default();
        let has_next = self.level.and_then(|it| it.next()).is_some();
        Text::from_iter([message.title, card.summary, message.text, streak])
            .then_if(is_due_back, text!("duel-keys"))
            .then_if(has_next && !is_due_back, text!("level-onward"))
    }
}
