//! `cargo xtask`: the commands that set up, build, run, test, measure and package Hotseat.

mod arm;
mod bench;
mod build;
mod check;
mod circles;
mod conda;
mod cross;
mod licences;
mod package;
mod pictures;
mod play;
mod project;
mod setup;
mod test;
mod toolchain;
mod types;
mod web;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;

use crate::project::Project;

const USAGE: &str = "\
Usage: cargo xtask <TASK>

Tasks:
  play [FLAGS]...     Build the app and open it, passing on the flags: play pig --target 50
  build               Build the app into target/release
  check               Run the lints, the type checker and every test that needs no display
  test                The same, and then play in the real window and a browser, on their own display
  test --full         The same with every size, theme and language, and the long simulations
  circles             Check that no files or folders import one another in a circle
  bench [SECTION]...  Measure the release builds beside their baselines (Linux only)
  cross               Check for Windows and macOS, and test under Wine (Linux only)
  arm                 Test the solvers for 64-bit Arm under QEMU (Linux only)
  package [FLAGS]...  Make this system's installers, passing the flags to Tauri: --bundles deb
  package --test      Make them, then install, play and remove the .deb; needs root or sudo
  package --test --debug
                      The same with the programs that `test` has built, which is much quicker
  licences            Write THIRD-PARTY-LICENSES.txt afresh from the lock files
  pictures            Take the docs' pictures afresh from the window and the site (Linux only)
  types               Write the UI's client, its message ids and Tauri's permissions afresh
  web                 Build the site for browsers into target/web, and serve it on loopback
  web --build         Only build it

The tasks first install what is missing, or say what to install.";
const WRONG_CALL: u8 = 2;

fn main() -> ExitCode {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    run(&args).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(args: &[OsString]) -> Result<ExitCode> {
    let project = Project::open()?;
    match args.split_first().map(|(task, rest)| (task.to_str(), rest)) {
        Some((Some("play"), flags)) => return play::run(&project, flags),
        Some((Some("build"), [])) => println!("Built {}", build::run(&project)?.display()),
        Some((Some("check"), [])) => check::run(&project)?,
        Some((Some("test"), [])) => test::run(&project, false)?,
        Some((Some("test"), [flag])) if flag == "--full" => test::run(&project, true)?,
        Some((Some("bench"), sections)) => bench::run(&project, sections)?,
        Some((Some("circles"), [])) => circles::check(&project)?,
        Some((Some("cross"), [])) => cross::run(&project)?,
        Some((Some("arm"), [])) => arm::run(&project)?,
        Some((Some("package"), flags)) => package::run(&project, flags)?,
        Some((Some("licences"), [])) => licences::write(&project)?,
        Some((Some("pictures"), [])) => pictures::run(&project)?,
        Some((Some("types"), [])) => types::run(&project)?,
        Some((Some("web"), [])) => web::serve(&project)?,
        Some((Some("web"), [flag])) if flag == "--build" => {
            println!("Built {}", web::build(&project)?.display());
        }
        Some((Some("help" | "--help" | "-h"), [])) => println!("{USAGE}"),
        _ => {
            eprintln!("{USAGE}");
            return Ok(WRONG_CALL.into());
        }
    }
    Ok(ExitCode::SUCCESS)
}
