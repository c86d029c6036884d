//! Where a win in free play points, beside another puzzle of its kind.

use sidle_protocol::Game;
use sidle_words::text;

use crate::choice::Choice;
use crate::context::Context;
use crate::event::Pick;
use crate::game::Attempt;
use crate::seam;
use crate::view::Action;

pub(super) fn harder(won: &Attempt, cx: &Context) -> Option<Action> {
    let is_due = cx.profile.has_mastered(won.link()) && !cx.profile.settings.speed_mode;
    let mastered = won.link().deal().filter(|_| is_due);
    let harder = Choice::Dealt(seam::dealt(mastered?).harder()?);
    let label = text!("button-try-harder", kind = harder.name());
    Some(Action::new(label, Pick::Deal(harder)))
}

/// One of today's that is still to be won.
pub(super) fn daily(won: &Attempt, cx: &Context) -> Option<Action> {
    let is_due = |game: &Game| !cx.profile.records().won_daily(*game, cx.now.today());
    let game = [won.game()]
        .into_iter()
        .chain(seam::FEATURED)
        .find(is_due)?;
    Some(Action::new(text!("button-daily", game), Pick::Daily(game)))
}
