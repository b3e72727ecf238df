//! `cargo xtask package`: this system's installers, each with the window and the console.
//!
//! The steps are the same on every system, so the test on Linux covers the others too: Cargo builds
//! both programs, and Tauri's bundler packs them. Only the extra files differ.

mod linux;
mod programs;
mod trial;
mod words;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};
use xshell::cmd;

use crate::project::Project;
use crate::{licences, setup};
use programs::Target;
use words::Languages;

const TAURI: &str = "node_modules/@tauri-apps/cli/tauri.js";
const WINDOW: &str = "hotseat";
const CONSOLE: &str = "hotseat-cli";
const INSTALLERS: [&str; 6] = ["deb", "rpm", "AppImage", "exe", "msi", "dmg"];

/// With `--test`, builds and tests the packages. With `--test --debug` they hold the programs that
/// the other tests have played, which saves compiling everything again. Any other `flags` are passed
/// to Tauri's bundler.
pub fn run(project: &Project, flags: &[OsString]) -> Result<()> {
    let is_debug = flags == ["--test", "--debug"];
    if is_debug || flags == ["--test"] {
        trial::prepare(project)?;
        return trial::run(project, &make(project, &[], is_debug)?, is_debug);
    }
    make(project, flags, false).map(drop)
}

/// Builds the installers, and returns their paths.
fn make(project: &Project, flags: &[OsString], is_debug: bool) -> Result<Vec<PathBuf>> {
    let shell = &project.shell;
    setup::for_building(project)?;
    licences::check(project)?;
    let mut target = Target::new(project, target_among(flags))?;
    let stage = project.target.join("packaging");
    shell.remove_path(&stage)?;
    shell.create_dir(&stage)?;

    match is_debug {
        true => target.borrow_debug_builds(&[CONSOLE, WINDOW], &stage)?,
        false => target.build(&[CONSOLE, WINDOW])?,
    }
    let (console, window) = (target.program(CONSOLE), target.program(WINDOW));
    // The bundler wants a second program to be named after its target.
    let staged = format!("{CONSOLE}-{}{}", target.tuple, target.suffix());
    shell.copy_file(&console, stage.join(staged))?;
    // If this were in `tauri.conf.json`, every build of the window would fail until the console had
    // been built.
    let mut bundle = json!({ "externalBin": [stage.join(CONSOLE)] });
    let languages = Languages::read(shell)?;
    if target.is_linux() {
        bundle["linux"] = linux::stage(project, &languages, &window, &console, &stage)?;
    } else {
        bundle["resources"] = json!({ "LICENSE": "LICENSE.txt", licences::FILE: licences::FILE });
        bundle["windows"] = json!({ "nsis": { "languages": languages.for_nsis() } });
        let plist = stage.join("Info.plist");
        shell.write_file(&plist, localisations(&languages))?;
        bundle["macOS"] = json!({ "infoPlist": plist });
    }
    let config = stage.join("tauri.conf.json");
    shell.write_file(&config, json!({ "bundle": bundle }).to_string())?;

    // Remove the installers of earlier runs, or we would list them as if they were new.
    let output = target.release_folder().join("bundle");
    shell.remove_path(&output)?;
    // The bundler would patch a mark into the program for Tauri's updater, which we do not use.
    cmd!(shell, "node {TAURI} bundle --no-binary-patching --config {config} {flags...}")
        .env("CARGO_TARGET_DIR", &target.folder)
        .run()?;

    let installers = installers_in(project, &output)?;
    for path in &installers {
        if path.extension() == Some("deb".as_ref()) && which::which("dpkg-deb").is_ok() {
            linux::repack(shell, path, &stage)?;
        }
        let sum: String =
            Sha256::digest(fs::read(path)?).iter().map(|byte| format!("{byte:02x}")).collect();
        println!("{sum}  {}", path.display());
    }
    Ok(installers)
}

/// macOS shows its own dialogs, such as those for files, only in a language that the app lists.
fn localisations(languages: &Languages) -> String {
    let tags: String = languages.tags().map(|tag| format!("<string>{tag}</string>")).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict><key>CFBundleLocalizations</key><array>{tags}</array></dict></plist>"#
    )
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
