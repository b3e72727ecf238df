//! Finds circular imports.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

/// A file that imports, and the file that it imports from.
pub type Import = (PathBuf, PathBuf);
/// The text of each file, by its path.
pub type Sources = BTreeMap<PathBuf, String>;

/// The imports that are part of a circle.
pub fn circles(imports: &[Import]) -> Vec<&Import> {
    let graph: DiGraphMap<&Path, ()> = imports.iter().filter_map(between_neighbours).collect();
    let groups = tarjan_scc(&graph);
    let in_one_group = |(from, to)| groups.iter().any(|g| g.contains(&from) && g.contains(&to));
    imports.iter().filter(|import| between_neighbours(import).is_some_and(in_one_group)).collect()
}

/// Turns an import into an edge between two entries of the deepest folder that holds both files.
/// For example, `ui/coach/hint.ts` importing `ui/frame/page.ts` is an edge from `ui/coach` to
/// `ui/frame`.
fn between_neighbours((from, to): &Import) -> Option<(&Path, &Path)> {
    let from_side = from.ancestors().take_while(|folder| !to.starts_with(folder)).last()?;
    let to_side = to.ancestors().take_while(|folder| !from.starts_with(folder)).last()?;
    Some((from_side, to_side))
}
