//! Follows a path, through any imports and re-exports, to where its item is defined.

use std::collections::BTreeMap;

use crate::source::{Module, Path};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Definition {
    pub(crate) module: Path,
    pub(crate) name: String,
}

enum Found {
    Module(Path),
    Item(Definition),
}

/// `None` for a module, a local name or something from another crate.
pub(crate) fn define(
    modules: &BTreeMap<Path, Module>,
    from: &Path,
    path: &[String],
) -> Option<Definition> {
    let mut search = Search {
        modules,
        open: Vec::new(),
    };
    match search.follow(from, path, false)? {
        Found::Item(definition) => Some(definition),
        Found::Module(_) => None,
    }
}

struct Search<'a> {
    modules: &'a BTreeMap<Path, Module>,
    /// The look-ups under way, since globs can lead back to one.
    open: Vec<(Path, String)>,
}

impl Search<'_> {
    /// A module and a function may share a name; only the module can be a prefix.
    fn follow(&mut self, from: &Path, path: &[String], is_prefix: bool) -> Option<Found> {
        let mut at = from.clone();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => at.clear(),
                "self" => {}
                "super" => drop(at.pop()),
                _ => match self.look_up(&at, name, is_prefix || index + 1 < path.len())? {
                    Found::Module(module) => at = module,
                    item => return Some(item),
                },
            }
        }
        Some(Found::Module(at))
    }

    fn look_up(&mut self, at: &Path, name: &str, is_prefix: bool) -> Option<Found> {
        let key = (at.clone(), name.to_owned());
        let child = [&at[..], &[name.to_owned()]].concat();
        let child = (self.modules.contains_key(&child)).then_some(Found::Module(child));
        if (is_prefix && child.is_some()) || self.open.contains(&key) {
            return child;
        }
        let module = &self.modules[at];
        if module.defined.contains(name) {
            let (module, name) = key;
            return Some(Found::Item(Definition { module, name }));
        }
        self.open.push(key);
        let found = match module.imports.get(name) {
            Some(path) => self.follow(at, path, is_prefix),
            None => child.or_else(|| {
                let mut globs = module.globs.iter();
                globs.find_map(|glob| match self.follow(at, glob, true)? {
                    Found::Module(source) => self.look_up(&source, name, is_prefix),
                    Found::Item(_) => None,
                })
            }),
        };
        self.open.pop();
        found
    }
}
