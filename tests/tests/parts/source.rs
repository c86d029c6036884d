//! Reads a crate into what each of its modules defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The segments of a path. A module's own path starts below the crate's root.
pub(crate) type Path = Vec<String>;

/// Gives the text of a file, by its path from `src`.
pub(crate) type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
pub(crate) struct Module {
    pub(crate) file: String,
    pub(crate) defined: BTreeSet<String>,
    /// By the name that each is given here.
    pub(crate) imports: BTreeMap<String, Path>,
    pub(crate) globs: Vec<Path>,
    pub(crate) re_exports: Vec<Path>,
    /// Private imports, and every path in the code.
    pub(crate) mentions: Vec<Path>,
    /// The types that have an inherent `impl` block here.
    pub(crate) extended: Vec<Path>,
}

/// Leaves out unit tests, which may use anything.
pub(crate) fn read(files: Files) -> BTreeMap<Path, Module> {
    let mut modules = BTreeMap::new();
    let (file, items) = parse(files, ["lib.rs".to_owned(), "main.rs".to_owned()]);
    gather(files, Vec::new(), file, &items, &mut modules);
    modules
}

fn parse(files: Files, names: [String; 2]) -> (String, Vec<Item>) {
    let found = names.iter().find_map(|name| Some((name, files(name)?)));
    let (name, text) = found.unwrap_or_else(|| panic!("neither of {names:?} exists"));
    let file = syn::parse_file(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
    (name.clone(), file.items)
}

fn gather(
    files: Files,
    path: Path,
    file: String,
    items: &[Item],
    modules: &mut BTreeMap<Path, Module>,
) {
    let mut module = Module {
        file,
        ..Module::default()
    };
    for item in items {
        let Item::Mod(child) = item else {
            module.defined.extend(name_of(item));
            module.visit_item(item);
            continue;
        };
        if is_for_tests(&child.attrs) {
            continue;
        }
        let path = [&path[..], &[child.ident.to_string()]].concat();
        let stem = path.join("/");
        let (file, items) = match &child.content {
            Some((_, items)) => (module.file.clone(), items.clone()),
            None => parse(files, [format!("{stem}.rs"), format!("{stem}/mod.rs")]),
        };
        gather(files, path, file, &items, modules);
    }
    modules.insert(path, module);
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().flat_map(|it| it.meta.require_list());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn segments(path: &syn::Path) -> Path {
    let names = path.segments.iter().map(|it| it.ident.to_string());
    names.collect()
}

impl Module {
    fn import(&mut self, mut path: Path, tree: &UseTree, is_public: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_public);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(path.clone(), tree, is_public);
                }
                return;
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let name = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.imports.insert(name, path.clone());
        if is_public {
            self.re_exports.push(path);
        } else {
            self.mentions.push(path);
        }
    }

    /// A macro's input has no grammar, so any names joined by `::` count as a path.
    fn scan(&mut self, tokens: TokenStream) {
        let mut path = Path::new();
        let mut marks = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    if mark.spacing() == Spacing::Joint {
                        marks.push('+');
                    }
                    continue;
                }
                TokenTree::Ident(name) if marks == ":+:" => path.push(name.to_string()),
                // A field or a method.
                TokenTree::Ident(_) if marks == "." => {}
                TokenTree::Ident(name) => {
                    let ended = std::mem::replace(&mut path, vec![name.to_string()]);
                    self.mentions.push(ended);
                }
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Literal(_) => {}
            }
            marks.clear();
        }
        self.mentions.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        if !is_for_tests(&item.attrs) {
            let is_public = !matches!(item.vis, syn::Visibility::Inherited);
            self.import(Path::new(), &item.tree, is_public);
        }
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if is_for_tests(&item.attrs) {
            return;
        }
        if let (None, syn::Type::Path(own)) = (&item.trait_, &*item.self_ty) {
            self.extended.push(segments(&own.path));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(segments(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }

    /// `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
