//! `cargo xtask pictures`: the docs' pictures, taken afresh from the real window and site.

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::project::Project;
use crate::{setup, web};

pub fn run(project: &Project) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the pictures need Linux, where the window can be driven");
    setup::for_driving(project)?;
    // With the features that `cargo xtask test` picks, so that nothing compiles twice.
    cmd!(project.shell, "cargo build --locked --workspace --tests --bin hotseat").run()?;
    web::build(project)?;
    let config = ["--config", "tests/pictures/vitest.config.js"];
    Ok(project.npm().args(["test", "--"]).args(config).run()?)
}
