//! The bar that switches games and opens everything else.

use sidle_play::view::{Action, View};
use sidle_play::{Dialog, Event};
use sidle_protocol::saved::Mode;
use yew::prelude::*;

use crate::controls::{Look, button, buttons, choice_group, option};

pub(crate) fn header(view: &View) -> Html {
    let modes = [
        ("Tiles", Mode::Tiles),
        ("Jam", Mode::Jam),
        ("Challenge", Mode::Challenge),
    ];
    let tabs = modes.map(|(label, mode)| option(label, Event::Switch(mode), view.mode == mode));
    let shortcuts = [
        ("Daily", Dialog::Daily),
        ("Lessons", Dialog::Lessons),
        ("History", Dialog::History),
    ];
    let shortcuts = shortcuts.map(|(label, dialog)| Action::new(label, Event::Show(dialog)));
    html! {
        <header>
            if let Some(title) = &view.aside {
                { button(&Action::new("Back to the game", Event::Close), Look::Icon) }
                <h1 class="title">{ title }</h1>
            } else {
                <h1 class="brand"><span class="logo" aria-hidden="true"><i /><i /><i /></span>{ "Sidle" }</h1>
                { choice_group("segments tabs", "Game", &tabs) }
            }
            { buttons("shortcuts", &shortcuts, Look::Both) }
            { button(&Action::new("Menu", Event::Show(Dialog::Menu)), Look::Icon) }
        </header>
    }
}
