//! What a browser stores at once: every tab's notes, and this tab's bookmark.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use sidle_play::{Effect, Recalled};

#[derive(Default)]
pub(super) struct Notes {
    shared: Rc<RefCell<BTreeMap<String, String>>>,
    bookmark: String,
}

impl Notes {
    pub(super) fn for_another_tab(&self) -> Self {
        Self {
            shared: Rc::clone(&self.shared),
            bookmark: String::new(),
        }
    }

    pub(super) fn carry_out(&mut self, effect: Effect) {
        let mut shared = self.shared.borrow_mut();
        match effect {
            Effect::WriteNote {
                name,
                text,
                replaces,
            } => {
                shared.insert(name, text);
                replaces.map(|old| shared.remove(&old));
            }
            Effect::RemoveNote(name) => drop(shared.remove(&name)),
            Effect::Bookmark(text) => self.bookmark = text,
            other => panic!("{other:?} is no note"),
        }
    }

    pub(super) fn recall(&self) -> Recalled {
        Recalled {
            notes: self.shared.borrow().clone().into_iter().collect(),
            bookmark: self.bookmark.clone(),
        }
    }
}
