//! Taking in a save that another page has changed, while this page stays where it is.

use serde_json::json;
use sidle_protocol::Link;
use sidle_protocol::saved::State;

use super::contents::Profile;
use super::games::Found;
use crate::event::Now;

/// Says whether what is on screen was changed too.
pub(crate) fn adopt(profile: &mut Profile, state: State) -> bool {
    let own = std::mem::replace(profile, Profile::from_state(state));
    profile.is_unsaved = own.is_unsaved;
    let is_game_changed = profile.games.stay_on(&own.games);
    profile.choose_as_shown();
    profile.open_lesson.clone_from(&own.open_lesson);
    profile.drafts.editor.is_open = own.drafts.editor.is_open;
    if let Some(drill) = &mut profile.drill {
        drill.is_open = own.is_drill_open();
    }
    if own.drafts.editor.is_open {
        own.drafts.editor != profile.drafts.editor
    } else if own.is_drill_open() {
        own.drill != profile.drill
    } else if let Some(name) = own.open_lesson() {
        (profile.place_in(name)).is_some_and(|place| Some(place) != own.place_in(name))
    } else {
        is_game_changed
    }
}

/// Names the game on screen, and the way to deal it again while it has no move to be kept for.
pub(crate) fn bookmark(profile: &Profile) -> String {
    let is_aside =
        profile.open_lesson.is_some() || profile.is_drill_open() || profile.drafts.editor.is_open;
    let game = profile.games.of(profile.games.mode).filter(|_| !is_aside);
    json!(game.map(|game| {
        let link = (game.work() == (0, 0)).then(|| game.attempt().link());
        (game.id().attempt, link)
    }))
    .to_string()
}

/// Puts a reloaded tab's own game back on screen, or gives the link that does.
pub(crate) fn return_to(profile: &mut Profile, bookmark: &str, now: Now) -> Option<Link> {
    let (attempt, link) = serde_json::from_str(bookmark).ok()?;
    let mode = match profile.games.locate(attempt) {
        None => return link,
        Some(Found::Current(mode)) => mode,
        Some(found @ Found::Shelved(_)) => {
            let game = profile.games.take(found)?;
            let mode = game.mode();
            profile.games.begin(game, now);
            mode
        }
    };
    profile.drafts.editor.is_open = false;
    profile.show(mode);
    None
}
