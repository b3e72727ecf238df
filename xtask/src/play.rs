//! `cargo xtask play`: build the window and open it.

use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::build;
use crate::project::Project;

pub fn run(project: &Project, flags: &[OsString]) -> Result<ExitCode> {
    let app = build::run(project)?;
    // Accept a `--` before the flags, since people are used to it from `cargo run`.
    let flags = flags.strip_prefix(&["--".into()]).unwrap_or(flags);
    // The project's shell runs in the workspace's root. We bypass it, because a path among the
    // flags is relative to the caller's folder.
    let status = Command::new(&app)
        .args(flags)
        .status()
        .with_context(|| format!("{} could not start", app.display()))?;
    let code = status.code().with_context(|| format!("Hotseat ended with {status}"))?;
    Ok(u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from))
}
