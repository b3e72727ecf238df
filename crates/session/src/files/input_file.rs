//! A file that the player has handed to Hotseat: a path on a desktop, or an upload in a browser.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub trait InputFile {
    /// Without any folder.
    fn name(&self) -> String;
    /// Reads from the start.
    fn open(&self) -> io::Result<Box<dyn Read>>;
    /// In bytes. A pipe has no size, and can be read only once.
    fn size(&self) -> Option<u64>;
    /// Where the file is on this machine's disk, if that is known.
    fn path(&self) -> Option<&Path> {
        None
    }
}

impl InputFile for PathBuf {
    fn name(&self) -> String {
        self.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(self)?))
    }

    fn size(&self) -> Option<u64> {
        self.metadata().ok().filter(|found| found.is_file()).map(|found| found.len())
    }

    fn path(&self) -> Option<&Path> {
        Some(self)
    }
}
