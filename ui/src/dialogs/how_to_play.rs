//! Each game's rules and keys.

use sidle_protocol::Game;
use yew::prelude::*;

use crate::words::how_to_play as words;

pub(super) fn how_to_play(game: Game, keys: &[(String, &str)]) -> Html {
    let rules = match game {
        Game::Tiles => words::TILE_RULES,
        Game::Jam => words::JAM_RULES,
    };
    let keys = keys
        .iter()
        .map(|(key, meaning)| (key.clone(), (*meaning).to_owned()));
    html! {
        <div class="prose" tabindex="0" data-first="">
            { for rules.iter().map(|&rule| html! { <p>{ rule }</p> }) }
            <div class="prose for-keyboard">
                <h2>{ words::KEYS_HEADING }</h2>
                { key_list(keys.collect()) }
            </div>
        </div>
    }
}

pub(super) fn key_list(entries: Vec<(String, String)>) -> Html {
    let entry = |(key, meaning): (String, String)| html! { <><dt><kbd>{ key }</kbd></dt><dd>{ meaning }</dd></> };
    html! { <dl class="keys">{ for entries.into_iter().map(entry) }</dl> }
}
