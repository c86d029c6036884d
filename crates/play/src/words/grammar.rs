//! The small pieces that sentences are built from.

use std::fmt;

use sidle_protocol::rules::Metric;

/// A headline and what follows it.
#[derive(Clone, Default)]
pub(crate) struct Message {
    pub(crate) title: String,
    pub(crate) text: String,
}

impl Message {
    pub(crate) fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        let (title, text) = (title.into(), text.into());
        Self { title, text }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(format!("{} {}", self.title, self.text).trim())
    }
}

/// "1 move", "2 moves".
pub(super) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(0) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map_or_else(String::new, |first| {
        format!("{}{}", first.to_ascii_uppercase(), rest.as_str())
    })
}

/// "a", "a and b", "a, b and c".
pub(super) fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub(super) fn metric_noun(metric: Metric) -> &'static str {
    match metric {
        Metric::Cells => "cell",
        Metric::Slides => "slide",
    }
}

/// "row 2, column 3".
pub(super) fn place(square: usize, width: usize) -> String {
    format!("row {}, column {}", square / width + 1, square % width + 1)
}
