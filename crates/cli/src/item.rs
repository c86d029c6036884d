//! One board of the input, or the reason why it is none.

use sidle_protocol::Fault;
use sidle_reading::{Entry, Letters};

pub(crate) struct Item {
    /// Where it starts, if that is worth telling.
    pub(crate) line: Option<u64>,
    pub(crate) entry: Entry,
    /// Beside those of the entry.
    pub(crate) notes: Vec<String>,
}

pub(crate) type Items = Box<dyn Iterator<Item = Item> + Send>;

pub(crate) fn refusal(fault: Fault, line: u64) -> Entry {
    Entry {
        line,
        found: Err(fault.into()),
        notes: Vec::new(),
        letters: Letters::default(),
        number: None,
    }
}
