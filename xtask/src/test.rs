//! `cargo xtask test`: the checks, and then the tests that play in the real window and a browser.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::{check, setup, web};

/// The tests read this variable, in Rust and in TypeScript.
const FULL: &str = "HOTSEAT_FULL";

/// With `full`, the same tests cover more sizes, themes and languages, and simulate more games.
pub fn run(project: &Project, full: bool) -> Result<()> {
    let _full = full.then(|| project.shell.push_env(FULL, "1"));
    check::run(project)?;
    if !cfg!(target_os = "linux") {
        println!(
            "The tests of the real window and of the browser were left out: they run only on Linux."
        );
        return build_programs(project);
    }
    prepare_to_play(project)?;
    setup::geckodriver(project)?;
    Ok(project.npm().args(["test", "--", "--project", "window", "--project", "browser"]).run()?)
}

/// Installs the drivers, and builds the window, the console and the site for them to drive.
pub fn prepare_to_play(project: &Project) -> Result<()> {
    setup::for_driving(project)?;
    build_programs(project)?;
    web::build(project).map(drop)
}

pub fn build_programs(project: &Project) -> Result<()> {
    // `--workspace --tests` picks the features that `cargo test` did, so nothing compiles twice.
    // `--bin` leaves the running xtask alone, which Windows could not overwrite.
    Ok(cmd!(project.shell, "cargo build --locked --workspace --tests --bin hotseat").run()?)
}
