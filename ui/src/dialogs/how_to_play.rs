//! Each game's rules and keys.

use sidle_protocol::Game;
use yew::prelude::*;

type Keys = &'static [(&'static str, &'static str)];

const TILE_RULES: &[&str] = &[
    "Put the tiles in order from 1, row by row, with the gap last.",
    "Tap or swipe a tile in the gap's row or column. It pushes every tile between: that is one slide, and one cell for each tile.",
    "Undo is free. A hint or the solver makes the puzzle assisted, so it sets no best.",
];

const JAM_RULES: &[&str] = &[
    "Drive the starred car to the striped exit. Every vehicle slides only along its own line.",
    "Drag a vehicle, or tap it and then tap a dot. One slide is one move, however far it goes.",
    "In the Challenge every square is a move, and moves are limited. A tap nudges a vehicle right or down, and there is no undo or hint.",
];

const TILE_KEYS: Keys = &[
    ("Arrows", "Move a tile that way"),
    ("Tab, Enter", "Choose a tile, and push it"),
];

const JAM_KEYS: Keys = &[
    ("Arrows", "Choose a vehicle, or slide the one you hold"),
    ("Enter", "Hold or release it"),
    ("B", "Hear what blocks it"),
];

const SHARED_KEYS: Keys = &[
    ("U, Y", "Undo, redo"),
    ("H, W", "Hint, and why"),
    ("S, P", "Solve it for me, pause"),
    ("N, O", "New puzzle, open one"),
    ("V, T", "Review a win, retry from here"),
    ("E", "Explore square by square"),
    ("R, C, I", "Hear the row, the column, the score"),
    ("M", "Type moves"),
    ("Escape", "Stop, let go or close"),
];

pub(super) fn how_to_play(game: Game) -> Html {
    let (rules, keys) = match game {
        Game::Tiles => (TILE_RULES, TILE_KEYS),
        Game::Jam => (JAM_RULES, JAM_KEYS),
    };
    let keys = keys
        .iter()
        .chain(SHARED_KEYS)
        .map(|&(key, meaning)| (key.to_owned(), meaning.to_owned()));
    html! {
        <div class="prose" tabindex="0" data-first="">
            { for rules.iter().map(|&rule| html! { <p>{ rule }</p> }) }
            <h2>{ "Keys, while the board has focus" }</h2>
            { key_list(keys.collect()) }
        </div>
    }
}

pub(super) fn key_list(entries: Vec<(String, String)>) -> Html {
    let entry = |(key, meaning): (String, String)| html! { <><dt><kbd>{ key }</kbd></dt><dd>{ meaning }</dd></> };
    html! { <dl class="keys">{ for entries.into_iter().map(entry) }</dl> }
}
