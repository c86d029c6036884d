//! What the app asks of an open dialog.

use sidle_words::Text;

use super::{Dialog, DialogView};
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

    /// What Escape stands for.
    fn escape(&self) -> Event {
        Event::CloseDialog
    }

    /// Whether it closes before the screen hears this.
    fn gives_way_to(&self, _: &Event) -> bool {
        false
    }

    /// How to open it again, for a player who comes back from where it led.
    fn reopening(&self) -> Option<Dialog> {
        None
    }

    /// Whether every key is for it just now.
    fn awaits_key(&self) -> bool {
        false
    }

    /// Whether the board can be studied in it, so that its clock runs on.
    fn shows_board(&self) -> bool {
        false
    }

    fn view(&self, behind: &dyn Screen, cx: &Context) -> DialogView;
}
