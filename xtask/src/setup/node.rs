//! Node.js, which builds the UI, and the UI's modules.

use anyhow::{Result, bail, ensure};
use xshell::cmd;

use super::probe::answer;
use crate::project::Project;

const OLDEST: (u32, u32) = (20, 19);
/// A copy of the lock file from which `node_modules` was installed. The window's build script
/// keeps it too.
const INSTALLED_LOCK: &str = "node_modules/.hotseat-lock.json";

pub fn check_version(project: &Project) -> Result<()> {
    let (major, minor) = OLDEST;
    let advice = format!("Install Node.js {major}.{minor} or newer from https://nodejs.org");
    let Some(version) = answer(cmd!(project.shell, "node --version")) else {
        bail!("Node.js is missing. {advice}");
    };
    ensure!(is_recent(&version), "Node.js {version} is too old. {advice}");
    ensure!(answer(project.npm().arg("--version")).is_some(), "npm is missing. {advice}");
    Ok(())
}

pub fn install_modules(project: &Project) -> Result<()> {
    let lock = project.shell.read_binary_file("package-lock.json")?;
    if project.shell.read_binary_file(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
        project.npm().arg("ci").run()?;
        project.shell.write_file(INSTALLED_LOCK, lock)?;
    }
    Ok(())
}

fn is_recent(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map_while(|it| it.parse().ok());
    numbers.next().zip(numbers.next()).is_some_and(|found| found >= OLDEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_compare_as_numbers() {
        for version in ["v20.19.0", "v20.100.1", "v24.0.0"] {
            assert!(is_recent(version), "{version}");
        }
        for version in ["v20.18.3", "v20.2.0", "v18.20.8", "v8.30.0", ""] {
            assert!(!is_recent(version), "{version}");
        }
    }
}
