//! Where a win in free play points, beside another puzzle of its kind.

use sidle_protocol::Game;
use sidle_words::text;

use crate::choice::Choice;
use crate::context::Context;
use crate::event::Pick;
use crate::game::Attempt;
use crate::seam;
use crate::view::Action;

pub(super) fn after(won: &Attempt, cx: &Context) -> Option<Action> {
    let mastered = (won.link().deal()).filter(|_| cx.profile.has_mastered(won.link()));
    if let Some(harder) = mastered
        .and_then(|it| seam::dealt(it).harder())
        .map(Choice::Dealt)
    {
        let label = text!("button-try-harder", kind = harder.name());
        return Some(Action::new(label, Pick::Deal(harder)));
    }
    let is_due = |game: &Game| !cx.profile.records().won_daily(*game, cx.now.today());
    let game = [won.game()]
        .into_iter()
        .chain(seam::FEATURED)
        .find(is_due)?;
    Some(Action::new(text!("button-daily", game), Pick::Daily(game)))
}
