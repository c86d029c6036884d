//! The event that each key stands for, wherever the player is.

use sidle_protocol::rules::Direction;
use sidle_protocol::saved::{KeyCommand, Keys};

use crate::event::{Dialog, Event, Key};
use crate::keystroke::Keystroke;

/// `None` for a key that is left to the system.
pub(crate) fn meaning(stroke: &Keystroke, keys: &Keys) -> Option<Event> {
    if stroke.alt {
        return None;
    }
    if stroke.control {
        return match (char::from(stroke.cap()?), stroke.shift) {
            ('z', false) => Some(Event::Undo),
            ('z' | 'y', _) => Some(Event::Redo),
            _ => None,
        };
    }
    if stroke.is_space() || stroke.key == "Enter" {
        return Some(Event::Key(Key::Act));
    }
    match stroke.arrow() {
        Some(direction) => Some(Event::Key(Key::Arrow(direction))),
        None => event_of(keys.command(stroke.cap()?)?),
    }
}

pub(crate) fn event_of(command: KeyCommand) -> Option<Event> {
    let arrow = |direction: Direction| Event::Key(Key::Arrow(direction));
    Some(match command {
        KeyCommand::Up => arrow(Direction::Up),
        KeyCommand::Left => arrow(Direction::Left),
        KeyCommand::Down => arrow(Direction::Down),
        KeyCommand::Right => arrow(Direction::Right),
        KeyCommand::Undo => Event::Undo,
        KeyCommand::Redo => Event::Redo,
        KeyCommand::Hint => Event::Hint,
        KeyCommand::Why => Event::Why,
        KeyCommand::Solve => Event::Solve,
        KeyCommand::Pause => Event::Pause,
        KeyCommand::New => Event::New,
        KeyCommand::Open => Event::Show(Dialog::Open),
        KeyCommand::Review => Event::Review,
        KeyCommand::Retry => Event::Retry,
        KeyCommand::Explore => Event::Key(Key::Explore),
        KeyCommand::ReadRow => Event::Key(Key::ReadRow),
        KeyCommand::ReadColumn => Event::Key(Key::ReadColumn),
        KeyCommand::Blockers => Event::Key(Key::Blockers),
        KeyCommand::Status => Event::Key(Key::Status),
        KeyCommand::TypeMoves => Event::Show(Dialog::Words),
        KeyCommand::HowToPlay => Event::Show(Dialog::HowToPlay),
    })
}
