//! Installs what a task needs and the machine lacks, and nothing else.

mod linux;
mod node;
mod probe;
mod purpose;
mod system;

use anyhow::{Context, Result};
use xshell::cmd;

use self::probe::answer;
use self::purpose::Purpose;
use crate::project::Project;

const TAURI_DRIVER: &str = "2.1.0";

pub fn for_building(project: &Project) -> Result<()> {
    prepare(project, Purpose::Building)
}

pub fn for_driving(project: &Project) -> Result<()> {
    prepare(project, Purpose::Driving)?;
    if cfg!(target_os = "linux") {
        tauri_driver(project)?;
    }
    Ok(())
}

pub fn for_crossing(project: &Project) -> Result<()> {
    prepare(project, Purpose::Crossing)
}

pub fn for_emulating_arm(project: &Project) -> Result<()> {
    system::provide(project, Purpose::EmulatingArm)
}

pub fn for_webassembly(project: &Project) -> Result<()> {
    prepare(project, Purpose::WebAssembly)
}

pub fn for_installing(project: &Project) -> Result<()> {
    for_driving(project)?;
    system::provide(project, Purpose::Installing)
}

pub fn lint_components(project: &Project) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if answer(cmd!(project.shell, "cargo {command} --version")).is_none() {
            cmd!(project.shell, "rustup component add {component}")
                .run()
                .with_context(|| format!("install {component} in the way you installed Rust"))?;
        }
    }
    Ok(())
}

fn prepare(project: &Project, purpose: Purpose) -> Result<()> {
    node::check_version(project)?;
    system::provide(project, purpose)?;
    node::install_modules(project)
}

fn tauri_driver(project: &Project) -> Result<()> {
    let tools = project.target.join("tools");
    // The program has no `--version`, but Cargo keeps a list of what it installed.
    let installed = answer(cmd!(project.shell, "cargo install --list --root {tools}"));
    let listed = installed.is_some_and(|it| it.contains(&format!("tauri-driver v{TAURI_DRIVER}:")));
    if !(listed && tools.join("bin").join("tauri-driver").exists()) {
        // `--debug` builds sooner, and the driver only forwards requests, so its speed does not
        // matter.
        cmd!(project.shell, "cargo install tauri-driver --version {TAURI_DRIVER}")
            .args(["--locked", "--debug", "--root"])
            .arg(&tools)
            .run()?;
    }
    Ok(())
}
