//! The saved games in a browser.
//!
//! The databases are numbered, and the one with the highest number is in use. A damaged one is set
//! aside by going on to the next number.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hotseat_session::{Database, ThemeStore};
use hotseat_store::{Error, Store};

use crate::file_system;
use crate::themes::ThemeTable;
use crate::worker::{self, disk};

pub struct BrowserDatabase {
    /// What the names of its files begin with.
    folder: String,
    number: u32,
    name: String,
}

impl BrowserDatabase {
    pub fn new(folder: &str) -> Self {
        let number_of = |name: &String| {
            name.strip_prefix(folder)?.strip_prefix("hotseat-")?.strip_suffix(".db")?.parse().ok()
        };
        Self::numbered(folder, disk::names().iter().filter_map(number_of).fold(1, u32::max))
    }

    fn numbered(folder: &str, number: u32) -> Self {
        Self { folder: folder.into(), number, name: format!("{folder}hotseat-{number}.db") }
    }

    /// The player cannot reach the file, and so gets it as a download.
    pub fn hand_to_the_player(&self) {
        worker::download(&self.name[self.folder.len()..], &file_system::read_whole(&self.name));
    }
}

impl Database for BrowserDatabase {
    fn open(&mut self, _wait: Duration) -> Result<Store, Error> {
        Store::open_unshared(&self.name)
    }

    fn path(&self) -> Option<&Path> {
        Some(Path::new(&self.name))
    }

    fn set_aside(&mut self) -> io::Result<Option<PathBuf>> {
        self.hand_to_the_player();
        let next = Self::numbered(&self.folder, self.number + 1);
        Ok(Some(std::mem::replace(self, next).name.into()))
    }

    fn themes(&self) -> Option<Box<dyn ThemeStore>> {
        Some(Box::new(ThemeTable(format!("{}themes.db", self.folder))))
    }
}
