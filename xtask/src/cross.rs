//! `cargo xtask cross`: checks the Windows and macOS builds, as far as that is possible on Linux.

mod wine;

use anyhow::{Result, ensure};

use crate::project::Project;
use crate::setup;
use crate::toolchain::Toolchain;
use wine::Wine;

const WINDOWS: &str = "x86_64-pc-windows-msvc";
const MACOS: &str = "aarch64-apple-darwin";
/// The Windows target that links without Microsoft's tools.
const MINGW: &str = "x86_64-pc-windows-gnu";
const TESTED: [&str; 5] =
    ["hotseat-engine", "hotseat-games", "hotseat-store", "hotseat-session", "hotseat-cli"];
/// Wine keeps every descriptor of a locked file open until the lock is released. This test looks at its
/// databases so often that Wine runs out of them.
const TOO_LONG_FOR_WINE: &str =
    "devices::nothing_is_lost_and_devices_that_have_had_everything_agree";
const PROGRAMS: [&str; 2] = ["hotseat", "hotseat-cli"];

pub fn run(project: &Project) -> Result<()> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "this task needs Linux on x86-64, for Wine"
    );
    let folder = project.target.join("cross");
    let further = ["rust-src".into(), format!("rust-std-{WINDOWS}"), format!("rust-std-{MACOS}")];
    let toolchain = Toolchain::provide(project, &folder, &further)?;
    setup::for_crossing(project)?;
    let wine = Wine::provide(project, &folder)?;

    let for_mingw = |command, packages: &[&str]| {
        toolchain
            .cargo(command, MINGW)
            // conda-forge has no standard library for this target, only the source of one.
            .arg("-Zbuild-std")
            .args(packages.iter().flat_map(|package| ["--package", package]))
    };
    for_mingw("test", &TESTED)
        .args(["--tests", "--no-fail-fast", "--", "--skip", TOO_LONG_FOR_WINE])
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", wine::RUNNER)
        .envs(wine.variables())
        // Otherwise insta would run Cargo to find its snapshots, which it cannot do under Wine.
        .env("INSTA_WORKSPACE_ROOT", project.shell.current_dir())
        .run()?;
    for_mingw("build", &PROGRAMS).arg("--release").run()?;
    let program =
        |name| toolchain.target_folder(MINGW).join("release").join(name).with_extension("exe");
    wine.start(&program("hotseat-cli")).arg("--version").run()?;
    // A release build of the window has no console of its own, unlike a debug build. Check that it
    // still prints to the console that it was started from.
    for (flag, answer) in [("--help", "Usage:"), ("--no-such-flag", "unexpected argument")] {
        let shown = wine.start_from_console(&program("hotseat"), flag)?;
        ensure!(shown.contains(answer), "`hotseat {flag}` showed {shown:?} in a console");
    }

    // Compiling C and Objective-C would need each system's SDK, and type-checking does not need
    // them. `LIBSQLITE3_SYS_USE_PKG_CONFIG` and `DOCS_RS` make the build scripts skip that code.
    let check = |target| {
        toolchain
            .cargo("clippy", target)
            .args(["--workspace", "--all-targets", "--", "-D", "warnings"])
            .env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1")
    };
    // The icon and version resources still pass through a C preprocessor.
    check(WINDOWS).env(format!("CC_{WINDOWS}"), "clang").run()?;
    check(MACOS).env("DOCS_RS", "1").run()?;

    println!("Tested under Wine, linked for {MINGW}, and type-checked for {WINDOWS} and {MACOS}.");
    Ok(())
}
