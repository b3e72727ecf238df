//! `cargo xtask pictures`: the docs' pictures, taken afresh from the real window and site.

use anyhow::{Result, ensure};

use crate::project::Project;
use crate::test;

pub fn run(project: &Project) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "the pictures need Linux, where the window can be driven");
    test::prepare_to_play(project)?;
    let config = ["--config", "tests/pictures/vitest.config.js"];
    Ok(project.npm().args(["test", "--"]).args(config).run()?)
}
