//! The connection: opening it, and its transactions.

use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, TransactionBehavior};

use crate::{Error, FileId, Files, schema};

/// How long to wait for another process's commit.
const PATIENCE: Duration = Duration::from_secs(5);

/// Each method is one transaction, and a write is on the disk when it returns.
pub struct Store {
    db: Connection,
    file: Option<(Files, Option<FileId>)>,
}

impl Store {
    /// Creates or migrates the database. One that is damaged or newer is not written to.
    pub fn open(files: &Files) -> Result<Self, Error> {
        let _lock = files.lock()?;
        if files.has_only_log() {
            return Err(Error::Damaged);
        }
        let db = Connection::open(files.database())?;
        db.busy_timeout(PATIENCE)?;
        fold_log_on_close(&db, !files.has_log())?;
        let blank = schema::recognise(&db)?;
        db.pragma_update(None, "journal_mode", "WAL")?;
        let store = Self::prepare(db, blank, Some((files.clone(), files.id())))?;
        fold_log_on_close(&store.db, true)?;
        Ok(store)
    }

    pub fn in_memory() -> Result<Self, Error> {
        Self::prepare(Connection::open_in_memory()?, true, None)
    }

    fn prepare(
        mut db: Connection,
        blank: bool,
        file: Option<(Files, Option<FileId>)>,
    ) -> Result<Self, Error> {
        // Without `fullfsync`, macOS leaves a commit in the drive's cache.
        db.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
        )?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        db.set_prepared_statement_cache_capacity(48);
        schema::migrate(&mut db, blank)?;
        Ok(Self { db, file })
    }

    /// Whether opening the database again would do better: its file has been moved or deleted, so
    /// that writes would be lost, or it could be opened only for reading.
    pub fn is_stale(&self) -> bool {
        self.file.as_ref().is_some_and(|(files, id)| files.id() != *id)
            || self.db.is_readonly(MAIN_DB).unwrap_or(true)
    }

    pub fn file_id(&self) -> Option<FileId> {
        self.file.as_ref().and_then(|(_, id)| *id)
    }

    /// Closes a damaged or newer database without writing to it.
    pub fn abandon(self) {
        // It fails only for an option that SQLite does not know.
        let _ = fold_log_on_close(&self.db, false);
    }

    pub(crate) fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.transact("BEGIN", work)
    }

    /// Takes the write lock at once, because SQLite does not wait for one that is asked for later.
    pub(crate) fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.transact("BEGIN IMMEDIATE", work)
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

/// Stands in for rusqlite's `Transaction`, which parses its `BEGIN` and `COMMIT` at every move.
struct Rollback<'a>(&'a Connection);

impl Drop for Rollback<'_> {
    fn drop(&mut self) {
        if !self.0.is_autocommit() {
            // The error that led here is the one to report.
            let _ = self.0.execute_batch("ROLLBACK");
        }
    }
}

fn fold_log_on_close(db: &Connection, fold: bool) -> rusqlite::Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !fold).map(drop)
}
