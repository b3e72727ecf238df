//! The connection to the database, and its transactions.

use std::cell::{Cell, RefCell};
use std::fs;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};

use super::copy_index::CopyIndex;
use super::files::FileState;
use super::{Files, schema};
use crate::error::Error;

/// Each method is one transaction, and a write is on the disk when it returns.
pub struct Store {
    pub(crate) db: Connection,
    /// `None` for a database in memory.
    pub(crate) file: Option<OpenFile>,
    pub(crate) copies: RefCell<CopyIndex>,
}

pub(crate) struct OpenFile {
    pub files: Files,
    /// The file as we last saw it.
    pub seen: Cell<FileState>,
    /// [`data_version`] when we last saw the file change.
    pub version_seen: Cell<i64>,
    /// See [`Store::blocks_others`].
    pub exclusive: bool,
}

impl Drop for OpenFile {
    /// This runs once the connection has closed. The last one to close takes the log with it.
    fn drop(&mut self) {
        if self.files.state().log_id.is_none() && self.files.id() == self.seen.get().id {
            _ = fs::remove_file(self.files.spare());
        }
    }
}

impl Store {
    pub fn in_memory() -> Result<Self, Error> {
        Self::prepare(Connection::open_in_memory()?, true)
    }

    /// Opens a database that no other connection can reach, in SQLite's default file system. This
    /// is for a browser, where the file is in memory and its changes are stored between commits.
    /// A database that is damaged or newer is not written to.
    pub fn open_unshared(name: &str) -> Result<Self, Error> {
        let db = Connection::open(name)?;
        let blank = schema::recognise(&db)?;
        db.pragma_update(None, "journal_mode", "MEMORY")?;
        Self::prepare(db, blank)
    }

    pub(crate) fn prepare(mut db: Connection, blank: bool) -> Result<Self, Error> {
        // Without `fullfsync`, macOS leaves a commit in the drive's cache.
        db.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        // Otherwise SQLite parses many a statement again whenever a new value is bound to it, in
        // case that value allows a better plan.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        db.set_prepared_statement_cache_capacity(64);
        schema::migrate(&mut db, blank)?;
        Ok(Self { db, file: None, copies: RefCell::default() })
    }

    pub(crate) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.transact("BEGIN", work).map_err(|error| schema::diagnose(&self.db, error))
    }

    /// Runs `work` in a write transaction. It takes the write lock at the start, because SQLite
    /// fails at once, without waiting, if a reader tries to take a busy lock later.
    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let written = self.transact("BEGIN IMMEDIATE", work);
        if written.as_ref().is_err_and(Error::is_disk_full) {
            // The games need the room more than their spare copy does.
            self.file.as_ref().inspect(|file| _ = fs::remove_file(file.files.spare()));
            // After a checkpoint the next attempt can reuse the log's space instead of growing it.
            self.fold_log();
        }
        self.note_own_write();
        written.map_err(|error| schema::diagnose(&self.db, error))
    }

    /// Copies the log's commits into the database's file, as far as other processes allow.
    pub(crate) fn fold_log(&self) {
        // If it fails, the commits are still safe in the log.
        _ = self.db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
        self.note_own_write();
    }

    /// Records the file's new state, so that [`Store::is_stale`] does not mistake our own write for
    /// tampering.
    fn note_own_write(&self) {
        if let Some(file) = &self.file {
            let (seen, now) = (file.seen.get(), file.files.state());
            let (id, log_id) = (seen.id, seen.log_id.or(now.log_id));
            file.seen.set(FileState { id, log_id, ..now });
            if now.modified != seen.modified {
                file.files.vouch_for(now);
            }
        }
    }

    fn transact<T>(
        &self,
        begin: &str,
        work: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.db.prepare_cached(begin)?.execute([])?;
        let _rollback = Rollback(&self.db);
        // A newer version may have migrated the database since it was opened.
        schema::version(&self.db)?;
        let done = work(&self.db)?;
        self.db.prepare_cached("COMMIT")?.execute([])?;
        Ok(done)
    }
}

/// A number that changes whenever another connection commits.
pub(crate) fn data_version(db: &Connection) -> Result<i64, Error> {
    Ok(db.prepare_cached("PRAGMA data_version")?.query_one([], |row| row.get(0))?)
}

/// Rolls back on drop unless the transaction was committed. We avoid rusqlite's `Transaction`
/// because it would parse `BEGIN` and `COMMIT` again for every move that is saved.
struct Rollback<'a>(&'a Connection);

impl Drop for Rollback<'_> {
    fn drop(&mut self) {
        if !self.0.is_autocommit() {
            // The error that led here is the one to report.
            let _ = self.0.execute_batch("ROLLBACK");
        }
    }
}

#[cfg(test)]
mod tests {
    use rusqlite::StatementStatus;

    use super::*;

    #[test]
    fn a_statement_is_parsed_once_whatever_is_bound_to_it() -> Result<(), Error> {
        let store = Store::in_memory()?;
        let mut select = store.db.prepare("SELECT * FROM seats WHERE game = ? ORDER BY seat")?;
        for game in 0..3 {
            assert!(!select.exists([game])?);
        }
        assert_eq!(select.get_status(StatementStatus::RePrepare), 0);
        Ok(())
    }
}
