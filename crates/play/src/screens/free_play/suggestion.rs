//! Where a win in free play points, beside another puzzle of its kind.

use sidle_protocol::rules::jam::Level;
use sidle_protocol::{Deal, Game, Link, TILE_SIZES};

use crate::choice::Choice;
use crate::context::Context;
use crate::event::Event;
use crate::game::Attempt;
use crate::view::Action;
use crate::words::button;

pub(super) fn after(won: &Attempt, cx: &Context) -> Option<Action> {
    let has_mastered = cx.profile.has_mastered(won.link());
    if let Some(harder) = harder(won.link()).filter(|_| has_mastered) {
        return Some(Action::new(button::try_harder(harder), Event::Deal(harder)));
    }
    let is_due = |game: &Game| !cx.profile.records().won_daily(*game, cx.now.today());
    let due = [won.game(), Game::Jam, Game::Tiles]
        .into_iter()
        .find(is_due)?;
    Some(Action::new(button::daily(due), Event::Daily(due)))
}

fn harder(link: &Link) -> Option<Choice> {
    match *link {
        Link::Dealt(Deal::Tiles(kind), _) if kind.is_usual() => {
            let size = kind.nearest_usual_side();
            (usize::from(size) < *TILE_SIZES.end()).then_some(Choice::Tiles { size: size + 1 })
        }
        Link::Dealt(Deal::Tiles(kind), _) => {
            let moves = kind.moves()?;
            let mut shuffles = kind.shuffles().into_iter();
            shuffles
                .find(|it| it.moves().is_none_or(|it| it > moves))
                .map(Choice::tiles)
        }
        Link::Dealt(Deal::Jam { size, level }, _) => {
            let level = Level::ALL
                .into_iter()
                .skip_while(|&it| it != level)
                .nth(1)?;
            Some(Choice::Jam { size, level })
        }
        _ => None,
    }
}
