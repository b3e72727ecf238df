//! Installs programs from conda-forge into a folder of their own.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub fn install(shell: &Shell, prefix: &Path, packages: &[String]) -> Result<()> {
    let wanted = packages.join(" ");
    // This file is written last, so that an interrupted installation is done again.
    let receipt = prefix.join(".hotseat-packages");
    if shell.read_file(&receipt).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    ensure!(
        which::which("micromamba").is_ok(),
        "micromamba is missing. Install it and try again: this task uses it to fetch these from \
         conda-forge:\n  {wanted}"
    );
    shell.remove_path(prefix)?;
    cmd!(shell, "micromamba create --yes --quiet --prefix {prefix}")
        .args(["--override-channels", "--channel", "conda-forge"])
        .args(packages)
        .run()?;
    Ok(shell.write_file(receipt, wanted)?)
}
