//! The dialogs. The page behind is made inert; a modal `<dialog>` would silence the announcer too.

mod history;
mod how_to_play;
mod lists;
mod settings;
mod typing;

use sidle_play::Event;
use sidle_play::view::{Action, DialogView, View};
use yew::prelude::*;

use crate::controls::{Look, button, buttons};
use crate::runtime::send;

pub(crate) fn open(view: &View) -> Option<Html> {
    let (title, body) = match view.dialog.as_ref()? {
        DialogView::Menu(actions) => ("Menu", buttons("menu", actions, Look::Both)),
        DialogView::Picker => ("Choose a puzzle", lists::picker(view)),
        DialogView::Method => (
            "Solve it for me",
            lists::methods(view.settings.playback_method),
        ),
        DialogView::Daily(rows) => ("Daily puzzles", lists::dailies(rows)),
        DialogView::Lessons(rows) => ("Lessons", lists::lessons(rows)),
        DialogView::Open(open_box) => ("Open or check a board", typing::open_box(open_box)),
        DialogView::Words(words) => ("Board in words", typing::words(words)),
        DialogView::History(history) => ("History", history::history(history.as_ref())),
        DialogView::Settings => ("Settings", settings::settings(view.settings)),
        DialogView::Erase => ("Erase your records?", settings::erase()),
        DialogView::HowToPlay(game) => ("How to play", how_to_play::how_to_play(*game)),
    };
    let dismiss = |press: PointerEvent| {
        if press
            .target_dyn_into::<web_sys::Element>()
            .is_some_and(|target| target.class_name() == "backdrop")
        {
            press.prevent_default();
            send(Event::CloseDialog);
        }
    };
    Some(html! {
        <div class="backdrop" onpointerdown={dismiss}>
            <div class="dialog" key={title} role="dialog" aria-labelledby="dialog-title" tabindex="-1">
                <div class="dialog-head">
                    <h1 id="dialog-title">{ title }</h1>
                    { button(&Action::new("Close", Event::CloseDialog), Look::Icon) }
                </div>
                <div class="dialog-body">{ body }</div>
            </div>
        </div>
    })
}
