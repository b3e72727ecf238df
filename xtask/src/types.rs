//! `cargo xtask types`: the tests that find generated files stale can also write them.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::setup;

pub fn run(project: &Project) -> Result<()> {
    setup::for_building(project)?;
    let _write = project.shell.push_env("HOTSEAT_WRITE_TYPES", "1");
    cmd!(project.shell, "cargo test --package hotseat-session --lib protocol::generate").run()?;
    Ok(project.npm().args(["test", "--", "--project", "ui", "words"]).run()?)
}
