//! The relative imports of TypeScript files, those of types and stylesheets included.

use std::path::{Path, PathBuf};

use regex::Regex;

use super::graph::{Import, Sources};

pub fn imports(sources: &Sources) -> Vec<Import> {
    let import = Regex::new(r#"(?:from |import[ (])"(\.[^"]*)""#).expect("the pattern is valid");
    let mut imports = Vec::new();
    for (file, text) in sources {
        for found in import.captures_iter(text) {
            let named = resolve(file, &found[1]);
            let source = [named.with_added_extension("ts"), named.join("index.ts")]
                .into_iter()
                .find(|path| sources.contains_key(path));
            imports.push((file.clone(), source.unwrap_or(named)));
        }
    }
    imports
}

fn resolve(importer: &Path, relative: &str) -> PathBuf {
    let mut path = importer.with_file_name("");
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = path.pop(),
            name => path.push(name),
        }
    }
    path
}
