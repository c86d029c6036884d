//! The keys by name. A sentence that names one asks here, since the player may have changed it.

use sidle_protocol::Game;
use sidle_protocol::saved::{KeyCommand, Keys};

pub(crate) const ARROWS: &str = "Arrows";
pub(crate) const WASD: &str = "WASD";
pub(crate) const GAP_ARROWS: &str = "Arrows move the gap";
pub(crate) const RESET: &str = "Back to the usual keys";
pub(crate) const PRESS_A_KEY: &str = "Press a key";
pub(crate) const ONE_KEY: &str = "Press just one key, without Ctrl or Alt.";
pub(crate) const KEPT_KEY: &str = "That key can't be changed. Press a letter, a number or a sign.";

pub(crate) fn command(command: KeyCommand) -> &'static str {
    match command {
        KeyCommand::Up => "Move up",
        KeyCommand::Left => "Move left",
        KeyCommand::Down => "Move down",
        KeyCommand::Right => "Move right",
        KeyCommand::Undo => "Undo",
        KeyCommand::Redo => "Redo",
        KeyCommand::Hint => "Hint",
        KeyCommand::Why => "Why",
        KeyCommand::Solve => "Solve",
        KeyCommand::Pause => "Pause",
        KeyCommand::New => "New puzzle",
        KeyCommand::Open => "Open a board",
        KeyCommand::Review => "Review",
        KeyCommand::Retry => "Retry",
        KeyCommand::Explore => "Explore",
        KeyCommand::ReadRow => "Hear the row",
        KeyCommand::ReadColumn => "Hear the column",
        KeyCommand::Blockers => "Hear what blocks",
        KeyCommand::Status => "Hear the score",
        KeyCommand::TypeMoves => "Type moves",
        KeyCommand::HowToPlay => "How to play",
    }
}

/// Signs are spelt out, because a screen reader passes over them.
pub(crate) fn name(keys: &Keys, command: KeyCommand) -> String {
    let name = match (keys.key(command).map(char::from), command) {
        (None, KeyCommand::Up) => "Up arrow",
        (None, KeyCommand::Left) => "Left arrow",
        (None, KeyCommand::Down) => "Down arrow",
        (None, _) => "Right arrow",
        (Some('?'), _) => "Question mark",
        (Some(','), _) => "Comma",
        (Some('.'), _) => "Full stop",
        (Some(';'), _) => "Semicolon",
        (Some('\''), _) => "Apostrophe",
        (Some('/'), _) => "Slash",
        (Some('\\'), _) => "Backslash",
        (Some('-'), _) => "Minus",
        (Some('['), _) => "Left bracket",
        (Some(']'), _) => "Right bracket",
        (Some(key), _) => return key.to_ascii_uppercase().to_string(),
    };
    name.to_owned()
}

pub(crate) fn prompt(wanted: KeyCommand) -> String {
    format!("Press the new key for {}. Escape cancels.", command(wanted))
}

/// `chosen` is the command that the player picked a key for; any other lost its key to that one.
pub(crate) fn changes(old: &Keys, new: &Keys, chosen: Option<KeyCommand>) -> String {
    let mut changed: Vec<_> = (KeyCommand::all())
        .filter(|&it| old.key(it) != new.key(it))
        .collect();
    changed.sort_by_key(|&it| Some(it) != chosen);
    let sentence = |it: KeyCommand| {
        let (what, was, is) = (command(it), name(old, it), name(new, it));
        match chosen.is_some_and(|chosen| chosen != it) {
            true => format!("{what} had {was}, so it is now {is}."),
            false => format!("{what} is now {is}."),
        }
    };
    let mut sentences: Vec<String> = match chosen {
        None if old != new && *new == Keys::default() => return "The usual keys are back.".into(),
        // A preset's name says which keys move.
        None => (changed.into_iter().filter(|it| !it.is_move()).map(sentence)).collect(),
        Some(_) => changed.into_iter().map(sentence).collect(),
    };
    if chosen.is_none() && old != new {
        let moved = if new.moves_gap { "the gap" } else { "a tile" };
        sentences.insert(0, format!("{} move {moved}.", movers(new)));
    }
    match sentences.is_empty() {
        true => "Nothing changed.".to_owned(),
        false => sentences.join(" "),
    }
}

/// "Arrows", or "Arrows or W, A, S, D".
fn movers(keys: &Keys) -> String {
    let extra = KeyCommand::all().filter(|&it| it.is_move() && keys.key(it).is_some());
    match names(keys, extra).as_str() {
        "" => ARROWS.to_owned(),
        extra => format!("{ARROWS} or {extra}"),
    }
}

fn names(keys: &Keys, commands: impl IntoIterator<Item = KeyCommand>) -> String {
    let names: Vec<String> = commands.into_iter().map(|it| name(keys, it)).collect();
    names.join(", ")
}

/// What a screen reader says of the board as it takes the focus.
pub(crate) fn board_help(keys: &Keys) -> String {
    let [explore, status, list] = [
        KeyCommand::Explore,
        KeyCommand::Status,
        KeyCommand::HowToPlay,
    ]
    .map(|it| name(keys, it));
    let movers = movers(keys);
    format!(
        "{movers} play. {explore} explores, and {status} gives the score. {list} lists every key."
    )
}

/// Each key of a game, and what it does.
pub(crate) fn table(keys: &Keys, game: Game) -> Vec<(String, &'static str)> {
    use KeyCommand::*;
    let of = |commands: &[KeyCommand]| names(keys, commands.iter().copied());
    let mut rows = match game {
        Game::Tiles => vec![
            match keys.moves_gap {
                true => (movers(keys), "Move the gap that way"),
                false => (movers(keys), "Move a tile that way"),
            },
            ("Tab, Enter".to_owned(), "Choose a tile, and push it"),
            (of(&[Pause]), "Pause the clock, or the solver"),
            ("Space".to_owned(), "New puzzle, after a win"),
        ],
        Game::Jam => vec![
            (movers(keys), "Choose a vehicle, or slide the one you hold"),
            ("Enter".to_owned(), "Hold or release it"),
            (of(&[Blockers]), "Hear what blocks it"),
            (of(&[Pause]), "Pause the solver"),
            ("Space".to_owned(), "New puzzle, after a win in Jam"),
        ],
    };
    rows.extend([
        (of(&[Undo, Redo]), "Undo, redo"),
        (of(&[Hint, Why, Solve]), "Hint, why, solve it for me"),
        (of(&[New, Open]), "New puzzle, open one"),
        (of(&[Review, Retry]), "Review a win, retry from here"),
        (of(&[Explore]), "Explore square by square"),
        (
            of(&[ReadRow, ReadColumn, Status]),
            "Hear the row, the column, the score",
        ),
        (of(&[TypeMoves]), "Type moves"),
        ("Escape".to_owned(), "Stop, let go or close"),
    ]);
    rows
}

pub(crate) fn editor_table(keys: &Keys) -> Vec<(String, &'static str)> {
    let undoing = names(keys, [KeyCommand::Undo, KeyCommand::Redo]);
    let rows = [
        (ARROWS, "Go from square to square"),
        (
            "Enter",
            "Tap the square: both ends draw a vehicle, and two tiles swap",
        ),
        ("Shift and an arrow", "Drag"),
        ("Delete", "Remove"),
        ("Digits", "Type a tile"),
        (&undoing, "Undo, redo"),
        ("Tab", "Reach the tools"),
        ("Escape", "Let go, or leave the editor"),
    ];
    rows.map(|(key, job)| (key.to_owned(), job)).into()
}
