//! Installs a separate Rust toolchain from conda-forge, with the standard libraries of other
//! targets.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::conda;
use crate::project::Project;

/// We use the oldest Rust that Hotseat claims to build with, so that the claim is tested too.
const VERSION: &str = env!("CARGO_PKG_RUST_VERSION");

pub struct Toolchain<'a> {
    shell: &'a Shell,
    cargo: PathBuf,
    path: OsString,
    build: PathBuf,
}

impl<'a> Toolchain<'a> {
    /// Installs Rust and these further packages, such as `rust-src`, into `folder`.
    pub fn provide(project: &'a Project, folder: &Path, further: &[String]) -> Result<Self> {
        let prefix = folder.join("rust");
        // Pin the patch version too: a compiler accepts only standard libraries of exactly its release.
        let names = ["rust"].into_iter().chain(further.iter().map(String::as_str));
        let packages: Vec<_> = names.map(|name| format!("{name}={VERSION}.0")).collect();
        conda::install(&project.shell, &prefix, &packages)?;
        let bin = prefix.join("bin");
        let cargo = bin.join("cargo");
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin].into_iter().chain(env::split_paths(&inherited)))?;
        Ok(Self { shell: &project.shell, cargo, path, build: folder.join("build") })
    }

    pub fn cargo(&self, command: &str, target: &str) -> Cmd<'a> {
        let cargo = &self.cargo;
        cmd!(self.shell, "{cargo} {command} --locked --target {target}")
            .env("PATH", &self.path)
            .env("CARGO_TARGET_DIR", &self.build)
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .env("CARGO_INCREMENTAL", "0")
            // Only `-Zbuild-std` needs this. We always set it, because Cargo would rebuild every
            // procedural macro whenever it changed.
            .env("RUSTC_BOOTSTRAP", "1")
    }

    /// Has a folder for each profile, in which the programs for a target are linked.
    pub fn target_folder(&self, target: &str) -> PathBuf {
        self.build.join(target)
    }
}
