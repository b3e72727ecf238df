//! The player's own themes on a desktop: one `.css` file each, in a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use crate::database::ThemeStore;
use crate::files::text_file;
use crate::settings::own_themes::LARGEST;

pub(super) struct ThemeFolder(pub PathBuf);

impl ThemeFolder {
    /// Accepts only a name from the folder's listing, so that `../x` cannot escape the folder.
    fn existing(&self, name: &str) -> io::Result<PathBuf> {
        let known = self.names().iter().any(|known| known == name);
        known.then(|| self.0.join(format!("{name}.css"))).ok_or(io::ErrorKind::NotFound.into())
    }
}

impl ThemeStore for ThemeFolder {
    fn names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let stem =
            |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".css")?.into());
        let mut names: Vec<String> = files.filter_map(stem).collect();
        names.sort();
        names
    }

    fn read(&self, name: &str) -> io::Result<String> {
        text_file::read(&self.existing(name)?, LARGEST).map_err(io::Error::other)
    }

    fn create(&self, name: &str, css: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let path = self.0.join(format!("{name}.css"));
        let written = File::create_new(&path)?.write_all(css.as_bytes());
        written.inspect_err(|_| _ = fs::remove_file(&path))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.existing(name)?)
    }
}
