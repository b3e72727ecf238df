//! `cargo xtask licences`: the licences of all that the programs contain, from the lock files.

mod bundled;
mod digest;

use anyhow::{Result, ensure};

use crate::project::Project;
use crate::setup;

pub const FILE: &str = "THIRD-PARTY-LICENSES.txt";
const PREFACE: &str = "\
Hotseat contains the Rust crates, npm packages and fonts below, some of them on
one system only. Their source is on crates.io and npmjs.com, under these names
and versions. Where the MIT licence is one of a choice, Hotseat takes it. It
also contains Rust's standard library (MIT, copyright The Rust Project
Contributors) and SQLite, which is in the public domain.

Each part lists packages with their copyright notices, then the terms they share.
";

pub fn write(project: &Project) -> Result<()> {
    setup::for_building(project)?;
    Ok(project.shell.write_file(FILE, text(project)?)?)
}

pub fn check(project: &Project) -> Result<()> {
    let fresh = project.shell.read_file(FILE)? == text(project)?;
    ensure!(fresh, "{FILE} is stale: run `cargo xtask licences`");
    Ok(())
}

fn text(project: &Project) -> Result<String> {
    let mut packages = bundled::crates(project)?;
    packages.extend(bundled::modules(project)?);
    Ok(PREFACE.to_owned() + &digest::of(&packages))
}
