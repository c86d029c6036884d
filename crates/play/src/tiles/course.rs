//! How tiles are taught: the rules, the keys and the lessons.

use std::sync::LazyLock;

use sidle_protocol::saved::{KeyCommand, Keys};
use sidle_words::{Text, text};

use super::lessons::lessons;
use crate::seam::Course;
use crate::words::key_names;

pub(crate) static COURSE: LazyLock<Course> = LazyLock::new(|| Course {
    sample: "1 2 3/4 0 6/7 5 8",
    rules: vec![
        text!("tile-rules"),
        text!("tile-rules-push"),
        text!("tile-rules-help"),
        text!("tile-rules-pause"),
    ],
    notation: text!("tiles-notation"),
    keys,
    lessons: lessons(),
});

fn keys(keys: &Keys) -> Vec<(Text, Text)> {
    let (movers, pause) = (
        key_names::movers(keys),
        key_names::name(keys, KeyCommand::Pause),
    );
    vec![
        (movers, text!("does-move", gap = keys.moves_gap)),
        (text!("key-tab-enter"), text!("does-push")),
        (pause, text!("does-pause-clock")),
        (text!("key-space"), text!("does-deal-tiles")),
    ]
}
