//! `cargo xtask bench`: measures the release builds against their baselines.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::project::Project;
use crate::{setup, web};

pub fn run(project: &Project, sections: &[OsString]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the benchmark needs Linux, for Xvfb and /proc");
    setup::for_driving(project)?;
    // Together, as for the installers.
    cmd!(project.shell, "cargo build --locked --release")
        .args(["--package", "hotseat", "--package", "hotseat-cli", "--package", "empty-window"])
        .run()?;
    web::build(project)?;
    Ok(project.npm().args(["run", "bench", "--"]).args(sections).run()?)
}
