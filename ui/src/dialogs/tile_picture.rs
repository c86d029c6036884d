//! Choosing what the tiles carry.

use sidle_play::view::{Action, Chrome};
use sidle_play::{Event, PhotoEvent};
use sidle_protocol::saved::TilePicture;
use sidle_protocol::saved::TilePicture::{Balloons, Fox, Lighthouse, Reef, Rocket, Town};
use sidle_words::{Text, text};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::settings::toggle;
use crate::controls::{Look, button, on_click};
use crate::layout::picture_name;
use crate::runtime::send;
use crate::system::photo;

pub(super) fn gallery(view: &Chrome) -> Html {
    let now = view.settings;
    let option = |picture: Option<TilePicture>| {
        let mut then = now;
        then.picture = picture;
        let name = picture_name(picture);
        html! {
            <button type="button" aria-pressed={(then == now).to_string()} onclick={on_click(then)}>
                <i class="thumbnail" data-picture={name} />{ text!("picture-name", picture = name) }
            </button>
        }
    };
    let drawings = [Lighthouse, Balloons, Fox, Reef, Rocket, Town].into_iter();
    let pictures = drawings.chain(view.photo.as_ref().map(|_| TilePicture::Photo));
    html! {
        <>
            <div class="gallery" role="group" aria-label={text!("picture-title").to_string()}>{ option(None) }{ for pictures.map(Some).map(option) }</div>
            <div class="actions spread">
                <label class="button chooser">{ text!("picture-choose-photo") }<input class="unseen" type="file" accept="image/*" onchange={take_photo} /></label>
                if view.photo.is_some() { { button(&Action::new(text!("picture-remove-photo"), PhotoEvent::Remove), Look::Text) } }
            </div>
            <p class="aside">{ text!("picture-photo-note").to_string() }</p>
            { toggle(text!("picture-hide-numbers"), Text::EMPTY, now, |it| &mut it.hide_numbers, Event::Settings) }
        </>
    }
}

fn take_photo(change: yew::Event) {
    let Some(input) = change.target_dyn_into::<HtmlInputElement>() else {
        return;
    };
    if let Some(file) = input.files().and_then(|files| files.get(0)) {
        spawn_local(async { send(PhotoEvent::Chosen(photo::shrink(file).await)) });
    }
    // Or choosing the same file again would be no change.
    input.set_value("");
}
