//! Choosing what the tiles carry.

use sidle_play::Event;
use sidle_play::view::{Action, View};

use sidle_protocol::saved::TilePicture::{self, Balloons, Fox, Lighthouse, Reef, Rocket, Town};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::settings::toggle;
use crate::controls::{Look, button, on_click};
use crate::runtime::send;
use crate::system::photo;
use crate::words::picture as words;

pub(super) fn gallery(view: &View) -> Html {
    let now = view.settings;
    let option = |picture: Option<TilePicture>| {
        let mut then = now;
        then.picture = picture;
        let name = words::name(picture);
        html! {
            <button type="button" aria-pressed={(then == now).to_string()} onclick={on_click(Event::Settings(then))}>
                <i class="thumbnail" data-picture={name} />{ name }
            </button>
        }
    };
    let drawings = [Lighthouse, Balloons, Fox, Reef, Rocket, Town].into_iter();
    let pictures = drawings.chain(view.photo.as_ref().map(|_| TilePicture::Photo));
    html! {
        <>
            <div class="gallery" role="group" aria-label={words::TITLE}>{ option(None) }{ for pictures.map(Some).map(option) }</div>
            <div class="actions spread">
                <label class="button chooser">{ words::CHOOSE_PHOTO }<input class="unseen" type="file" accept="image/*" onchange={take_photo} /></label>
                if view.photo.is_some() { { button(&Action::new(words::REMOVE_PHOTO, Event::RemovePhoto), Look::Text) } }
            </div>
            <p class="aside">{ words::PHOTO_NOTE }</p>
            { toggle(words::HIDE_NUMBERS, "", now, |it| &mut it.hide_numbers, Event::Settings) }
        </>
    }
}

fn take_photo(change: yew::Event) {
    let Some(input) = change.target_dyn_into::<HtmlInputElement>() else {
        return;
    };
    if let Some(file) = input.files().and_then(|files| files.get(0)) {
        spawn_local(async { send(Event::Photo(photo::shrink(file).await)) });
    }
    // Or choosing the same file again would be no change.
    input.set_value("");
}
