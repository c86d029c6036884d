//! The bar that names what is on screen, between Home and the menu.

use sidle_play::view::{Action, View};
use sidle_play::{Dialog, Event};
use yew::prelude::*;

use crate::controls::{Look, button};
use crate::picker;
use crate::words::page as words;

pub(crate) fn header(view: &View) -> Html {
    let show =
        |label: &str, dialog: Dialog| button(&Action::new(label, Event::Show(dialog)), Look::Icon);
    html! {
        <header>
            if let Some(title) = &view.aside {
                { button(&Action::new(words::LEAVE, Event::Close), Look::Icon) }
                <h1 class="title">{ title }</h1>
                { view.lens.as_ref().map(|lens| button(lens, Look::Text)).unwrap_or_default() }
                { show(words::HOME, Dialog::Home) }
            } else {
                <h1 class="brand"><span class="logo" aria-hidden="true"><i /><i /><i /></span>{ words::NAME }</h1>
                { show(words::HOME, Dialog::Home) }
                { picker::chip(view) }
            }
            { show(words::MENU, Dialog::Menu) }
        </header>
    }
}
