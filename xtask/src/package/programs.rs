//! The release builds that go into an installer, made in the same way for every system.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::cmd;

use crate::project::Project;
use crate::test;

const UNIVERSAL: &str = "universal-apple-darwin";
const HALVES: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// What the programs are built for.
pub struct Target<'a> {
    project: &'a Project,
    /// The value of `--target`. Without one, Cargo builds straight into `target/release`.
    given: Option<&'a str>,
    /// Such as `x86_64-pc-windows-msvc`.
    pub tuple: String,
    /// Cargo's target folder, or one that is laid out like it.
    pub folder: PathBuf,
}

impl<'a> Target<'a> {
    pub fn new(project: &'a Project, given: Option<&'a str>) -> Result<Self> {
        let tuple = match given {
            Some(tuple) => tuple.to_owned(),
            None => cmd!(project.shell, "rustc --print host-tuple").read()?,
        };
        Ok(Self { project, given, tuple, folder: project.target.clone() })
    }

    pub fn is_linux(&self) -> bool {
        self.tuple.contains("linux")
    }

    /// What the name of a program ends in.
    pub fn suffix(&self) -> &'static str {
        if self.tuple.contains("windows") { ".exe" } else { "" }
    }

    pub fn release_folder(&self) -> PathBuf {
        self.folder.join(self.given.unwrap_or_default()).join("release")
    }

    /// Where Tauri's bundler looks for a package's program.
    pub fn program(&self, package: &str) -> PathBuf {
        self.release_folder().join(format!("{package}{}", self.suffix()))
    }

    /// Lays out `folder` as if the tests' programs were the release builds. Linux only.
    pub fn borrow_debug_builds(&mut self, packages: &[&str], folder: &Path) -> Result<()> {
        let Project { shell, target, .. } = self.project;
        test::build_programs(self.project)?;
        self.folder = folder.to_owned();
        shell.create_dir(self.release_folder())?;
        for package in packages {
            let (debug, stripped) = (target.join("debug").join(package), self.program(package));
            cmd!(shell, "strip {debug} -o {stripped}").run()?;
        }
        Ok(())
    }

    /// Builds the packages in one call, or Cargo would compile what they share once for each.
    pub fn build(&self, packages: &[&str]) -> Result<()> {
        let shell = &self.project.shell;
        if self.tuple == UNIVERSAL {
            let halves = HALVES.map(|half| Target::new(self.project, Some(half)));
            let halves = halves.into_iter().collect::<Result<Vec<_>>>()?;
            halves.iter().try_for_each(|half| half.build(packages))?;
            shell.create_dir(self.release_folder())?;
            for package in packages {
                let (whole, parts) =
                    (self.program(package), halves.iter().map(|half| half.program(package)));
                cmd!(shell, "lipo -create -output {whole} {parts...}").run()?;
            }
        } else {
            cmd!(shell, "cargo build --locked --release")
                .args(packages.iter().flat_map(|package| ["--package", package]))
                .args(self.given.map(|target| format!("--target={target}")))
                // Only Apple's tools read this. Without it, SQLite would be compiled to require the
                // version of macOS that builds it.
                .env("MACOSX_DEPLOYMENT_TARGET", oldest_macos(self.project)?)
                .run()?;
        }
        Ok(())
    }
}

fn oldest_macos(project: &Project) -> Result<String> {
    let config: Value = serde_json::from_str(&project.shell.read_file("tauri.macos.conf.json")?)?;
    let version = config["bundle"]["macOS"]["minimumSystemVersion"].as_str();
    Ok(version.context("tauri.macos.conf.json has no minimumSystemVersion")?.to_owned())
}
