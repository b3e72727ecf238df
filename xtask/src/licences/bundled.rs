//! Finds the packages that end up in the programs, and their licence files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use crate::project::Project;

/// We list the packages of every target, so that the file is the same on whichever system it is
/// made.
const TARGETS: [&str; 5] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    crate::web::TARGET,
];
const FILE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Package {
    /// The package's name and version.
    pub name: String,
    /// An SPDX expression.
    pub licence: String,
    pub authors: Vec<String>,
    pub texts: Vec<String>,
}

pub fn crates(project: &Project) -> Result<Vec<Package>> {
    let each_target = |flag| TARGETS.into_iter().flat_map(move |target| [flag, target]);
    let tree = cmd!(project.shell, "cargo tree --locked --package hotseat --package hotseat-cli")
        .args(["--package", "hotseat-web", "--package", "hotseat-web-solvers"])
        .args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never"])
        .args(each_target("--target"))
        .read()?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = cmd!(project.shell, "cargo metadata --locked --format-version 1")
        .args(each_target("--filter-platform"))
        .read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut packages = Vec::new();
    for entry in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let (name, version) = (text(entry, "name")?, text(entry, "version")?);
        // The workspace's own crates are listed with their folder, and so do not match.
        if linked.contains(format!("{name} v{version}").as_str()) {
            let folder = Path::new(text(entry, "manifest_path")?).with_file_name("");
            packages.push(package(name, entry, &folder)?);
        }
    }
    packages.sort();
    Ok(packages)
}

pub fn modules(project: &Project) -> Result<Vec<Package>> {
    let lock: Value = serde_json::from_str(&project.shell.read_file("package-lock.json")?)?;
    let mut packages = Vec::new();
    for (path, entry) in lock["packages"].as_object().context("npm listed no packages")? {
        let Some((_, name)) = path.rsplit_once("node_modules/") else { continue };
        if entry["dev"] != true && entry["devOptional"] != true {
            packages.push(package(name, entry, &project.shell.current_dir().join(path))?);
        }
    }
    packages.sort();
    Ok(packages)
}

fn text<'a>(entry: &'a Value, key: &str) -> Result<&'a str> {
    entry[key].as_str().with_context(|| format!("a package has no {key}"))
}

fn package(name: &str, entry: &Value, folder: &Path) -> Result<Package> {
    let licence = text(entry, "license").context(name.to_owned())?;
    let authors = entry["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let read = |file| Ok(String::from_utf8_lossy(&fs::read(file)?).into_owned());
    Ok(Package {
        name: format!("{name} {}", text(entry, "version")?),
        licence: licence.into(),
        authors: authors.filter_map(|author| author.split(" <").next()).map(Into::into).collect(),
        texts: licence_files(folder, licence)?.into_iter().map(read).collect::<Result<_>>()?,
    })
}

fn licence_files(folder: &Path, licence: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for file in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let file = file?;
        let name = file.file_name().to_string_lossy().to_uppercase();
        let is_licence = FILE_NAMES.iter().any(|start| name.starts_with(start));
        if is_licence && !name.ends_with(".SPDX") && file.path().is_file() {
            files.push((name, file.path()));
        }
    }
    files.sort();
    let is_choice = !licence.contains(" AND ");
    if is_choice && files.iter().any(|(name, _)| name.contains("MIT")) {
        files.retain(|(name, _)| name.contains("MIT") || name.starts_with("NOTICE"));
    }
    Ok(files.into_iter().map(|(_, path)| path).collect())
}
