//! A spare copy of the database, kept while Hotseat runs.
//!
//! Copying another file over `hotseat.db` destroys the games in it, and no open connection can read
//! them afterwards. The spare is what is left of them then. It is refreshed between games, and
//! deleted when the last process closes the database.

use std::fs;
use std::path::PathBuf;

use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::foreign_log::stamps;
use super::image::without_log;
use super::{Files, Store};
use crate::error::Error;

/// Copying a larger database would hold up the start of a game. This is some 3,000 games.
const MOST_BYTES: u64 = 8 << 20;

impl Store {
    /// Refreshes the spare. If that fails there is none, which harms nothing else.
    pub fn keep_spare(&self) {
        let Some(file) = &self.file else { return };
        let (spare, size) = (file.files.spare(), file.seen.get().length);
        let Ok(_lock) = file.files.lock(false) else { return };
        let copy = || Some(self.copy_into_memory().ok()?.serialize(MAIN_DB).ok()?.to_vec());
        let bytes = (size <= MOST_BYTES).then(copy).flatten();
        // If the file has been replaced by now, the old spare is the one that is needed.
        if !self.was_tampered_with()
            && bytes.is_none_or(|bytes| fs::write(&spare, without_log(bytes)).is_err())
        {
            _ = fs::remove_file(spare);
        }
    }

    /// Call this after deleting games, so that their absence is not taken for a replaced file.
    pub(crate) fn note_deletion(&self) {
        self.fold_log();
        self.keep_spare();
    }
}

/// If the spare has a game that the database lacks, moves it to a name of its own and returns that.
/// The caller holds [`Files::lock`].
pub(crate) fn rescue(db: &Connection, files: &Files) -> Result<Option<PathBuf>, Error> {
    let spare = Connection::open_with_flags(files.spare(), OpenFlags::SQLITE_OPEN_READ_ONLY);
    let Ok(spared) = spare.map_err(Error::from).and_then(|spare| stamps(&spare)) else {
        return Ok(None);
    };
    let stored = stamps(db)?;
    if spared.keys().all(|id| stored.contains_key(id)) {
        return Ok(None);
    }
    let path = files.unused_name("replaced");
    fs::rename(files.spare(), &path)?;
    Ok(Some(path))
}
