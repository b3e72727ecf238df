//! `cargo xtask test`: every check and test, the quickest first.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::{circles, licences, setup, web};

pub fn run(project: &Project) -> Result<()> {
    let shell = &project.shell;
    setup::for_driving(project)?;
    setup::lint_components(project)?;

    cmd!(shell, "cargo fmt --all --check").run()?;
    circles::check(project)?;
    licences::check(project)?;
    project.npm().args(["run", "lint"]).run()?;
    project.npm().args(["run", "types"]).run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    // Only Linux has the tests that need the site, and a C compiler for WebAssembly at hand.
    if cfg!(target_os = "linux") {
        web::lint(project)?;
        web::build(project)?;
    }
    cmd!(shell, "cargo test --locked --workspace").run()?;
    // `--workspace --tests` picks the features that `cargo test` did, so nothing compiles twice.
    // `--bin` leaves the running xtask alone, which Windows could not overwrite.
    cmd!(shell, "cargo build --locked --workspace --tests --bin hotseat").run()?;
    project.npm().arg("test").run()?;

    if !cfg!(target_os = "linux") {
        println!(
            "The tests of the real window and of the browser were left out: they run only on Linux."
        );
    }
    Ok(())
}
