//! Me: stars, history, prizes and settings.

use sidle_protocol::saved::MOST_STARS;
use sidle_protocol::{Game, journey};
use sidle_words::{Text, text};

use super::play::{self, JourneyCard};
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::seam;
use crate::view::{Action, Week};

#[derive(Clone, Debug, PartialEq)]
pub struct MePage {
    /// Each tells of its stars.
    pub journeys: Vec<JourneyCard>,
    /// Each daily's name and streak.
    pub streaks: Vec<(Text, Week)>,
    /// Once a jam has been rated.
    pub rating: Option<RatingChart>,
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RatingChart {
    /// At the start, and after each puzzle.
    pub points: Vec<i32>,
    pub caption: Text,
}

fn rating(cx: &Context) -> Option<RatingChart> {
    let points = Vec::from_iter(cx.profile.contests().ladder.points());
    let (puzzles, &highest) = (points.len() - 1, points[1..].iter().max()?);
    Some(RatingChart {
        caption: text!("rated-chart", puzzles, highest),
        points,
    })
}

pub(super) fn page(cx: &Context) -> MePage {
    let journey = |game: Game| {
        let mut card = play::journey(game, cx);
        let stars = cx.profile.stars(game, 1..=journey::last_level(game));
        card.row.text = text!(
            "journey-tally",
            stars,
            most = card.levels * usize::from(MOST_STARS)
        );
        card
    };
    let streak = |game: Game| {
        let (profile, today) = (&cx.profile, cx.now.today());
        (
            text!("button-daily", game),
            Week::until(today, game, profile.streak(game, today), profile),
        )
    };
    let has_unfinished = cx.profile.games.waiting(true).next().is_some();
    MePage {
        journeys: seam::FEATURED.map(journey).into(),
        streaks: seam::FEATURED.map(streak).into(),
        rating: rating(cx),
        actions: vec![
            Action::new(text!("rivals-title"), Dialog::Rivals),
            Action::new(text!("button-history"), Dialog::History),
            Action::new(text!("button-unfinished"), Dialog::Unfinished).when(has_unfinished),
            Action::new(text!("button-calendar"), Dialog::Daily),
            Action::new(text!("button-car-look"), Dialog::Looks),
            Action::new(text!("button-tile-picture"), Dialog::Picture),
            Action::new(text!("button-settings"), Dialog::Settings),
        ],
    }
}
