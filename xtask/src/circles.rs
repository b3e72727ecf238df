//! `cargo xtask circles`: fails if any files or folders import one another in a circle.

mod graph;
mod rust;
mod typescript;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use self::graph::{Sources, circles};
use crate::project::Project;

pub fn check(project: &Project) -> Result<()> {
    let shell = &project.shell;
    let mut imports = typescript::imports(&read(project, Path::new("ui"), "ts")?);
    let crates = shell.read_dir("crates")?.into_iter().map(|folder| folder.join("src"));
    for folder in crates.chain(["src-tauri/src", "xtask/src"].map(PathBuf::from)) {
        let folder = folder.strip_prefix(shell.current_dir()).unwrap_or(&folder);
        imports.extend(rust::imports(folder, &read(project, folder, "rs")?)?);
    }
    let found = circles(&imports);
    let lines: Vec<_> = found
        .iter()
        .map(|(from, to)| format!("  {} -> {}", from.display(), to.display()))
        .collect();
    ensure!(lines.is_empty(), "these imports go round in circles:\n{}", lines.join("\n"));
    Ok(())
}

fn read(project: &Project, folder: &Path, extension: &str) -> Result<Sources> {
    let root = project.shell.current_dir();
    let mut sources = Sources::new();
    for entry in WalkDir::new(root.join(folder)) {
        let path = entry?.into_path();
        if path.extension() == Some(OsStr::new(extension)) {
            sources.insert(path.strip_prefix(&root)?.into(), project.shell.read_file(&path)?);
        }
    }
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources(files: &[(&str, &str)]) -> Sources {
        files.iter().map(|&(path, text)| (path.into(), text.into())).collect()
    }

    #[test]
    fn two_folders_are_a_circle_even_if_no_two_files_are() {
        let down = [("ui/a/one.ts", r#"import { b } from "../b/one";"#), ("ui/b/one.ts", "")];
        let up = [("ui/b/two.ts", r#"import type { A } from "../a/two";"#), ("ui/a/two.ts", "")];
        assert!(circles(&typescript::imports(&sources(&down))).is_empty());
        assert_eq!(circles(&typescript::imports(&sources(&[down, up].concat()))).len(), 2);
    }

    #[test]
    fn a_rust_import_is_followed_through_a_re_export_to_the_file_that_defines_it() {
        let count = |b: &str| {
            let root = "mod a; mod b; pub use a::A; pub use b::B;";
            let files = [("src/lib.rs", root), ("src/a.rs", "use crate::B;"), ("src/b.rs", b)];
            circles(&rust::imports(Path::new("src"), &sources(&files)).unwrap()).len()
        };
        assert_eq!(count("use std::fmt;"), 0);
        assert_eq!(count("use crate::{A, other};"), 2);
        assert_eq!(count("fn f() { super::A::new(); }"), 2);
    }
}
