//! The player's own themes: reading one, giving it a name, and keeping it.

use std::io;
use std::path::Path;

use serde::Serialize;
use ts_rs::TS;

use crate::database::ThemeStore;
use crate::files::input_file::InputFile;
use crate::files::text_file;
use crate::files::text_file::TextFileError;

pub(crate) const LARGEST: usize = 2 << 20;
/// What the setting `theme` begins with if it names an own theme.
pub(crate) const OWN: &str = "own:";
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
    pub fn read(file: &dyn InputFile) -> Self {
        let name = file.name();
        let name = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy();
        match text_file::read_input(file, LARGEST) {
            Ok(css) => Self::Text { name: name.trim_end_matches(".min").into(), css },
            Err(TextFileError::Unreadable(_)) => Self::Unreadable,
            Err(TextFileError::TooLarge { .. }) => Self::TooLarge,
            Err(TextFileError::NotText) => Self::NotCss,
        }
    }
}

/// Stores a theme without replacing any of the same name, and returns the name that it got.
pub(crate) fn keep(store: &dyn ThemeStore, name: &str, css: &str) -> io::Result<String> {
    if css.len() > LARGEST {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let plain = |c: char| if c.is_alphanumeric() { c } else { ' ' };
    let name: String = name.chars().map(plain).take(LONGEST_NAME).collect();
    let name = if name.trim().is_empty() { "theme" } else { name.trim() };
    let mut copy = 1;
    loop {
        let name = if copy == 1 { name.to_owned() } else { format!("{name} {copy}") };
        match store.create(&name, css) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            created => return created.map(|()| name),
        }
    }
}
