//! The database in a data folder.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hotseat_store::{Error, FileId, Files, Store};

use crate::Database;

pub(super) struct Folder {
    files: Files,
    /// The file that was last opened, which is the one to set aside if it proves damaged.
    opened: Option<FileId>,
    moved_log: Option<PathBuf>,
}

impl Folder {
    pub fn new(dir: PathBuf) -> Self {
        Self { files: Files::in_folder(dir), opened: None, moved_log: None }
    }
}

impl Database for Folder {
    fn open(&mut self, wait: Duration) -> Result<Store, Error> {
        self.opened = self.files.id();
        let store = Store::open_for_play(&self.files, wait, &mut self.moved_log)?;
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

    fn take_moved_log(&mut self) -> Option<PathBuf> {
        self.moved_log.take()
    }
}
