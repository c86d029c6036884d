//! Taking in a save that another page has changed, while this page stays where it is.

use serde::{Deserialize, Serialize};
use sidle_protocol::Link;
use sidle_protocol::saved::{KeptDrill, OpenDraft, State};

use super::contents::Profile;
use crate::now::Now;
use crate::outbox::read_json;

/// What one tab has on screen.
#[derive(Serialize, Deserialize)]
enum Bookmark {
    /// By its attempt, with the way to deal it again while it has no move to be kept for.
    Game(u64, Option<Link>),
    Lesson(String),
    /// The save has room for one drill, which may be another tab's.
    Drill(KeptDrill),
    Editor,
    Draft(OpenDraft),
    Home,
}

/// Says whether what is on screen was changed too.
pub(crate) fn adopt(profile: &mut Profile, state: State) -> bool {
    let own = std::mem::replace(profile, Profile::from_state(state));
    (profile.is_unsaved, profile.is_at_home) = (own.is_unsaved, own.is_at_home);
    profile.drafts.open = own.drafts.open;
    let is_game_changed = profile.games.stay_on(&own.games);
    profile.choose_as_shown();
    profile.open_lesson.clone_from(&own.open_lesson);
    profile.drafts.editor.is_open = own.drafts.editor.is_open;
    if let Some(drill) = &mut profile.drill {
        drill.is_open = own.is_drill_open();
    }
    if own.drafts.open == Some(OpenDraft::Sprint) {
        own.drafts.sprint != profile.drafts.sprint
    } else if own.drafts.open.is_some() {
        false
    } else if own.drafts.editor.is_open {
        own.drafts.editor != profile.drafts.editor
    } else if own.is_drill_open() {
        if profile.drill.as_ref().map(|it| &it.exercise)
            != own.drill.as_ref().map(|it| &it.exercise)
        {
            profile.drill.clone_from(&own.drill);
        }
        own.drill != profile.drill
    } else if let Some(name) = own.open_lesson() {
        (profile.place_in(name)).is_some_and(|place| Some(place) != own.place_in(name))
    } else {
        is_game_changed
    }
}

pub(crate) fn bookmark(profile: &Profile) -> String {
    let drill = profile.drill.clone().filter(|drill| drill.is_open);
    let game = profile.games.of(profile.games.mode).map(|game| {
        let link = (game.work() == (0, 0)).then(|| game.attempt().link().clone());
        Bookmark::Game(game.id().attempt, link)
    });
    let place = (profile.is_at_home.then_some(Bookmark::Home))
        .or(profile.drafts.open.map(Bookmark::Draft))
        .or(profile.drafts.editor.is_open.then_some(Bookmark::Editor))
        .or(drill.map(Bookmark::Drill))
        .or(profile.open_lesson.clone().map(Bookmark::Lesson))
        .or(game);
    serde_json::to_string(&place).unwrap_or_default()
}

/// Puts a reloaded tab's own screen back, or gives the link that does.
pub(crate) fn return_to(profile: &mut Profile, bookmark: &str, now: Now) -> Option<Link> {
    let place = read_json(bookmark).ok()?;
    profile.drafts.editor.is_open = matches!(place, Bookmark::Editor);
    profile.drafts.open = None;
    match place {
        Bookmark::Home => profile.show_home(),
        Bookmark::Editor => {}
        Bookmark::Draft(draft) => profile.drafts.open = Some(draft),
        Bookmark::Drill(drill) => profile.keep_drill(drill),
        Bookmark::Lesson(name) => {
            let place = profile.place_in(&name)?.clone();
            profile.keep_lesson(&name, place);
        }
        Bookmark::Game(attempt, link) => {
            let found = profile.games.locate(attempt);
            let Some(game) = found.and_then(|found| profile.games.take(found)) else {
                return link;
            };
            let mode = game.mode();
            profile.games.begin(game, now);
            profile.show(mode);
        }
    }
    None
}
