//! The running score against each rival.

use sidle_protocol::race::{SenderId, Verdict};
use sidle_words::{Text, text};

use crate::event::Pick;
use crate::profile::Profile;
use crate::view::GameRow;

pub(super) fn against(rival: Option<SenderId>, profile: &Profile) -> Text {
    let (mut won, mut lost) = (0_u32, 0_u32);
    for played in profile
        .contests()
        .matches()
        .iter()
        .filter(|it| it.theirs.sender == rival)
    {
        match played.verdict() {
            Verdict::Won(_) => won += 1,
            Verdict::Lost(_) => lost += 1,
            Verdict::Drawn => {}
        }
    }
    let lead = match won.cmp(&lost) {
        std::cmp::Ordering::Greater => "own",
        std::cmp::Ordering::Less => "theirs",
        std::cmp::Ordering::Equal => "level",
    };
    text!("duel-score", lead, won, lost)
}

/// The latest first. Each opens its last match, and goes by the last name that it gave.
pub(crate) fn rivals(profile: &Profile) -> Vec<GameRow> {
    let mut met: Vec<(Option<SenderId>, Text, usize)> = Vec::new();
    for (latest, played) in profile.contests().matches().iter().enumerate() {
        let (rival, number) = (played.theirs.sender, met.len() + 1);
        let known = met
            .iter()
            .position(|it| it.0 == rival)
            .map(|it| met.remove(it).1);
        let name = played.theirs.name.shown().or(known);
        met.push((
            rival,
            name.unwrap_or(text!("rival-numbered", number)),
            latest,
        ));
    }
    let row =
        |(rival, name, latest)| GameRow::new(name, against(rival, profile), Pick::Match(latest));
    met.into_iter().rev().map(row).collect()
}
