//! `cargo xtask package --test`: runs `tests/package`, which installs the `.deb` on this system.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::cmd;

use crate::project::{Project, VERSION};
use crate::setup;

/// A script that brings up the loopback interface and runs its arguments as a command. It removes
/// the package afterwards, even if the command fails or is interrupted.
const GUARD: &str = r#"
    trap 'dpkg --purge hotseat 2>/dev/null' EXIT
    trap 'exit 1' HUP INT TERM
    ip link set lo up && "$@"
"#;

pub fn prepare(project: &Project) -> Result<()> {
    let is_debian = cfg!(target_os = "linux") && which::which("dpkg").is_ok();
    ensure!(is_debian, "the test of the packages needs Debian or Ubuntu");
    refuse_if_installed(project)?;
    setup::for_installing(project)
}

pub fn run(project: &Project, installers: &[PathBuf], is_debug: bool) -> Result<()> {
    let shell = &project.shell;
    // Check again, since Hotseat may have been installed during the minutes that the build took.
    refuse_if_installed(project)?;
    let installer = |kind: &str| {
        let path = installers.iter().find(|path| path.extension() == Some(kind.as_ref()));
        Ok::<_, anyhow::Error>(path.with_context(|| format!("no .{kind} was made"))?.display())
    };
    // Through `env`, because sudo drops the caller's variables.
    let is_root = cmd!(shell, "id -u").read()? == "0";
    let as_root = if is_root { cmd!(shell, "env") } else { cmd!(shell, "sudo env") };
    as_root
        .arg(format!("PATH={}:/usr/sbin:/sbin", env::var("PATH")?))
        .arg(format!("CARGO_TARGET_DIR={}", project.target.display()))
        .arg(format!("HOTSEAT_VERSION={VERSION}"))
        .arg(format!("HOTSEAT_PROFILE={}", if is_debug { "debug" } else { "release" }))
        .arg(format!("HOTSEAT_DEB={}", installer("deb")?))
        .arg(format!("HOTSEAT_RPM={}", installer("rpm")?))
        .args(["unshare", "--net", "sh", "-c", GUARD, "guard"])
        .args(["node_modules/.bin/vitest", "run", "--config", "tests/package/vitest.config.js"])
        // Without these flags Vitest would leave files in the checkout that belong to root.
        .args(["--no-cache", "--configLoader", "native"])
        .quiet()
        .run()
        .context("the test of the packages failed")
}

fn refuse_if_installed(project: &Project) -> Result<()> {
    let known = cmd!(project.shell, "dpkg-query --status hotseat").ignore_stderr().read().is_ok();
    ensure!(!known, "Hotseat is installed, and this test would remove it. Remove it first.");
    Ok(())
}
