//! `cargo xtask bench`: the release builds, each beside its baseline.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::project::Project;
use crate::setup;

pub fn run(project: &Project, sections: &[OsString]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the benchmark needs Linux, for Xvfb and /proc");
    setup::for_driving(project)?;
    cmd!(project.shell, "cargo build --locked --release --package hotseat --package empty-window")
        .run()?;
    // On its own, as people build it, so that it gets none of the window's features.
    cmd!(project.shell, "cargo build --locked --release --package hotseat-cli").run()?;
    Ok(project.npm().args(["run", "bench", "--"]).args(sections).run()?)
}
