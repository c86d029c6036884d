//! The bar that switches games and opens everything else.

use sidle_play::view::{Action, View};
use sidle_play::{Dialog, Event};
use sidle_protocol::saved::Mode;
use yew::prelude::*;

use crate::controls::{Look, button, buttons, choice_group, option};
use crate::words::page as words;

pub(crate) fn header(view: &View) -> Html {
    let modes = [
        (words::TILES, Mode::Tiles),
        (words::JAM, Mode::Jam),
        (words::CHALLENGE, Mode::Challenge),
    ];
    let tabs = modes.map(|(label, mode)| option(label, Event::Switch(mode), view.mode == mode));
    let shortcuts = [
        (words::DAILY, Dialog::Daily),
        (words::LESSONS, Dialog::Lessons),
        (words::HISTORY, Dialog::History),
    ];
    let shortcuts = shortcuts.map(|(label, dialog)| Action::new(label, Event::Show(dialog)));
    html! {
        <header>
            if let Some(title) = &view.aside {
                { button(&Action::new(words::BACK_TO_THE_GAME, Event::Close), Look::Icon) }
                <h1 class="title">{ title }</h1>
                { view.lens.as_ref().map(|lens| button(lens, Look::Text)).unwrap_or_default() }
            } else {
                <h1 class="brand"><span class="logo" aria-hidden="true"><i /><i /><i /></span>{ words::NAME }</h1>
                { choice_group("segments tabs", words::GAME, &tabs) }
            }
            { buttons("shortcuts", &shortcuts, Look::Both) }
            { button(&Action::new(words::MENU, Event::Show(Dialog::Menu)), Look::Icon) }
        </header>
    }
}
