//! Proving the fewest possible on a tile board that is won.

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::Counts;
use sidle_protocol::{Lane, Method};
use sidle_words::text;

use super::FreePlay;
use crate::context::Context;
use crate::effect::Sound;
use crate::event::Event;
use crate::game::Score;
use crate::seam::Seam;

impl FreePlay {
    pub(super) fn note_if_perfect(&self, cx: &mut Context) {
        let (score, attempt) = (self.score(cx), self.attempt());
        if score.fewest == Some(score.moves)
            && !attempt.marks.assisted
            && attempt.link().seed().is_some()
        {
            cx.profile.note_perfect(attempt.link());
        }
    }

    /// Where a proof is within reach, the win message is to give the fewest possible.
    pub(super) fn seek_proof(&mut self, cx: &mut Context) {
        let Score { metric, fewest, .. } = self.score(cx);
        let start = &self.attempt().puzzle().start;
        if self.attempt().is_won()
            && start.layout().is_provable(metric)
            && fewest.is_none()
            && self.level.is_none()
            && self.duel.is_none()
            && self.proof.as_ref().is_none_or(|proof| proof.0 != metric)
        {
            let (position, method) = (start.clone(), Method::Best);
            let request = FindRoute {
                position,
                method,
                metric,
            };
            self.proof = Some((metric, cx.outbox.call(Lane::Fewest, &request)));
        }
    }

    pub(super) fn hear_proof(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        let (metric, job) = self.proof.as_mut()?;
        let route = job.answer(event)?.ok().filter(|route| route.shortest)?;
        let fewest = Counts::of(&route.moves()).get(*metric);
        self.live.marks_mut().proven.push((*metric, fewest));
        self.note_if_perfect(cx);
        cx.say(text!("standing-fewest", fewest));
        if let Some(stars) = self.stars(cx) {
            cx.sound(Sound::Stars(stars));
            cx.say(text!("level-stars", stars));
        }
        Some(())
    }
}
