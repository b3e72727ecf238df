//! `cargo xtask check`: the lints, the types and every test that needs no display, the quickest
//! first.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::{circles, licences, setup, web};

pub fn run(project: &Project) -> Result<()> {
    let shell = &project.shell;
    setup::for_building(project)?;
    setup::lint_components(project)?;

    cmd!(shell, "cargo fmt --all --check").run()?;
    circles::check(project)?;
    licences::check(project)?;
    project.npm().args(["run", "lint"]).run()?;
    project.npm().args(["run", "types"]).run()?;
    project.npm().args(["test", "--", "--project", "ui"]).run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    // Only Linux has a C compiler for WebAssembly at hand.
    if cfg!(target_os = "linux") {
        web::lint(project)?;
    }
    cmd!(shell, "cargo test --locked --workspace").run()?;
    // These play against an example program, which `cargo test` has built.
    Ok(project.npm().args(["test", "--", "--project", "scenarios"]).run()?)
}
