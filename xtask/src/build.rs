//! `cargo xtask build`: the release build of the window.

use std::env::consts::EXE_EXTENSION;
use std::path::PathBuf;

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::setup;

/// Builds the window, and returns the path of the program.
pub fn run(project: &Project) -> Result<PathBuf> {
    setup::for_building(project)?;
    cmd!(project.shell, "cargo build --locked --release --package hotseat").run()?;
    Ok(project.target.join("release").join("hotseat").with_extension(EXE_EXTENSION))
}
