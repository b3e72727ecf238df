//! `cargo xtask arm`: runs the solvers' tests for 64-bit Arm under QEMU, where the portable path is
//! NEON.

use anyhow::{Result, ensure};

use crate::project::Project;
use crate::setup;
use crate::toolchain::Toolchain;

const ARM: &str = "aarch64-unknown-linux-gnu";
/// The tests that check values. The others play thousands of games, which takes too long in QEMU.
const TESTS: [&str; 2] = ["reference::", "against_plain::"];

pub fn run(project: &Project) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "this task needs Linux, for QEMU's user mode");
    let folder = project.target.join("arm");
    let toolchain = Toolchain::provide(project, &folder, &[format!("rust-std-{ARM}")])?;
    setup::for_emulating_arm(project)?;
    Ok(toolchain
        .cargo("test", ARM)
        .args(["--package", "hotseat-games", "--test", "solvers", "--"])
        .args(TESTS)
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64")
        .env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu")
        .run()?)
}
