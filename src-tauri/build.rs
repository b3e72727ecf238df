//! Builds the UI, so that plain `cargo build` and `cargo install` give a whole app.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tauri_build::{AppManifest, Attributes};

const UI_INPUTS: &[&str] =
    &["ui", "languages", "vite.config.ts", "package-lock.json", "THIRD-PARTY-LICENSES.txt"];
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
            .app_manifest(AppManifest::new().commands(commands()?.leak())),
    )
}

/// The commands' names, from the permissions that `cargo xtask types` writes. Asking the session
/// would mean compiling it, SQLite and the solvers a second time, for this script.
fn commands() -> Result<Vec<&'static str>> {
    let capability: serde_json::Value =
        serde_json::from_slice(&fs::read("src-tauri/capabilities/main.json")?)?;
    let permissions = capability["permissions"].as_array().context("no permissions are listed")?;
    let names =
        permissions.iter().filter_map(|permission| permission.as_str()?.strip_prefix("allow-"));
    Ok(names.map(|name| &*name.replace('-', "_").leak()).collect())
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
