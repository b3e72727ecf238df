//! `cargo xtask types`: rewrites the generated TypeScript files. It runs the tests that check those
//! files, with a variable that makes them write the files instead.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::setup;

pub fn run(project: &Project) -> Result<()> {
    setup::for_building(project)?;
    let _write = project.shell.push_env("HOTSEAT_WRITE_TYPES", "1");
    // `--workspace` picks the features that the other tasks do, so nothing compiles twice.
    cmd!(project.shell, "cargo test --locked --workspace --lib protocol::generate").run()?;
    Ok(project.npm().args(["test", "--", "--project", "ui", "catalogue/languages"]).run()?)
}
