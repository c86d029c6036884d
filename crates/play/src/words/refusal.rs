//! Why a key does nothing just now. Without this, it would be met by silence.

use sidle_protocol::saved::{KeyCommand, Keys};

use super::keys::name;
use crate::event::{Event, Key};

/// What the player is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Situation {
    NoBoard,
    Dealing,
    Playing,
    OnBudget,
    BetweenStages,
    GameOver,
    Learning,
    StepDone,
    StepMissed,
    Reviewing,
    Editing,
}

/// `None` for an event that needs no answer, such as a stray tap.
pub(crate) fn refusal(event: &Event, situation: Situation, keys: &Keys) -> Option<String> {
    use Event::{
        Hint, New, Pause, Play, Press, Redo, Restart, Retry, Review, Solve, TypedMoves, Undo, Why,
    };
    use Situation::*;
    let is_help = matches!(event, Undo | Redo | Hint | Why | Solve);
    let is_move = matches!(event, Event::Key(_) | Press(_) | TypedMoves(_));
    if !is_help && !is_move && !matches!(event, New | Pause | Play | Review | Restart | Retry) {
        return None;
    }
    let [new, review] = [KeyCommand::New, KeyCommand::Review].map(|it| name(keys, it));
    let reason = match (event, situation) {
        (_, NoBoard) => &format!("There is no board yet. {new} deals one."),
        (_, Dealing) => "A board is on its way. Escape cancels.",
        (_, Editing) => "Not while you are making a puzzle. Escape goes back.",
        (Pause | Play, _) => "Nothing is playing.",
        (Retry, Reviewing) => "There is no move of yours to retry from here.",
        (Retry, _) => "Retry is for a review.",
        (Review, Reviewing) => "There is nothing more to review here.",
        (Event::Key(Key::Act), Reviewing) => "No mistake is marked.",
        (_, Reviewing) => "Not during a review. Escape leaves it.",
        (Why, Learning) => "There is nothing to explain just now.",
        (New | Review | Solve | Why, Learning | StepDone | StepMissed) => {
            "Not while you are learning. Escape goes back."
        }
        (_, StepDone) => "This step is done. Press Enter to go on.",
        (_, StepMissed) => "This board is finished. Press Enter to start the step again.",
        (_, BetweenStages) => "This stage is cleared, and the next is coming.",
        (_, GameOver) => {
            &format!("This game is over. {review} reviews it, and {new} starts another.")
        }
        (Restart, _) => "There is no move to take back.",
        (Review, _) => "A review comes once the game is over.",
        (_, OnBudget) if is_help => "There is no undo, hint or solver on a budget.",
        (Why, _) => "Ask for a hint first.",
        _ => "Choose a piece first.",
    };
    Some(reason.to_owned())
}
