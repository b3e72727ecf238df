//! The player's own themes: one `.css` file each, in the data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use hotseat_session::text_file::{self, TextFileError};
use serde::Serialize;
use tauri::WebviewWindow;
use tauri_plugin_dialog::DialogExt;

const LARGEST: usize = 2 << 20;
const LONGEST_NAME: usize = 40;

/// A chosen file. Only the web view can tell whether the text is CSS.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Picked {
    Text { name: String, css: String },
    Unreadable,
    TooLarge,
    NotCss,
}

/// Blocks until the player has chosen.
pub fn pick(window: &WebviewWindow, kind: &str) -> Option<Picked> {
    let dialog = window.dialog().file().set_parent(window).add_filter(kind, &["css"]);
    let path = dialog.blocking_pick_file()?.into_path().ok()?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Some(match text_file::read(&path, LARGEST) {
        Ok(css) => Picked::Text { name: name.trim_end_matches(".min").into(), css },
        Err(TextFileError::Unreadable(_)) => Picked::Unreadable,
        Err(TextFileError::TooLarge { .. }) => Picked::TooLarge,
        Err(TextFileError::NotText) => Picked::NotCss,
    })
}

fn folder() -> PathBuf {
    hotseat_session::data_dir().join("themes")
}

pub fn names() -> Vec<String> {
    let files = fs::read_dir(folder()).into_iter().flatten().flatten();
    let stem = |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".css")?.into());
    let mut names: Vec<String> = files.filter_map(stem).collect();
    names.sort();
    names
}

/// Only a name in the folder's listing leads to a file, so no name can lead out of it.
fn existing(name: &str) -> io::Result<PathBuf> {
    let known = names().iter().any(|known| known == name);
    known.then(|| folder().join(format!("{name}.css"))).ok_or(io::ErrorKind::NotFound.into())
}

pub fn read(name: &str) -> io::Result<String> {
    text_file::read(&existing(name)?, LARGEST).map_err(io::Error::other)
}

pub fn remove(name: &str) -> io::Result<()> {
    fs::remove_file(existing(name)?)
}

/// Stores a theme beside any of the same name, and gives the name that it got.
pub fn keep(name: &str, css: &str) -> io::Result<String> {
    if css.len() > LARGEST {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let plain = |c: char| if c.is_alphanumeric() { c } else { ' ' };
    let name: String = name.chars().map(plain).take(LONGEST_NAME).collect();
    let name = if name.trim().is_empty() { "theme" } else { name.trim() };
    fs::create_dir_all(folder())?;
    let mut copy = 1;
    loop {
        let name = if copy == 1 { name.to_owned() } else { format!("{name} {copy}") };
        match File::create_new(folder().join(format!("{name}.css"))) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            file => return file?.write_all(css.as_bytes()).map(|()| name),
        }
    }
}
