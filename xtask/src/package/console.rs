//! The console as Tauri's bundler wants a second program: named after its target.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;

pub const NAME: &str = "hotseat-cli";
const UNIVERSAL: &str = "universal-apple-darwin";
const HALVES: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// Gives its path in `stage`.
pub fn build(project: &Project, target: Option<&str>, stage: &Path) -> Result<PathBuf> {
    let shell = &project.shell;
    shell.create_dir(stage)?;
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let staged = |target: &str| stage.join(format!("{NAME}-{target}{EXE_SUFFIX}"));
    let console = staged(target.unwrap_or(&host));
    if target == Some(UNIVERSAL) {
        // The build of each half of the window looks for its own half of the console.
        for half in HALVES {
            shell.copy_file(super::build(project, NAME, Some(half))?, staged(half))?;
        }
        cmd!(shell, "lipo -create -output {console}").args(HALVES.map(staged)).run()?;
    } else {
        shell.copy_file(super::build(project, NAME, target)?, &console)?;
    }
    Ok(console)
}
