//! Why a key does nothing just now. Without this, it would be met by silence.

use sidle_protocol::saved::{KeyCommand, Keys};
use sidle_words::{Text, text};

use crate::board::BoardEvent;
use crate::event::{Control, Event, Key};
use crate::words::key_names;

/// What the player is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Situation {
    Dealing,
    Stepping,
    Playing,
    OnBudget,
    Sprinting,
    Comparing,
    BetweenStages,
    GameOver,
    Learning,
    StepDone,
    StepMissed,
    Reviewing,
    Editing,
    /// A screen that is not played on.
    Elsewhere,
}

/// `None` for an event that needs no answer, such as a stray tap.
pub(crate) fn refusal(event: &Event, situation: Situation, keys: &Keys) -> Option<Text> {
    use Control::{Hint, New, Pause, Play, Redo, Restart, Retry, Review, Solve, Undo, Why};
    use Situation::*;
    let control = match *event {
        Event::Control(Control::Stop | Control::ChangeSpeed | Control::Turn(_)) => return None,
        Event::Control(control) => Some(control),
        Event::Key(_) | Event::Board(BoardEvent::Press(_) | BoardEvent::TypedMoves(_)) => None,
        _ => return None,
    };
    let [new, review] = [KeyCommand::New, KeyCommand::Review].map(|it| key_names::name(keys, it));
    Some(match (control, situation) {
        (_, Elsewhere) => return None,

        (_, Dealing) => text!("refusal-dealing"),
        (_, Stepping) => text!("written-keys"),
        (_, Comparing) => text!("compare-keys"),
        (Some(_), Sprinting) => text!("sprint-refusal"),
        (_, Editing) => text!("refusal-editing"),
        (Some(Pause | Play), _) => text!("refusal-not-playing"),
        (Some(Retry), Reviewing) => text!("refusal-no-retry"),
        (Some(Retry), _) => text!("refusal-retry"),
        (Some(Review), Reviewing) => text!("refusal-reviewed"),
        (_, Reviewing) if *event == Event::Key(Key::Act) => text!("refusal-no-mistake"),
        (_, Reviewing) => text!("refusal-reviewing"),
        (Some(Why), Learning) => text!("refusal-no-reason"),
        (Some(New | Review | Solve | Why), Learning | StepDone | StepMissed) => {
            text!("refusal-learning")
        }
        (_, StepDone) => text!("refusal-step-done"),
        (_, StepMissed) => text!("refusal-step-missed"),
        (_, BetweenStages) => text!("refusal-between"),
        (_, GameOver) => text!("refusal-over", review, new),
        (Some(Restart), _) => text!("refusal-no-move"),
        (Some(Review), _) => text!("refusal-not-over"),
        (Some(Undo | Redo | Hint | Why | Solve), OnBudget) => text!("refusal-budget"),
        (Some(Why), _) => text!("refusal-no-hint"),
        _ => text!("refusal-no-piece"),
    })
}
