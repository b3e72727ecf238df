//! `cargo xtask bench`: measures the release builds against their baselines.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::project::Project;
use crate::{setup, web};

pub fn run(project: &Project, sections: &[OsString]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the benchmark needs Linux, for Xvfb and /proc");
    setup::for_driving(project)?;
    cmd!(project.shell, "cargo build --locked --release --package hotseat --package empty-window")
        .run()?;
    // Build the console separately. In a joint build, Cargo would also enable the features that the
    // window needs in their shared dependencies.
    cmd!(project.shell, "cargo build --locked --release --package hotseat-cli").run()?;
    web::build(project)?;
    Ok(project.npm().args(["run", "bench", "--"]).args(sections).run()?)
}
