//! What Tauri needs from the operating system.

use std::env::consts::OS;

use anyhow::{Result, ensure};
use xshell::cmd;

use super::linux;
use super::probe::answer;
use super::purpose::Purpose;
use crate::project::Project;

/// Where WebView2's installer records it: on 64-bit Windows, on 32-bit, and for one user.
const WEBVIEW2_HIVES: [&str; 3] =
    [r"HKLM\SOFTWARE\WOW6432Node", r"HKLM\SOFTWARE", r"HKCU\Software"];
const WEBVIEW2_KEY: &str = r"Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}";

pub fn provide(project: &Project, purpose: Purpose) -> Result<()> {
    match OS {
        "macos" => check_macos(project),
        "windows" => check_windows(project),
        _ => linux::provide(project, purpose),
    }
}

fn check_macos(project: &Project) -> Result<()> {
    ensure!(
        answer(cmd!(project.shell, "xcode-select --print-path")).is_some(),
        "Xcode's command line tools are missing. Install them with:\n  xcode-select --install"
    );
    Ok(())
}

/// The C++ build tools need no check: without them this program would not have linked.
fn check_windows(project: &Project) -> Result<()> {
    let recorded = |hive| {
        let key = format!(r"{hive}\{WEBVIEW2_KEY}");
        answer(cmd!(project.shell, "reg query {key} /v pv")).is_some()
    };
    ensure!(
        WEBVIEW2_HIVES.into_iter().any(recorded),
        "The WebView2 runtime is missing. Install it with:\n  \
         winget install Microsoft.EdgeWebView2Runtime"
    );
    Ok(())
}
