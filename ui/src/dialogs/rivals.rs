//! The running scores, and the name that the player's links carry.

use sidle_play::view::GameRow;
use sidle_protocol::race::Name;
use sidle_protocol::saved::Settings;
use sidle_words::text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::lists;
use crate::runtime::send;

pub(super) fn rivals(rows: &[GameRow], settings: Settings) -> Html {
    let oninput = move |input: InputEvent| {
        if let Some(field) = input.target_dyn_into::<HtmlInputElement>() {
            send(Settings {
                name: Name::new(&field.value()),
                ..settings
            });
        }
    };
    let onsubmit = |submit: SubmitEvent| {
        submit.prevent_default();
        send(sidle_play::Event::CloseDialog);
    };
    html! {
        <>
            <form {onsubmit}>
                <label for="own-name">{ text!("rivals-name").to_string() }</label>
                <input
                    id="own-name"
                    class="name"
                    autocomplete="off"
                    enterkeyhint="done"
                    maxlength={Name::LONGEST.to_string()}
                    aria-describedby="name-note"
                    value={settings.name.as_str().to_owned()}
                    {oninput}
                />
                <p id="name-note" class="aside">{ text!("rivals-name-note").to_string() }</p>
            </form>
            if rows.is_empty() { <p class="empty">{ text!("rivals-none").to_string() }</p> } else { { lists::games(rows) } }
        </>
    }
}
