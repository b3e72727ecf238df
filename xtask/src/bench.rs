//! `cargo xtask bench`: the release build beside an empty window.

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
    Ok(project.npm().args(["run", "bench", "--"]).args(sections).run()?)
}
