//! The saved games in the browser's private file system.
//!
//! Files cannot be renamed there. So the databases are numbered, and the one with the highest
//! number is in use. A damaged one is set aside by going on to the next number.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hotseat_session::Database;
use hotseat_store::{Error, Store};

use crate::{file_system, worker};

#[derive(Default)]
pub struct PrivateDatabase {
    number: u32,
    name: String,
}

impl Database for PrivateDatabase {
    fn open(&mut self, _wait: Duration) -> Result<Store, Error> {
        let names = file_system::names().map_err(|error| io::Error::other(error.to_string()))?;
        let number_of =
            |name: &String| name.strip_prefix("hotseat-")?.strip_suffix(".db")?.parse().ok();
        self.number = names.iter().filter_map(number_of).fold(self.number.max(1), u32::max);
        self.name = format!("hotseat-{}.db", self.number);
        Store::open_unshared(&self.name)
    }

    fn path(&self) -> Option<&Path> {
        Some(Path::new(&self.name))
    }

    /// The player cannot reach the private file system, and so gets the damaged file as a download.
    fn set_aside(&mut self) -> io::Result<Option<PathBuf>> {
        self.number += 1;
        if let Some(bytes) = file_system::export(&self.name) {
            worker::download(&self.name, &bytes);
        }
        Ok(Some(self.name.clone().into()))
    }
}
