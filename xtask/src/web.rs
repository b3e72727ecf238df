//! `cargo xtask web`: builds the site for browsers into `target/web`, and serves it on loopback.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Cmd, cmd};

use crate::project::Project;
use crate::setup;
use crate::toolchain::Toolchain;

pub const TARGET: &str = "wasm32-unknown-unknown";
const PROFILE: &str = "browser";
/// Each is built by itself, or Cargo would give the second the first one's `without-solvers`. Beside it
/// stands its level for the games' crate: small for the rules alone, and fast with the solvers.
const PACKAGES: [(&str, &str); 2] = [("hotseat-web", "'z'"), ("hotseat-web-solvers", "3")];

pub fn serve(project: &Project) -> Result<()> {
    build(project)?;
    Ok(project.npm().args(["run", "--silent", "web:serve"]).quiet().run()?)
}

/// Returns the site's folder.
pub fn build(project: &Project) -> Result<PathBuf> {
    let rust = WasmRust::provide(project)?;
    let bindings = project.target.join("web-bindings");
    for (package, level) in PACKAGES {
        let level = format!("profile.{PROFILE}.package.hotseat-games.opt-level={level}");
        rust.cargo("build")
            .args(["--package", package, "--profile", PROFILE, "--config", &level])
            .run()?;
        let name = package.replace('-', "_");
        let module = rust.target_folder().join(PROFILE).join(name).with_extension("wasm");
        cmd!(project.shell, "cargo run --locked --package wasm-bindings -- {module} {bindings}")
            .run()?;
    }
    project.npm().args(["run", "--silent", "web:build"]).run()?;
    Ok(project.target.join("web"))
}

/// Lints the code that is compiled only for a browser.
pub fn lint(project: &Project) -> Result<()> {
    let rust = WasmRust::provide(project)?;
    // With the build's profile, the two share the macros that they compile.
    Ok(rust
        .cargo("clippy")
        .args(PACKAGES.into_iter().flat_map(|(package, _)| ["--package", package]))
        .args(["--profile", PROFILE, "--", "-D", "warnings"])
        .run()?)
}

/// A Rust that has the WebAssembly target: the user's own if rustup can add it, or conda-forge's.
struct WasmRust<'a> {
    project: &'a Project,
    separate: Option<Toolchain<'a>>,
}

impl<'a> WasmRust<'a> {
    fn provide(project: &'a Project) -> Result<Self> {
        setup::for_webassembly(project)?;
        if cmd!(project.shell, "rustup target add {TARGET}").ignore_stderr().run().is_ok() {
            return Ok(Self { project, separate: None });
        }
        let further = [format!("rust-std-{TARGET}")];
        let separate = Toolchain::provide(project, &project.target.join("wasm"), &further)?;
        Ok(Self { project, separate: Some(separate) })
    }

    fn cargo(&self, command: &str) -> Cmd<'a> {
        match &self.separate {
            Some(toolchain) => toolchain.cargo(command, TARGET),
            None => cmd!(self.project.shell, "cargo {command} --locked --target {TARGET}"),
        }
    }

    fn target_folder(&self) -> PathBuf {
        match &self.separate {
            Some(toolchain) => toolchain.target_folder(TARGET),
            None => self.project.target.join(TARGET),
        }
    }
}
