//! Each game's rules and keys.

/// Each key, and what it does.
pub(crate) type Keys = &'static [(&'static str, &'static str)];

pub(crate) const TILE_RULES: &[&str] = &[
    "Put the tiles in order from 1, row by row, with the gap last.",
    "Tap or swipe a tile in the gap's row or column. It pushes along every tile between.",
    "Undo is free. A hint or the solver makes the puzzle assisted, so it sets no best.",
];

pub(crate) const JAM_RULES: &[&str] = &[
    "Drive the starred car out through the gap in the kerb. Every vehicle slides only along its own line.",
    "Drag a vehicle, or tap it and then tap a dot. That is one move, however far it goes.",
    "In the Challenge every square is a move, and moves are limited. A tap nudges a vehicle right or down, and there is no undo or hint.",
];

pub(crate) const TILE_KEYS: Keys = &[
    ("Arrows", "Move a tile that way"),
    ("Tab, Enter", "Choose a tile, and push it"),
];

pub(crate) const JAM_KEYS: Keys = &[
    ("Arrows", "Choose a vehicle, or slide the one you hold"),
    ("Enter", "Hold or release it"),
    ("B", "Hear what blocks it"),
];

pub(crate) const SHARED_KEYS: Keys = &[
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

pub(crate) const KEYS_HEADING: &str = "Keys, while the board has focus";
