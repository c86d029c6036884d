//! What the app asks of an open dialog.

use sidle_words::Text;

use super::DialogView;
use crate::context::Context;
use crate::event::Event;
use crate::outcome::Outcome;
use crate::screens::Screen;

pub(crate) trait Pane {
    /// It hears each event before the screen does.
    fn handle(&mut self, _: &Event, _: &mut Context) -> Outcome {
        Outcome::Ignored
    }

    /// The screen would not do what was asked in this dialog.
    fn show_refusal(&mut self, _reason: Text) {}

    /// Whether every key is for it just now. Escape then stops the wait, and leaves it open.
    fn awaits_key(&self) -> bool {
        false
    }

    /// Whether the board can be studied in it, so that its clock runs on.
    fn shows_board(&self) -> bool {
        false
    }

    fn view(&self, behind: &dyn Screen, cx: &Context) -> DialogView;
}
