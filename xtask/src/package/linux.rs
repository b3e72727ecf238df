//! What a Linux package holds beside the programs, and what it depends on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use xshell::{Shell, cmd};

use super::words::{Format, Languages};
use crate::licences;
use crate::project::Project;
use crate::project::VERSION;

const ID: &str = "games.hotseat.Hotseat";
const MAINTAINER: &str = "The Hotseat authors <nobody@hotseat.invalid>";

/// The bundler can only use gzip. With xz, the `.deb` is a quarter smaller.
pub fn repack(shell: &Shell, deb: &Path, stage: &Path) -> Result<()> {
    let unpacked = stage.join("unpacked");
    cmd!(shell, "dpkg-deb --raw-extract {deb} {unpacked}").run()?;
    Ok(cmd!(shell, "dpkg-deb --root-owner-group -Zxz --build {unpacked} {deb}").run()?)
}

/// Writes the files into `stage`, and returns the bundler's `linux` settings.
pub fn stage(
    project: &Project,
    languages: &Languages,
    window: &Path,
    console: &Path,
    stage: &Path,
) -> Result<Value> {
    let shell = &project.shell;
    let [all, deb, rpm] = ["all", "deb", "rpm"].map(|kind| stage.join(kind));
    let source = |name, format| {
        languages.fill(&shell.read_file(Path::new("src-tauri/linux").join(name))?, format)
    };
    let put = |root: &Path, path: &str, text: String| shell.write_file(root.join(path), text);

    let today = cmd!(shell, "date --utc +%F").read()?;
    let metainfo = source("metainfo.xml", Format::Xml)?
        .replace("@VERSION@", VERSION)
        .replace("@DATE@", &today);
    put(&all, &format!("metainfo/{ID}.metainfo.xml"), metainfo)?;
    put(&all, &format!("mime/packages/{ID}.xml"), source("mime.xml", Format::Xml)?)?;
    let entry = stage.join("hotseat.desktop");
    shell.write_file(&entry, source("hotseat.desktop", Format::DesktopEntry)?)?;
    let icon = shell.read_file("src-tauri/icons/icon.svg")?;
    put(&all, "icons/hicolor/scalable/apps/hotseat.svg", icon)?;
    let others = format!("doc/hotseat/{}", licences::FILE);
    put(&all, &others, shell.read_file(licences::FILE)?)?;
    let pointer = format!("\nThe licences of what Hotseat bundles are in\n/usr/share/{others}\n");
    put(&all, "doc/hotseat/copyright", shell.read_file("LICENSE")? + &pointer)?;

    let pages = all.join("man/man1");
    for (program, flag) in [("hotseat", Some("--window")), ("hotseat-cli", None)] {
        cmd!(shell, "{console} man --dir {pages} {flag...}").quiet().run()?;
        for (root, kind, path) in [
            (&all, "bash", format!("bash-completion/completions/{program}")),
            (&all, "fish", format!("fish/vendor_completions.d/{program}.fish")),
            (&deb, "zsh", format!("zsh/vendor-completions/_{program}")),
            (&rpm, "zsh", format!("zsh/site-functions/_{program}")),
        ] {
            put(root, &path, cmd!(shell, "{console} completions {kind} {flag...}").read()? + "\n")?;
        }
    }

    let changelog = deb.join("doc/hotseat/changelog");
    let now = cmd!(shell, "date --utc --rfc-email").read()?;
    let change = format!("  * Version {VERSION}.\n\n -- {MAINTAINER}  {now}\n");
    shell.write_file(&changelog, format!("hotseat ({VERSION}) stable; urgency=low\n\n{change}"))?;
    cmd!(shell, "gzip --best --no-name --recursive {pages} {changelog}").quiet().run()?;

    let needs = cmd!(shell, "objdump --private-headers {window} {console}").read()?;
    let glibc = newest_glibc(&needs).context("the programs name no version of glibc")?;
    // The bundler adds GTK and WebKitGTK.
    Ok(json!({
        "deb": {
            // Debian keeps `games` for programs in /usr/games, where the bundler cannot put them.
            "section": "misc",
            "depends": [format!("libc6 (>= 2.{glibc})"), "libgcc-s1", "libdbus-1-3"],
            "desktopTemplate": entry,
            "files": under_usr_share(shell, &[&all, &deb])?,
        },
        "rpm": {
            "depends": [format!("libc.so.6(GLIBC_2.{glibc})(64bit)"), "libdbus-1.so.3()(64bit)"],
            "desktopTemplate": entry,
            "files": under_usr_share(shell, &[&all, &rpm])?,
        },
        "appimage": { "files": under_usr_share(shell, &[&all])? },
    }))
}

/// Returns the highest N of any `GLIBC_2.N` in `headers`. That is the oldest glibc that can run the
/// programs, and it depends on the system that linked them.
fn newest_glibc(headers: &str) -> Option<u32> {
    let versions = headers.split_whitespace().filter_map(|word| word.strip_prefix("GLIBC_2."));
    versions.filter_map(|version| version.split('.').next()?.parse().ok()).max()
}

/// Every file below `roots`, by the path that it is installed at.
fn under_usr_share(shell: &Shell, roots: &[&Path]) -> Result<Map<String, Value>> {
    let mut files = Map::new();
    for root in roots {
        let mut paths: Vec<PathBuf> = shell.read_dir(root)?;
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(shell.read_dir(path)?);
            } else {
                let installed = format!("/usr/share/{}", path.strip_prefix(root)?.display());
                files.insert(installed, json!(path));
            }
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_of_glibc_compare_as_numbers() {
        assert_eq!(newest_glibc("02 GLIBC_2.9\n03 GLIBC_2.34\n04 GLIBC_2.2.5 GCC_4.2.0"), Some(34));
        assert_eq!(newest_glibc("GCC_3.0"), None);
    }
}
