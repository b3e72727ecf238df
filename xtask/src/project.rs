//! Where the project and its build output are, and how to run its tools.

use std::env;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Project {
    /// Runs commands in the root of the workspace.
    pub shell: Shell,
    pub target: PathBuf,
}

impl Project {
    pub fn open() -> Result<Self> {
        // Read at run time rather than with `env!`, since a moved or second checkout can reuse this
        // binary.
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&xtask).parent().context("xtask is outside the workspace")?;
        let target = match env::var_os("CARGO_TARGET_DIR") {
            Some(folder) => path::absolute(folder)?,
            None => root.join("target"),
        };
        let shell = Shell::new()?;
        shell.change_dir(root);
        // Export the absolute path, so that Cargo and the window tests agree on it in any folder.
        shell.set_var("CARGO_TARGET_DIR", &target);
        Ok(Self { shell, target })
    }

    pub fn npm(&self) -> Cmd<'_> {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        cmd!(self.shell, "{npm}")
    }
}
