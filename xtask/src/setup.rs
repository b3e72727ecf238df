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
use crate::conda;
use crate::project::Project;

pub fn for_building(project: &Project) -> Result<()> {
    prepare(project, Purpose::Building)
}

pub fn for_driving(project: &Project) -> Result<()> {
    prepare(project, Purpose::Driving)
}

/// Debian has no package of Firefox's driver.
pub fn geckodriver(project: &Project) -> Result<()> {
    if which::which("geckodriver").is_ok() {
        return Ok(());
    }
    conda::install(&project.shell, &project.target.join("geckodriver"), &["geckodriver".into()])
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
