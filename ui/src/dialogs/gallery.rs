//! Choosing what the tiles carry, and what the starred car wears.

use crate::icons::Icon;
use crate::{card, icons};
use sidle_play::PhotoEvent;
use sidle_play::prizes::{Prize, PrizeView};
use sidle_play::view::{Action, Chrome};
use sidle_protocol::saved::TilePicture::{Balloons, Fox, Lighthouse, Reef, Rocket, Town};
use sidle_protocol::saved::{Settings, TilePicture};
use sidle_words::{Text, text};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::settings::toggle;
use crate::controls::{Look, button, on_click};
use crate::layout::picture_name;
use crate::runtime::send;
use crate::system::photo;

/// `then` is the settings as they would be with it chosen.
fn option(face: Html, name: Text, lock: Option<&Text>, now: Settings, then: Settings) -> Html {
    // A prize that was chosen stays, even after the records are erased.
    let lock = lock.filter(|_| then != now);
    html! {
        <button
            type="button"
            aria-pressed={(then == now).to_string()}
            aria-disabled={lock.map(|_| "true")}
            onclick={lock.is_none().then(|| on_click(then))}
        >
            { face }
            if lock.is_some() { { icons::draw(Icon::LOCK) } }
            { lock.unwrap_or(&name).to_string() }
        </button>
    }
}

fn prize_option(view: &PrizeView, now: Settings) -> Html {
    let (name, then) = match view.prize {
        Prize::Look(look) => (
            text!("look-name", look),
            Settings {
                car_look: look,
                ..now
            },
        ),
        Prize::Picture(it) => (
            text!("picture-name", picture = picture_name(Some(it))),
            Settings {
                picture: Some(it),
                ..now
            },
        ),
    };
    option(card::prize(view.prize), name, view.lock.as_ref(), now, then)
}

pub(super) fn looks(now: Settings, prizes: &[PrizeView]) -> Html {
    let plain = PrizeView {
        prize: Prize::Look(0),
        lock: None,
    };
    html! { <div class="gallery">{ for [&plain].into_iter().chain(prizes).map(|it| prize_option(it, now)) }</div> }
}

pub(super) fn pictures(view: &Chrome, prizes: &[PrizeView]) -> Html {
    let now = view.settings;
    let free = |picture: Option<TilePicture>| {
        let name = picture_name(picture);
        let face = html! { <i class="thumbnail" data-picture={name} /> };
        option(
            face,
            text!("picture-name", picture = name),
            None,
            now,
            Settings { picture, ..now },
        )
    };
    let drawings = [Lighthouse, Balloons, Fox, Reef, Rocket, Town].into_iter();
    let pictures = drawings.chain(view.photo.as_ref().map(|_| TilePicture::Photo));
    html! {
        <>
            <div class="gallery">{ free(None) }{ for pictures.map(Some).map(free) }{ for prizes.iter().map(|it| prize_option(it, now)) }</div>
            <div class="actions spread">
                <label class="button chooser">{ text!("picture-choose-photo") }<input class="unseen" type="file" accept="image/*" onchange={take_photo} /></label>
                if view.photo.is_some() { { button(&Action::new(text!("picture-remove-photo"), PhotoEvent::Remove), Look::Text) } }
            </div>
            <p class="aside">{ text!("picture-photo-note").to_string() }</p>
            { toggle(text!("picture-hide-numbers"), Text::EMPTY, now, |it| &mut it.hide_numbers) }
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
