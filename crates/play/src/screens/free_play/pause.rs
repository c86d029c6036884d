//! The paused clock. The board is hidden meanwhile, or a pause would be free thinking time.

use sidle_protocol::Game;

use crate::context::Context;
use crate::event::{Dialog, Event, Focus, Key};
use crate::game::{Attempt, Clock, Terms};
use crate::outcome::Outcome;
use crate::table::Table;
use crate::view::{Action, Dock, View};
use crate::words::pause as words;

/// A search or a playback, a hint, and exploring.
const THINGS_TO_END: usize = 3;

/// Only tiles in free play show their clock.
pub(super) fn can_pause(attempt: &Attempt) -> bool {
    has_clock(attempt) && attempt.clock != Clock::default() && !attempt.marks.paused
}

fn has_clock(attempt: &Attempt) -> bool {
    attempt.game() == Game::Tiles && !attempt.is_won() && !attempt.is_level()
}

/// Takes the events that pause and resume, and those that a paused game refuses.
pub(super) fn handle(event: &Event, table: &mut Table, terms: Terms, cx: &mut Context) -> Outcome {
    if table.attempt().marks.paused {
        return while_paused(event, table, cx);
    }
    let is_asked =
        *event == Event::PauseClock || *event == Event::Pause && !table.is_playing_back();
    if !is_asked || !has_clock(table.attempt()) || cx.attention.is_dealing {
        return Outcome::Ignored;
    }
    if !can_pause(table.attempt()) {
        return Outcome::Refused(words::NOT_STARTED.to_owned());
    }
    // Help that is on its way would speak of the hidden board.
    for _ in 0..THINGS_TO_END {
        if let Some(end) = table.escape() {
            table.handle(&end, terms, cx);
        }
    }
    set(true, table, cx);
    Outcome::Done
}

fn while_paused(event: &Event, table: &mut Table, cx: &mut Context) -> Outcome {
    use Event::{CopyBoard, Hint, Press, Redo, Retry, Review, Solve, TypedMoves, Undo, Why};
    match event {
        Event::PauseClock | Event::Pause | Event::Key(Key::Act) => set(false, table, cx),
        Event::Key(_) | Event::Show(Dialog::Words) | CopyBoard | Press(_) | TypedMoves(_) => {
            return refuse(cx);
        }
        Undo | Redo | Hint | Why | Solve | Event::SolveWith(_) | Review | Retry => {
            return refuse(cx);
        }
        _ => return Outcome::Ignored,
    }
    Outcome::Done
}

fn refuse(cx: &Context) -> Outcome {
    Outcome::Refused(words::paused(&cx.profile.keys))
}

fn set(is_paused: bool, table: &mut Table, cx: &mut Context) {
    table.marks_mut().paused = is_paused;
    cx.focus(Focus::Board);
    cx.say(match is_paused {
        true => words::paused(&cx.profile.keys),
        false => words::RESUMED.to_owned(),
    });
}

/// To the table, a paused game is one whose window is hidden.
pub(super) fn settle(table: &mut Table, terms: Terms, cx: &mut Context) {
    let attention = cx.attention;
    cx.attention.is_hidden |= table.attempt().marks.paused;
    table.settle(terms, cx);
    cx.attention = attention;
}

/// The buttons keep their places, so that nothing jumps.
pub(super) fn cover(view: &mut View) {
    (view.board, view.dock) = (None, Dock::default());
    view.resume = Some(Action::new(words::RESUME, Event::PauseClock).primary());
    for button in &mut view.toolbar {
        button.enabled &= matches!(button.event, Event::New | Event::Restart);
    }
}
