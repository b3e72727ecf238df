//! `cargo xtask package`: this system's installers, each with the window and the console.

mod console;
mod linux;
mod trial;

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};
use xshell::cmd;

use crate::project::Project;
use crate::{licences, setup};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const TAURI: &str = "node_modules/@tauri-apps/cli/tauri.js";
const INSTALLERS: [&str; 6] = ["deb", "rpm", "AppImage", "exe", "msi", "dmg"];

/// `flags` are `--test`, or else for Tauri's bundler.
pub fn run(project: &Project, flags: &[OsString]) -> Result<()> {
    if flags == ["--test"] {
        trial::prepare(project)?;
        return trial::run(project, &make(project, &[])?);
    }
    make(project, flags).map(drop)
}

/// Gives the paths of the installers.
fn make(project: &Project, flags: &[OsString]) -> Result<Vec<PathBuf>> {
    let shell = &project.shell;
    setup::for_building(project)?;
    licences::check(project)?;
    let target = target_among(flags);
    let stage = project.target.join("packaging");
    shell.remove_path(&stage)?;

    // Not in `tauri.conf.json`, for then no build would succeed before the console's.
    let console = console::build(project, target, &stage)?;
    let mut bundle = json!({ "externalBin": [stage.join(console::NAME)] });
    let task: &[&str] = if cfg!(target_os = "linux") {
        // Built as `cargo xtask build` does it, so that the two share every compiled file.
        let window = build(project, "hotseat", target)?;
        bundle["linux"] = linux::stage(project, &window, &console, &stage)?;
        // Only an updater reads the mark that the bundler would write into the program.
        &["bundle", "--no-binary-patching"]
    } else {
        bundle["resources"] = json!({ "LICENSE": "LICENSE.txt", licences::FILE: licences::FILE });
        // Tauri's own build sets the oldest macOS, and joins the halves of a universal program.
        &["build"]
    };
    let config = stage.join("tauri.conf.json");
    shell.write_file(&config, json!({ "bundle": bundle }).to_string())?;

    // The bundler leaves installers of other versions and kinds, which would be listed as new.
    let output = release_folder(project, target).join("bundle");
    shell.remove_path(&output)?;
    cmd!(shell, "node {TAURI} {task...} --config {config} {flags...}").run()?;

    let installers = installers_in(project, &output)?;
    for path in &installers {
        let sum: String =
            Sha256::digest(fs::read(path)?).iter().map(|byte| format!("{byte:02x}")).collect();
        println!("{sum}  {}", path.display());
    }
    Ok(installers)
}

fn target_among(flags: &[OsString]) -> Option<&str> {
    let mut flags = flags.iter().filter_map(|flag| flag.to_str());
    while let Some(flag) = flags.next() {
        if flag == "--target" || flag == "-t" {
            return flags.next();
        } else if let Some(target) = flag.strip_prefix("--target=") {
            return Some(target);
        }
    }
    None
}

fn release_folder(project: &Project, target: Option<&str>) -> PathBuf {
    project.target.join(target.unwrap_or_default()).join("release")
}

/// Gives the path of the program.
fn build(project: &Project, package: &str, target: Option<&str>) -> Result<PathBuf> {
    cmd!(project.shell, "cargo build --locked --release --package {package}")
        .args(target.map(|target| format!("--target={target}")))
        .run()?;
    Ok(release_folder(project, target).join(package).with_extension(EXE_EXTENSION))
}

fn installers_in(project: &Project, output: &Path) -> Result<Vec<PathBuf>> {
    let mut installers = Vec::new();
    for kind in project.shell.read_dir(output).context("the bundler made nothing")? {
        if kind.is_dir() {
            installers.extend(project.shell.read_dir(kind)?);
        }
    }
    installers
        .retain(|path| INSTALLERS.iter().any(|&kind| path.extension() == Some(kind.as_ref())));
    ensure!(!installers.is_empty(), "there is no installer in {}", output.display());
    Ok(installers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_target_is_found_however_it_is_given() {
        for (line, target) in [
            ("--bundles deb --target a-b", Some("a-b")),
            ("--target=a-b --ci", Some("a-b")),
            ("-t a-b", Some("a-b")),
            ("--bundles deb", None),
        ] {
            let flags: Vec<OsString> = line.split(' ').map(Into::into).collect();
            assert_eq!(target_among(&flags), target, "{line}");
        }
    }
}
