//! The imports between the files of one Rust crate.
//!
//! A name counts as imported from the file that defines it, however many `pub use` lines it passes
//! through. Those lines import nothing themselves.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

use super::graph::{Import, Sources};

/// The parts of a path, such as `crate`, `arena` and `Map`.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    /// What each `use` line brings in, by its name here.
    aliases: BTreeMap<String, Names>,
    mentions: Vec<Names>,
}

/// `folder` is the one that holds `lib.rs` or `main.rs`.
pub fn imports(folder: &Path, sources: &Sources) -> Result<Vec<Import>> {
    let mut modules = BTreeMap::new();
    for (file, text) in sources {
        let mut module = Module { file: file.clone(), ..Module::default() };
        module.visit_file(&syn::parse_file(text).with_context(|| file.display().to_string())?);
        let mut names: Names = (file.strip_prefix(folder)?.with_extension("").iter())
            .map(|part| part.to_string_lossy().into_owned())
            .collect();
        names.pop_if(|last| ["lib", "main", "mod"].contains(&last.as_str()));
        modules.insert(names, module);
    }
    let mut imports = Vec::new();
    for (names, module) in &modules {
        let files = module.mentions.iter().filter_map(|path| definer(&modules, names, path));
        imports.extend(files.map(|file| (module.file.clone(), file.to_owned())));
    }
    imports.sort();
    imports.dedup();
    Ok(imports)
}

/// The file that defines what `path` names in the module `at`.
fn definer<'a>(
    modules: &'a BTreeMap<Names, Module>,
    at: &[String],
    path: &[String],
) -> Option<&'a Path> {
    let module = modules.get(at)?;
    let Some((first, rest)) = path.split_first() else { return Some(&module.file) };
    let child = [at, std::slice::from_ref(first)].concat();
    match first.as_str() {
        "crate" => definer(modules, &[], rest),
        "self" => definer(modules, at, rest),
        "super" => definer(modules, at.split_last()?.1, rest),
        _ if modules.contains_key(&child) => definer(modules, &child, rest),
        _ => match module.aliases.get(first) {
            // `use name::name` would lead back to itself. It comes from another crate.
            Some(alias) if alias[0] == *first => None,
            Some(alias) => definer(modules, at, &[alias, rest].concat()),
            None => Some(&module.file),
        },
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Names, is_import: bool) {
        let (name, alias) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_use(&inner.tree, path, is_import);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|t| self.add_use(t, path.clone(), is_import));
            }
            UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
            UseTree::Rename(rename) => (rename.ident.to_string(), rename.rename.to_string()),
            UseTree::Glob(_) => ("self".into(), "*".into()),
        };
        path.push(name);
        self.mentions.extend(is_import.then(|| path.clone()));
        self.aliases.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&item.tree, Names::new(), matches!(item.vis, Visibility::Inherited));
    }

    /// The only modules that are written inline are unit tests, which may use anything.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    /// Skips visibilities, so that the path in `pub(super)` does not count as an import.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.mentions.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}
