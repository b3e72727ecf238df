//! `cargo xtask wasm`: checks that everything below the front ends compiles for a browser.

use anyhow::Result;
use xshell::cmd;

use crate::project::Project;
use crate::setup;
use crate::toolchain::Toolchain;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn check(project: &Project) -> Result<()> {
    let shell = &project.shell;
    setup::for_webassembly(project)?;
    let cargo = if cmd!(shell, "rustup target add {TARGET}").ignore_stderr().run().is_ok() {
        cmd!(shell, "cargo clippy --locked --target {TARGET}")
    } else {
        let further = [format!("rust-std-{TARGET}")];
        Toolchain::provide(project, &project.target.join("wasm"), &further)?.cargo("clippy", TARGET)
    };
    // The session depends on the engine, the games and the store.
    Ok(cargo.args(["--package", "hotseat-session", "--", "-D", "warnings"]).run()?)
}
