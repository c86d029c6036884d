//! The paused clock. The board is hidden meanwhile, or a pause would be free thinking time.

use sidle_protocol::saved::{KeyCommand, Keys};
use sidle_words::{Text, text};

use crate::app::Share;
use crate::board::{BoardEvent, LiveBoard};
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::effect::Focus;
use crate::event::{Control, Event, Key};
use crate::game::{Attempt, Clock, Terms};
use crate::outcome::Outcome;
use crate::screens::free_play::FreePlayEvent;
use crate::seam::Seam;
use crate::view::Scene;
use crate::words::key_names;

/// A search or a playback, a hint, and exploring.
const THINGS_TO_END: usize = 3;

pub(crate) fn can_pause(attempt: &Attempt) -> bool {
    has_clock(attempt) && attempt.clock != Clock::default() && !attempt.marks.paused
}

fn has_clock(attempt: &Attempt) -> bool {
    attempt.position().layout().is_race() && !attempt.is_won() && !attempt.is_level()
}

/// Takes the events that pause and resume, and those that a paused game refuses.
pub(crate) fn handle(
    event: &Event,
    live: &mut LiveBoard,
    terms: Terms,
    cx: &mut Context,
) -> Outcome {
    if live.attempt().marks.paused {
        return while_paused(event, live, cx);
    }
    let is_asked = *event == Event::FreePlay(FreePlayEvent::PauseClock)
        || *event == Event::Control(Control::Pause) && !live.is_playing_back();
    if !is_asked || !has_clock(live.attempt()) || cx.attention.is_dealing {
        return Outcome::Ignored;
    }
    if !can_pause(live.attempt()) {
        return Outcome::Refused(text!("pause-not-started"));
    }
    // Help that is on its way would speak of the hidden board.
    for _ in 0..THINGS_TO_END {
        if let Some(end) = live.escape() {
            live.handle(&end, terms, cx);
        }
    }
    set(true, live, cx);
    Outcome::Done
}

fn while_paused(event: &Event, live: &mut LiveBoard, cx: &mut Context) -> Outcome {
    use BoardEvent::{Press, SolveWith, TypedMoves};
    use Control::{Hint, Redo, Retry, Review, Solve, Undo, Why};
    match event {
        Event::FreePlay(FreePlayEvent::PauseClock)
        | Event::Control(Control::Pause)
        | Event::Key(Key::Act) => set(false, live, cx),
        Event::Key(_)
        | Event::Show(Dialog::Words)
        | Event::Share(Share::Board)
        | Event::Board(Press(_) | TypedMoves(_) | SolveWith(_))
        | Event::Control(Undo | Redo | Hint | Why | Solve | Review | Retry) => {
            return Outcome::Refused(paused(&cx.profile.keys));
        }
        _ => return Outcome::Ignored,
    }
    Outcome::Done
}

pub(crate) fn paused(keys: &Keys) -> Text {
    text!(
        "pause-hidden",
        key = key_names::name(keys, KeyCommand::Pause)
    )
}

fn set(is_paused: bool, live: &mut LiveBoard, cx: &mut Context) {
    live.marks_mut().paused = is_paused;
    cx.focus(Focus::Board);
    cx.say(match is_paused {
        true => paused(&cx.profile.keys),
        false => text!("pause-resumed"),
    });
}

/// To the board, a paused game is one whose window is hidden.
pub(crate) fn settle(live: &mut LiveBoard, terms: Terms, cx: &mut Context) {
    let attention = cx.attention;
    cx.attention.is_hidden |= live.attempt().marks.paused;
    live.settle(terms, cx);
    cx.attention = attention;
}

/// The buttons keep their places, so that nothing jumps.
pub(crate) fn cover(scene: Scene) -> Scene {
    let Scene {
        mut toolbar,
        mut more,
        ..
    } = scene;
    for button in toolbar.iter_mut().chain(&mut more) {
        button.enabled &= matches!(
            button.event,
            Event::Control(Control::New | Control::Restart)
        );
    }
    Scene {
        toolbar,
        more,
        ..Scene::default()
    }
}
