//! Opening the database's file, noticing that it has been tampered with, and closing it.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};

use super::connection::{OpenFile, data_version};
use super::{FileId, Files, Store, foreign_log, schema, spare};
use crate::error::Error;

/// How long [`Store::open`] and its store wait for another process's commit.
const USUAL_WAIT: Duration = Duration::from_secs(5);
/// Keeps the log short. At SQLite's default of 1,000 pages, the log could fill a small disk on
/// which the games themselves would fit.
const SHORT_LOG: &str = "PRAGMA wal_autocheckpoint = 100; PRAGMA journal_size_limit = 524288";

impl Store {
    /// Creates or migrates the database. One that is damaged or newer is not written to.
    pub fn open(files: &Files) -> Result<Self, Error> {
        Self::open_file(files, USUAL_WAIT, &mut None)
    }

    /// Like [`Store::open`], but keeps the log short and waits at most `wait` for a lock. If a log
    /// from another database had to be moved away, or the games of a replaced database were
    /// rescued, `set_aside` is set to their new path.
    pub fn open_for_play(
        files: &Files,
        wait: Duration,
        set_aside: &mut Option<PathBuf>,
    ) -> Result<Self, Error> {
        let store = Self::open_file(files, wait, set_aside)?;
        store.db.execute_batch(SHORT_LOG)?;
        Ok(store)
    }

    fn open_file(
        files: &Files,
        wait: Duration,
        set_aside: &mut Option<PathBuf>,
    ) -> Result<Self, Error> {
        let _lock = files.lock(!wait.is_zero())?;
        if files.has_only_log() {
            return Err(Error::Damaged);
        }
        if foreign_log::is_foreign(files) {
            *set_aside = files.set_log_aside()?;
        }
        let is_own_work = files.is_vouched_for(files.state());
        let store = match Self::connect(files, wait, false) {
            // To share the database, even for reading, SQLite needs a 32 KiB index file. In
            // exclusive mode it keeps that index in memory, so it can open on a full disk.
            Err(error) if error.is_disk_full() => Self::connect(files, wait, true),
            opened => opened,
        }?;
        if !is_own_work && let Some(rescued) = spare::rescue(&store.db, files)? {
            *set_aside = Some(rescued);
        }
        files.vouch_for(files.state());
        Ok(store)
    }

    fn connect(files: &Files, wait: Duration, exclusive: bool) -> Result<Self, Error> {
        let mut db = Connection::open(files.database())?;
        wait_for_locks(&mut db, wait)?;
        if exclusive {
            db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        }
        fold_log_on_close(&db, !files.has_log())?;
        let blank = schema::recognise(&db)?;
        db.pragma_update(None, "journal_mode", "WAL")?;
        let mut store = Self::prepare(db, blank)?;
        fold_log_on_close(&store.db, true)?;
        let (seen, version_seen) = (files.state().into(), data_version(&store.db)?.into());
        store.file = Some(OpenFile { files: files.clone(), seen, version_seen, exclusive });
        Ok(store)
    }

    /// Sets how long each transaction waits for another process's lock.
    pub fn set_wait(&mut self, wait: Duration) -> Result<(), Error> {
        wait_for_locks(&mut self.db, wait)
    }

