//! The whole database as the bytes of one file.

use rusqlite::backup::{Backup as PageCopier, StepResult};
use rusqlite::{Connection, MAIN_DB, ffi};

use super::{Store, schema};
use crate::error::Error;

/// Where the header has the two bytes that say whether the database goes with a write-ahead log.
const LOG_FLAGS: std::ops::Range<usize> = 18..20;

/// Marks a database's bytes as a file that is complete without a write-ahead log.
pub(crate) fn without_log(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.get_mut(LOG_FLAGS).unwrap_or_default().fill(1);
    bytes
}

impl Store {
    pub(crate) fn copy_into_memory(&self) -> Result<Connection, Error> {
        let mut copy = Connection::open_in_memory()?;
        self.read(|db| match PageCopier::new(db, &mut copy)?.step(-1)? {
            StepResult::Done => Ok(()),
            _ => {
                Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into())
            }
        })?;
        Ok(copy)
    }

    /// A copy in memory that has passed the checks which a restore will run.
    pub(crate) fn checked_copy(&self) -> Result<Self, Error> {
        let copy = self.copy_into_memory()?;
        schema::check_pages(&copy)?;
        if schema::is_altered(&copy)? {
            return Err(Error::Damaged);
        }
        Self::prepare(copy, false)
    }

    pub(crate) fn into_image(mut self) -> Result<Vec<u8>, Error> {
        // This drops what deleted games have left in free pages.
        self.db.execute_batch("VACUUM")?;
        Ok(without_log(self.db.serialize(MAIN_DB)?.to_vec()))
    }
}
