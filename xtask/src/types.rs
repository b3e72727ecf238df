//! `cargo xtask types`: the test that finds the TypeScript types stale can also write them.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;

pub fn run(project: &Project) -> Result<()> {
    Ok(cmd!(project.shell, "cargo test --package hotseat-session --test typescript")
        .env("HOTSEAT_WRITE_TYPES", "1")
        .run()?)
}
