//! A Wine prefix of the project's own, in which Rust programs can start.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::project::Project;

/// Runs Wine without address randomisation. With it, Linux sometimes puts the heap at an address
/// that Windows programs need, and the program fails to start. That is rare, but the tests start
/// over a thousand programs.
pub const RUNNER: &str = "setarch --addr-no-randomize wine";

pub struct Wine<'a> {
    shell: &'a Shell,
    prefix: PathBuf,
}

impl<'a> Wine<'a> {
    pub fn provide(project: &'a Project, folder: &Path) -> Result<Self> {
        let shell = &project.shell;
        let wine = Self { shell, prefix: folder.join("wine") };
        let random = wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if !random.exists() {
            cmd!(shell, "wine wineboot --init").envs(wine.variables()).run()?;
        }
        // Rust's standard library needs this DLL, which Wine 8.0 lacks.
        if !random.exists() {
            cmd!(shell, "x86_64-w64-mingw32-gcc -shared -o {random}")
                .args(["xtask/src/cross/bcryptprimitives.c", "-ladvapi32"])
                .run()?;
        }
        Ok(wine)
    }

    pub fn variables(&self) -> [(&str, &OsStr); 3] {
        [
            ("WINEPREFIX", self.prefix.as_os_str()),
            // Wine would otherwise wait on dialogs that offer to download Mono and Gecko.
            ("WINEDLLOVERRIDES", OsStr::new("mscoree,mshtml=")),
            // Wine's diagnostics would otherwise appear in the error output that the tests compare.
            ("WINEDEBUG", OsStr::new("-all")),
        ]
    }

    pub fn start(&self, program: &Path) -> Cmd<'a> {
        cmd!(self.shell, "wine {program}").envs(self.variables())
    }

    /// Runs a windowed program from a command prompt in a terminal, and returns what it printed.
    pub fn start_from_console(&self, program: &Path, flag: &str) -> Result<String> {
        // Without `start`, Wine would connect the program to the console's output. Windows does
        // not, and that is the case that we want to test.
        let line = format!(r#"{RUNNER} cmd /c start /wait "Z:$PROGRAM" {flag}"#);
        let shown = cmd!(self.shell, "script --quiet --command {line} /dev/null")
            .env("PROGRAM", program.to_string_lossy().replace('/', "\\"))
            .envs(self.variables())
            .read()?;
        // Wine draws a space by moving the cursor right.
        Ok(shown.replace("\x1b[1C", " "))
    }
}
