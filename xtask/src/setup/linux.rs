//! Linux's system packages. On Debian and Ubuntu we install the missing ones, and elsewhere we tell
//! the user which to install.

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use super::probe::answer;
use super::purpose::Purpose;
use crate::project::Project;
use Need::{File, Font, Library, Program, XorgDriver};

/// Something that a task needs. We look for it directly rather than ask the package manager, so it
/// is found however it was installed.
#[derive(Clone, Copy)]
enum Need {
    Program(&'static str),
    Library(&'static str),
    File(&'static str),
    Font(&'static str),
    XorgDriver(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Family {
    Debian,
    Fedora,
    Arch,
}

/// A need, and the name of the package that provides it in each `Family` of distributions.
type Package = (Need, [&'static str; 3]);

const TO_BUILD: &[Package] = &[
    (Program("cc"), ["build-essential", "gcc", "base-devel"]),
    (Program("pkg-config"), ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
    (Library("webkit2gtk-4.1"), ["libwebkit2gtk-4.1-dev", "webkit2gtk4.1-devel", "webkit2gtk-4.1"]),
    (Library("librsvg-2.0"), ["librsvg2-dev", "librsvg2-devel", "librsvg"]),
    (Library("dbus-1"), ["libdbus-1-dev", "dbus-devel", "dbus"]),
];
const TO_DRIVE: &[Package] = &[
    (Program("WebKitWebDriver"), ["webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0"]),
    (Program("Xvfb"), ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"]),
    (Program("dbus-daemon"), ["dbus", "dbus-daemon", "dbus"]),
    (Program("xdotool"), ["xdotool", "xdotool", "xdotool"]),
    (Program("openbox"), ["openbox", "openbox", "openbox"]),
    (Program("xrandr"), ["x11-xserver-utils", "xrandr", "xorg-xrandr"]),
    (XorgDriver("dummy"), ["xserver-xorg-video-dummy", "xorg-x11-drv-dummy", "xf86-video-dummy"]),
    (Program("weston"), ["weston", "weston", "weston"]),
    (Program("orca"), ["orca", "orca", "orca"]),
    (Program("chromium"), ["chromium", "chromium", "chromium"]),
    (Program("chromedriver"), ["chromium-driver", "chromedriver", "chromium"]),
    (Program("firefox"), ["firefox-esr", "firefox", "firefox"]),
    (Program("pkill"), ["procps", "procps-ng", "procps-ng"]),
    (Program("time"), ["time", "time", "time"]),
    (Font("DejaVu Sans"), ["fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"]),
];
const TO_CROSS: &[Package] = &[
    (Program("x86_64-w64-mingw32-gcc"), ["gcc-mingw-w64-x86-64", "mingw64-gcc", "mingw-w64-gcc"]),
    (Program("wine"), ["wine", "wine", "wine"]),
    (Program("llvm-rc"), ["llvm", "llvm", "llvm"]),
    (Program("clang"), ["clang", "clang", "clang"]),
];
const TO_EMULATE_ARM: &[Package] = &[
    (Program("cc"), ["build-essential", "gcc", "base-devel"]),
    (Program("qemu-aarch64"), ["qemu-user"; 3]),
    (
        Program("aarch64-linux-gnu-gcc"),
        ["gcc-aarch64-linux-gnu", "gcc-aarch64-linux-gnu", "aarch64-linux-gnu-gcc"],
    ),
    (
        File("/usr/aarch64-linux-gnu/lib/libc.so"),
        ["libc6-dev-arm64-cross", "glibc-aarch64-linux-gnu", "aarch64-linux-gnu-glibc"],
    ),
];
const FOR_WEBASSEMBLY: &[Package] = &[
    (Program("cc"), ["build-essential", "gcc", "base-devel"]),
    (Program("clang"), ["clang"; 3]),
    (Program("llvm-ar"), ["llvm"; 3]),
];
const TO_INSTALL: &[Package] = &[
    (Program("lintian"), ["lintian"; 3]),
    (Program("desktop-file-validate"), ["desktop-file-utils"; 3]),
    (Program("update-mime-database"), ["shared-mime-info"; 3]),
    (Program("appstreamcli"), ["appstream"; 3]),
    (Program("rpm"), ["rpm", "rpm", "rpm-tools"]),
    (Program("ip"), ["iproute2", "iproute", "iproute2"]),
];

pub fn provide(project: &Project, purpose: Purpose) -> Result<()> {
    let shell = &project.shell;
    let lacking = missing(shell, purpose);
    if lacking.is_empty() {
        return Ok(());
    }
    let Some(family) = Family::of(&shell.read_file("/etc/os-release").unwrap_or_default()) else {
        bail!("Install your system's packages for: {}", describe(&lacking));
    };
    let packages: Vec<&str> = lacking.iter().map(|(_, names)| names[family as usize]).collect();
    let installer = match family {
        Family::Debian => {
            install_with_apt(shell, &packages)?;
            let lacking = missing(shell, purpose);
            ensure!(lacking.is_empty(), "installed, yet not found: {}", describe(&lacking));
            return Ok(());
        }
        Family::Fedora => "dnf install",
        Family::Arch => "pacman -S --needed",
    };
    bail!("Packages are missing. Install them with:\n  sudo {installer} {}", packages.join(" "))
}

fn missing(shell: &Shell, purpose: Purpose) -> Vec<Package> {
    let needs: &[&[Package]] = match purpose {
        Purpose::Building => &[TO_BUILD],
        Purpose::Driving => &[TO_BUILD, TO_DRIVE],
        Purpose::Installing => &[TO_BUILD, TO_INSTALL],
        Purpose::Crossing => &[TO_BUILD, TO_CROSS],
        Purpose::EmulatingArm => &[TO_EMULATE_ARM],
        Purpose::WebAssembly => &[FOR_WEBASSEMBLY],
    };
    needs.concat().into_iter().filter(|(need, _)| !need.is_met(shell)).collect()
}

fn describe(packages: &[Package]) -> String {
    let words = packages.iter().map(|(need, _)| match need {
        Program(name) => format!("the program {name}"),
        Library(name) => format!("the development files of {name}"),
        File(path) => format!("the file {path}"),
        Font(name) => format!("the font {name}"),
        XorgDriver(name) => format!("Xorg's {name} video driver"),
    });
    words.collect::<Vec<_>>().join(", ")
}

fn install_with_apt(shell: &Shell, packages: &[&str]) -> Result<()> {
    let names = packages.join(" ");
    eprintln!("Installing the missing system packages: {names}");
    let is_root = answer(cmd!(shell, "id -u")).as_deref() == Some("0");
    // Through `env`, because sudo drops the caller's variables.
    let apt = || {
        let run = if is_root { cmd!(shell, "env") } else { cmd!(shell, "sudo env") };
        run.args(["DEBIAN_FRONTEND=noninteractive", "apt-get"])
    };
    // One broken third-party source makes the update fail, but the installation may still work.
    if let Err(error) = apt().arg("update").run() {
        eprintln!("warning: {error}");
    }
    apt()
        .args(["install", "--yes", "--no-install-recommends"])
        .args(packages)
        .run()
        .with_context(|| format!("as root, run `apt-get install {names}`, then try again"))
}

impl Need {
    fn is_met(self, shell: &Shell) -> bool {
        match self {
            Program(name) => which::which(name).is_ok(),
            Library(name) => answer(cmd!(shell, "pkg-config --exists {name}")).is_some(),
            File(path) => shell.path_exists(path),
            Font(name) => answer(cmd!(shell, "fc-list --quiet {name}")).is_some(),
            XorgDriver(name) => ["lib", "lib64"].iter().any(|libraries| {
                shell.path_exists(format!("/usr/{libraries}/xorg/modules/drivers/{name}_drv.so"))
            }),
        }
    }
}

impl Family {
    fn of(os_release: &str) -> Option<Self> {
        os_release
            .lines()
            .filter_map(|line| line.strip_prefix("ID=").or_else(|| line.strip_prefix("ID_LIKE=")))
            .flat_map(|ids| ids.trim_matches(['"', '\'']).split_whitespace())
            .find_map(|id| match id {
                "debian" | "ubuntu" => Some(Self::Debian),
                "fedora" => Some(Self::Fedora),
                "arch" => Some(Self::Arch),
                _ => None,
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_distribution_belongs_to_the_family_it_is_or_is_like() {
        assert_eq!(Family::of("NAME=\"Fedora Linux\"\nID=fedora"), Some(Family::Fedora));
        assert_eq!(Family::of("ID=pop\nID_LIKE=\"ubuntu debian\""), Some(Family::Debian));
        assert_eq!(Family::of("ID=manjaro\nID_LIKE='arch'"), Some(Family::Arch));
        assert_eq!(Family::of("ID=alpine\nVARIANT_ID=debian"), None);
    }
}
