//! The database in a data folder.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hotseat_store::{Error, FileId, Files, Store};

use super::theme_folder::ThemeFolder;
use crate::database::{Database, ThemeStore};

pub(super) struct Folder {
    files: Files,
    /// The file that was last opened, which is the one to set aside if it proves damaged.
    opened: Option<FileId>,
    leftover: Option<PathBuf>,
}

impl Folder {
    pub fn new(dir: PathBuf) -> Self {
        Self { files: Files::in_folder(dir), opened: None, leftover: None }
    }
}

impl Database for Folder {
    fn open(&mut self, wait: Duration) -> Result<Store, Error> {
        self.opened = self.files.id();
        let store = Store::open_for_play(&self.files, wait, &mut self.leftover)?;
        self.opened = store.file_id();
        Ok(store)
    }

    fn path(&self) -> Option<&Path> {
        Some(self.files.database())
    }

    fn includes(&self, path: &Path) -> bool {
        self.files.includes(path)
    }

    fn set_aside(&mut self) -> io::Result<Option<PathBuf>> {
        self.files.set_aside(self.opened)
    }

    fn take_leftover(&mut self) -> Option<PathBuf> {
        self.leftover.take()
    }

    fn themes(&self) -> Option<Box<dyn ThemeStore>> {
        Some(Box::new(ThemeFolder(self.files.database().with_file_name("themes"))))
    }
}