    /// Whether the disk was too full to open the database for sharing. No other process can use it
    /// until this store is dropped.
    pub fn blocks_others(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.exclusive)
    }

    /// Whether the database should be opened again: its file has been moved, deleted or written
    /// over, so that writes would be lost or do harm, or it could be opened only for reading.
    pub fn is_stale(&self) -> bool {
        self.was_tampered_with() || self.db.is_readonly(MAIN_DB).unwrap_or(true)
    }

    pub(crate) fn was_tampered_with(&self) -> bool {
        let Some(file) = &self.file else { return false };
        let (seen, now) = (file.seen.get(), file.files.state());
        if now == seen {
            return false;
        }
        let is_other_file =
            now.id != seen.id || seen.log_id.is_some_and(|it| Some(it) != now.log_id);
        if is_other_file || now.length < seen.length || !file.files.is_vouched_for(now) {
            return true;
        }
        // Another Hotseat has changed the file. That takes a commit, and so `data_version` has
        // changed too. If it has not, something bypassed SQLite.
        match data_version(&self.db) {
            Ok(version) if version != file.version_seen.get() => {
                file.seen.set(now);
                file.version_seen.set(version);
                false
            }
            _ => true,
        }
    }

    pub fn file_id(&self) -> Option<FileId> {
        self.file.as_ref().and_then(|file| file.seen.get().id)
    }

    /// Closes a store that [is stale](Store::is_stale), without touching the file that is there now.
    ///
    /// If another file has taken the database's name, or it has been moved away from its log, it
    /// can still be read through this connection. It is then written out as a backup, whose path is
    /// returned. If the file has been emptied, this fails with [`Error::Damaged`].
    pub fn close_stale(self) -> Result<Option<PathBuf>, Error> {
        let Some(file) = &self.file else { return Ok(None) };
        let (files, now) = (file.files.clone(), file.files.state());
        let needs_rescue = match now.id {
            // A file that has gone without its log lacks the latest moves.
            None => files.has_log(),
            id => id != self.file_id(),
        };
        let was_emptied = now.id.is_some() && !needs_rescue && now.length == 0;
        let rescued = if needs_rescue { self.rescue(&files).ok() } else { None };
        self.abandon();
        if rescued.is_some() {
            // The backup has all that the log has. If this fails, the next opening sets it aside.
            let _ = set_lone_log_aside(&files);
            let _ = fs::remove_file(files.spare());
        }
        if was_emptied { Err(Error::Damaged) } else { Ok(rescued) }
    }

    fn rescue(&self, files: &Files) -> Result<PathBuf, Error> {
        let (bytes, path) = (self.checked_copy()?.into_image()?, files.unused_name("replaced"));
        let mut file = File::create_new(&path)?;
        file.write_all(&bytes)?;
        file.sync_all()?;
        Ok(path)
    }

    /// Closes a damaged or newer database without writing to it.
    pub fn abandon(mut self) {
        self.leave_file_alone_on_close();
        // The spare may be the only sound copy, so closing must not refresh it.
        self.file = None;
    }

    fn leave_file_alone_on_close(&self) {
        // It fails only for an option that SQLite does not know.
        let _ = fold_log_on_close(&self.db, false);
    }
}

impl Drop for Store {
    /// On closing, SQLite folds its log into the file. That would destroy a file that someone has
    /// copied over ours since the last move.
    fn drop(&mut self) {
        if self.was_tampered_with() {
            self.leave_file_alone_on_close();
        } else if self.db.total_changes() > 0 {
            // Another process may stay open, and its spare lacks what we have played.
            self.keep_spare();
        }
    }
}

fn set_lone_log_aside(files: &Files) -> Result<(), Error> {
    let _lock = files.lock(false)?;
    if files.has_only_log() {
        files.set_log_aside()?;
    }
    Ok(())
}

/// Makes `db` retry a lock every millisecond, for up to `wait`. SQLite's own busy timeout retries
/// less and less often, and so can miss every gap between the commits of a busy process.
fn wait_for_locks(db: &mut Connection, wait: Duration) -> Result<(), Error> {
    let mut began = None;
    let try_again = move |tries| {
        if tries == 0 {
            began = Some(Instant::now());
        }
        let has_time = began.is_some_and(|began| began.elapsed() < wait);
        if has_time {
            thread::sleep(Duration::from_millis(1));
        }
        has_time
    };
    Ok(db.busy_handler(Some(try_again))?)
}

fn fold_log_on_close(db: &Connection, fold: bool) -> rusqlite::Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !fold).map(drop)
}
