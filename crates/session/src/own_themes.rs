//! The player's own themes: one `.css` file each, in a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::text_file::{self, TextFileError};

const LARGEST: usize = 2 << 20;
const LONGEST_NAME: usize = 40;

/// A file that the player has chosen. Only the web view can tell whether the text is CSS.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PickedTheme {
    Text { name: String, css: String },
    Unreadable,
    TooLarge,
    NotCss,
}

impl PickedTheme {
    pub fn read(path: &Path) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        match text_file::read(path, LARGEST) {
            Ok(css) => Self::Text { name: name.trim_end_matches(".min").into(), css },
            Err(TextFileError::Unreadable(_)) => Self::Unreadable,
            Err(TextFileError::TooLarge { .. }) => Self::TooLarge,
            Err(TextFileError::NotText) => Self::NotCss,
        }
    }
}

pub(crate) struct OwnThemes {
    pub folder: PathBuf,
}

impl OwnThemes {
    pub fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let stem =
            |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".css")?.into());
        let mut names: Vec<String> = files.filter_map(stem).collect();
        names.sort();
        names
    }

    /// Accepts only a name from the folder's listing, so that `../x` cannot escape the folder.
    fn existing(&self, name: &str) -> io::Result<PathBuf> {
        let known = self.names().iter().any(|known| known == name);
        known.then(|| self.folder.join(format!("{name}.css"))).ok_or(io::ErrorKind::NotFound.into())
    }

    pub fn read(&self, name: &str) -> io::Result<String> {
        text_file::read(&self.existing(name)?, LARGEST).map_err(io::Error::other)
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.existing(name)?)
    }

    /// Stores a theme without replacing any of the same name, and returns the name that it got.
    pub fn keep(&self, name: &str, css: &str) -> io::Result<String> {
        if css.len() > LARGEST {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let plain = |c: char| if c.is_alphanumeric() { c } else { ' ' };
        let name: String = name.chars().map(plain).take(LONGEST_NAME).collect();
        let name = if name.trim().is_empty() { "theme" } else { name.trim() };
        fs::create_dir_all(&self.folder)?;
        let mut copy = 1;
        loop {
            let name = if copy == 1 { name.to_owned() } else { format!("{name} {copy}") };
            match File::create_new(self.folder.join(format!("{name}.css"))) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
                file => return file?.write_all(css.as_bytes()).map(|()| name),
            }
        }
    }
}
