//! Builds the UI, so that plain `cargo build` and `cargo install` give a whole app.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tauri_build::{AppManifest, Attributes};

const COMMANDS: &[&str] = &[
    "boot",
    "reveal",
    "give_up",
    "toggle_fullscreen",
    "quit",
    "say",
    "describe",
    "start",
    "act",
    "resume",
    "history",
    "look",
    "outlook",
    "review",
    "try_again",
    "discard",
    "import",
    "export",
    "export_history",
    "players",
    "rename",
    "statistics",
    "grade",
    "remember",
    "retry_saving",
    "themes",
    "theme",
    "pick_theme",
    "keep_theme",
    "remove_theme",
];
const UI_INPUTS: &[&str] =
    &["ui", "vite.config.ts", "package-lock.json", "THIRD-PARTY-LICENSES.txt"];
/// A copy of the lock file from which `node_modules` was installed. `cargo xtask` keeps it too.
const INSTALLED_LOCK: &str = "node_modules/.hotseat-lock.json";

fn main() -> Result<()> {
    UI_INPUTS.iter().for_each(|input| println!("cargo::rerun-if-changed={input}"));
    let lock = fs::read("package-lock.json")?;
    if fs::read(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
        npm(&["ci"])?;
        fs::write(INSTALLED_LOCK, lock)?;
    }
    npm(&["run", "build"])?;

    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    tauri_build::try_build(
        Attributes::new()
            .capabilities_path_pattern("src-tauri/capabilities/*")
            .app_manifest(AppManifest::new().commands(COMMANDS)),
    )
}

fn npm(args: &[&str]) -> Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(args).status().context(
        "Hotseat's window needs Node.js 20.19 or newer, with npm, to build its UI. \
         Install it from https://nodejs.org and try again.",
    )?;
    ensure!(status.success(), "`npm {}` failed", args.join(" "));
    Ok(())
}
