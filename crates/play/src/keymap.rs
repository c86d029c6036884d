//! The event that each key stands for, wherever the player is.

use sidle_protocol::rules::Direction;
use sidle_protocol::saved::{KeyCommand, Keys};

use crate::dialogs::Dialog;
use crate::event::{Control, Event, Key};
use crate::keystroke::Keystroke;

/// `None` for a key that is left to the system.
pub(crate) fn meaning(stroke: &Keystroke, keys: &Keys) -> Option<Event> {
    if stroke.alt {
        return None;
    }
    if stroke.control {
        return match (char::from(stroke.cap()?), stroke.shift) {
            ('z', false) => Some(Event::Control(Control::Undo)),
            ('z' | 'y', _) => Some(Event::Control(Control::Redo)),
            _ => None,
        };
    }
    if stroke.is_space() || stroke.key == "Enter" {
        return Some(Event::Key(Key::Act));
    }
    match stroke.arrow() {
        Some(direction) => Some(Event::Key(Key::Arrow(direction))),
        None => Some(event_of(keys.command(stroke.cap()?)?)),
    }
}

pub(crate) fn event_of(command: KeyCommand) -> Event {
    let arrow = |direction: Direction| Event::Key(Key::Arrow(direction));
    match command {
        KeyCommand::Up => arrow(Direction::Up),
        KeyCommand::Left => arrow(Direction::Left),
        KeyCommand::Down => arrow(Direction::Down),
        KeyCommand::Right => arrow(Direction::Right),
        KeyCommand::Undo => Event::Control(Control::Undo),
        KeyCommand::Redo => Event::Control(Control::Redo),
        KeyCommand::Hint => Event::Control(Control::Hint),
        KeyCommand::Why => Event::Control(Control::Why),
        KeyCommand::Solve => Event::Control(Control::Solve),
        KeyCommand::Pause => Event::Control(Control::Pause),
        KeyCommand::New => Event::Control(Control::New),
        KeyCommand::Open => Event::Show(Dialog::Open),
        KeyCommand::Review => Event::Control(Control::Review),
        KeyCommand::Retry => Event::Control(Control::Retry),
        KeyCommand::Explore => Event::Key(Key::Explore),
        KeyCommand::ReadRow => Event::Key(Key::ReadRow),
        KeyCommand::ReadColumn => Event::Key(Key::ReadColumn),
        KeyCommand::Blockers => Event::Key(Key::Blockers),
        KeyCommand::Status => Event::Key(Key::Status),
        KeyCommand::TypeMoves => Event::Show(Dialog::Words),
        KeyCommand::HowToPlay => Event::Show(Dialog::HowToPlay),
    }
}
