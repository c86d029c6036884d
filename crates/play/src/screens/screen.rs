//! What the app asks of a screen.

use sidle_protocol::Link;
use sidle_protocol::printing::Picture;
use sidle_protocol::rules::Position;

use crate::context::Context;
use crate::event::Event;
use crate::keystroke::Keystroke;
use crate::outcome::Outcome;
use crate::view::View;
use crate::words::refusal::Situation;

pub(crate) trait Screen {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome;

    /// Called after every event, whoever took it: the screen catches up with the player's
    /// attention, and writes what must be kept to the profile.
    fn settle(&mut self, cx: &mut Context);

    fn draw(&self, view: &mut View, cx: &Context);

    /// The puzzle's link and the position shown.
    fn board(&self) -> Option<(&Link, &Position)>;

    /// The link and the position that the puzzle starts from, which is the one that has its name.
    fn puzzle(&self) -> Option<(&Link, &Position)> {
        self.board()
    }

    /// Whether its board is being kept from the player, so that no dialog may show it.
    fn is_covered(&self) -> bool {
        false
    }

    /// The meaning of a key that only this screen has. It comes before the player's bindings.
    fn own_key(&self, _: &Keystroke) -> Option<Event> {
        None
    }

    /// The event that Escape stands for, if the screen has a use for it.
    fn escape(&self) -> Option<Event>;

    /// How things stand, for speech.
    fn standing(&self, cx: &Context) -> String;

    /// For explaining a key that was ignored.
    fn situation(&self) -> Situation;

    /// A win to share: the board as it began, and how it went.
    fn result(&self, _: &Context) -> Option<Picture> {
        None
    }
}
