//! The keys that only the editor has.

use sidle_protocol::Game;

use crate::event::{Edit, Event};
use crate::keystroke::Keystroke;

pub(super) fn meaning(stroke: &Keystroke, game: Game) -> Option<Event> {
    let digit = stroke.key.parse().ok().filter(|_| game == Game::Tiles);
    let edit = match (stroke.arrow(), stroke.key.as_str()) {
        _ if stroke.control || stroke.alt => return None,
        (Some(direction), _) if stroke.shift => Edit::Push(direction),
        (_, "Delete" | "Backspace") => Edit::Remove,
        _ => Edit::Digit(digit?),
    };
    Some(Event::Edit(edit))
}
