//! The two rules: no circles between parts, and no type spread over many files.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::names::{Definition, define};
use crate::source::{self, Files, Path};

const MOST_FILES: usize = 3;

/// For each part, the parts that it uses, with one use as evidence. The parts of a module are its
/// children, each with all below it, and its own code.
type Uses = BTreeMap<Part, BTreeMap<Part, String>>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    parent: Path,
    child: Option<String>,
}

/// The uses that make up each circle, in order.
pub(crate) fn circles(files: Files) -> Vec<Vec<String>> {
    let uses = uses(files);
    let mut circles: Vec<Vec<String>> = Vec::new();
    for circle in uses.keys().filter_map(|part| shortest_circle(&uses, part)) {
        let is_same = |known: &Vec<String>| known.iter().all(|step| circle.contains(step));
        if !circles.iter().any(is_same) {
            circles.push(circle);
        }
    }
    circles
}

fn uses(files: Files) -> Uses {
    let modules = source::read(files);
    let mut uses = Uses::new();
    for (from, module) in &modules {
        let define = |path: &Path| define(&modules, from, path);
        // Passing on a child's item is no use of it: whoever takes it uses the child.
        let borrowed = (module.re_exports.iter().filter_map(define))
            .filter(|item| !item.module.starts_with(from));
        let used = module.mentions.iter().filter_map(define).chain(borrowed);
        for item in used.filter(|item| item.module != *from) {
            let pairs = from.iter().zip(&item.module);
            let depth = pairs.take_while(|(ours, theirs)| ours == theirs).count();
            let part = |path: &Path| Part {
                parent: path[..depth].to_vec(),
                child: path.get(depth).cloned(),
            };
            let (user, home) = (&module.file, &modules[&item.module].file);
            let used = uses.entry(part(from)).or_default();
            used.entry(part(&item.module))
                .or_insert_with(|| format!("{user} uses {} of {home}", item.name));
        }
    }
    uses
}

fn shortest_circle(uses: &Uses, start: &Part) -> Option<Vec<String>> {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((part, way)) = queue.pop_front() {
        for (next, evidence) in uses.get(part).into_iter().flatten() {
            let way = [&way[..], std::slice::from_ref(evidence)].concat();
            if next == start {
                return Some(way);
            }
            if seen.insert(next) {
                queue.push_back((next, way));
            }
        }
    }
    None
}

/// Each type whose inherent methods lie in too many files, and those files.
pub(crate) fn scattered_types(files: Files) -> Vec<(String, BTreeSet<String>)> {
    let modules = source::read(files);
    let mut homes: BTreeMap<Definition, BTreeSet<String>> = BTreeMap::new();
    for (from, module) in &modules {
        let extended = module.extended.iter();
        for own in extended.filter_map(|path| define(&modules, from, path)) {
            homes.entry(own).or_default().insert(module.file.clone());
        }
    }
    homes.retain(|_, files| files.len() > MOST_FILES);
    let named = homes.into_iter().map(|(own, files)| (own.name, files));
    named.collect()
}
