//! Each game's rules. Its keys come with the view.

const STARS: &str = "A numbered level gives three stars for par, two for up to a quarter more, and one for any win or a win with help.";

pub(crate) const TILE_RULES: &[&str] = &[
    "Put the tiles in order from 1, row by row, with the gap last.",
    "Tap or swipe a tile in the gap's row or column. It pushes along every tile between.",
    "Undo is free. A hint or the solver makes the puzzle assisted, so it sets no best.",
    "In free play, tap the time to pause. The board hides until you go on.",
    STARS,
];

pub(crate) const JAM_RULES: &[&str] = &[
    "Drive the starred car out through the gap in the kerb. Every vehicle slides only along its own line.",
    "Drag a vehicle, or tap it and then tap a dot. That is one move, however far it goes.",
    "In the Challenge every square is a move, and moves are limited. A tap nudges a vehicle right or down, and there is no undo or hint.",
    STARS,
];

pub(crate) const KEYS_HEADING: &str = "Keys, while the board has focus";
