//! `cargo xtask test`: every check and test, the quickest first.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::{circles, licences, setup, wasm};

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
    // Elsewhere the system's C compiler cannot build SQLite for WebAssembly.
    if cfg!(target_os = "linux") {
        wasm::check(project)?;
    }
    cmd!(shell, "cargo test --locked --workspace").run()?;
    // `--workspace --tests` picks the features that `cargo test` did, so nothing compiles twice.
    // `--bin` leaves the running xtask alone, which Windows could not overwrite.
    cmd!(shell, "cargo build --locked --workspace --tests --bin hotseat").run()?;
    project.npm().arg("test").run()?;

    if !cfg!(target_os = "linux") {
        println!(
            "The tests of the real window and the check for WebAssembly were left out: they run only on Linux."
        );
    }
    Ok(())
}
