//! The database's files in the data folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Identifies a file whatever its name, so that we notice when another file replaces it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FileId(file_id::FileId);

/// Changes whenever the database's file is written to or replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FileState {
    pub id: Option<FileId>,
    /// Another process may have set the log aside, and begun a new one.
    pub log_id: Option<FileId>,
    pub length: u64,
    pub modified: Option<SystemTime>,
}

/// What SQLite adds to the database's name for each of its files. The database itself is first.
const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

#[derive(Debug, Clone)]
pub struct Files {
    folder: PathBuf,
    database: PathBuf,
}

impl Files {
    pub fn in_folder(folder: PathBuf) -> Self {
        // SQLite would take a relative path that begins with `file:` for a URI.
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self { database: folder.join("hotseat.db"), folder }
    }

    pub fn database(&self) -> &Path {
        &self.database
    }

    /// Which file has the database's name now.
    pub fn id(&self) -> Option<FileId> {
        id_of(&self.database)
    }

    /// Whether `path` is one of the database's own files, which nothing but SQLite may open: on
    /// Unix, closing a file drops all the locks that the process has on it.
    pub fn includes(&self, path: &Path) -> bool {
        let id = id_of(path);
        id.is_some() && PARTS.iter().any(|part| id_of(&beside(&self.database, part)) == id)
    }

    pub(crate) fn state(&self) -> FileState {
        let metadata = fs::metadata(&self.database).ok();
        FileState {
            id: self.id(),
            log_id: id_of(&beside(&self.database, "-wal")),
            length: metadata.as_ref().map_or(0, fs::Metadata::len),
            modified: metadata.and_then(|metadata| metadata.modified().ok()),
        }
    }

    /// Tells other processes that the change which led to `state` was Hotseat's own. The sign is
    /// that the lock's file has the same time as the database.
    pub(crate) fn vouch_for(&self, state: FileState) {
        // If it fails, they open the database again, and find it sound.
        if let (Ok(lock), Some(time)) = (self.lock_file(), state.modified) {
            _ = lock.set_modified(time);
        }
    }

    pub(crate) fn is_vouched_for(&self, state: FileState) -> bool {
        fs::metadata(self.lock_path()).and_then(|lock| lock.modified()).ok() == state.modified
    }

    pub(crate) fn spare(&self) -> PathBuf {
        self.folder.join("hotseat-spare.db")
    }

    fn lock_path(&self) -> PathBuf {
        self.folder.join("hotseat.lock")
    }

    fn lock_file(&self) -> io::Result<File> {
        File::options().write(true).create(true).truncate(false).open(self.lock_path())
    }

    /// Returns false only if the database is known to be untouched since the log was last written.
    /// On Unix we compare its `ctime`, which a copy or a rename cannot backdate as it can the
    /// `mtime`.
    pub(crate) fn may_have_changed_since_log(&self) -> bool {
        #[cfg(unix)]
        if let (Ok(database), Ok(log)) =
            (fs::metadata(&self.database), fs::metadata(beside(&self.database, "-wal")))
        {
            use std::os::unix::fs::MetadataExt;
            return (database.ctime(), database.ctime_nsec()) >= (log.mtime(), log.mtime_nsec());
        }
        true
    }

    /// Whether the write-ahead log may hold commits that the database does not.
    pub(crate) fn has_log(&self) -> bool {
        has_content(&beside(&self.database, "-wal"))
    }

    /// Whether there is a log but the database is missing or empty. SQLite would delete such a log,
    /// which may be all that is left of the games.
    pub(crate) fn has_only_log(&self) -> bool {
        self.has_log() && !has_content(&self.database)
    }

    /// Takes a lock that lets one process at a time create, migrate or move the database. Each of
    /// those takes several steps, which SQLite's own locks do not span. Drop the returned file to
    /// unlock.
    pub(crate) fn lock(&self, may_wait: bool) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = self.lock_file()?;
        match if may_wait { file.lock() } else { file.try_lock().map_err(Into::into) } {
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    }

    /// Moves the `damaged` database and its log to an unused name, and returns the new path.
    /// Returns `None` if another process has moved it first.
    pub fn set_aside(&self, damaged: Option<FileId>) -> io::Result<Option<PathBuf>> {
        let _lock = self.lock(true)?;
        if self.id() != damaged {
            return Ok(None);
        }
        // The database goes first. If we are killed after that, the next start finds a log with no
        // database, and sets it aside too.
        self.move_parts(&PARTS, &self.unused_name("damaged"))
    }

    /// Moves away a log that belongs to an earlier database. The caller holds [`Files::lock`].
    pub(crate) fn set_log_aside(&self) -> io::Result<Option<PathBuf>> {
        self.move_parts(&PARTS[1..], &self.unused_name("replaced"))
    }

    /// Returns a path that is not in use, such as `hotseat-damaged-1.db`.
    pub(crate) fn unused_name(&self, reason: &str) -> PathBuf {
        (1_u64..)
            .map(|number| self.folder.join(format!("hotseat-{reason}-{number}.db")))
            .find(|name| PARTS.iter().all(|part| beside(name, part).symlink_metadata().is_err()))
            .expect("a folder holds only so many files")
    }

    /// Returns where the first part that exists has gone.
    fn move_parts(&self, parts: &[&str], name: &Path) -> io::Result<Option<PathBuf>> {
        let mut first_moved = None;
        for part in parts {
            let to = beside(name, part);
            match fs::rename(beside(&self.database, part), &to) {
                Ok(()) => first_moved = first_moved.or(Some(to)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(first_moved)
    }
}

#[cfg(not(target_family = "wasm"))]
fn id_of(path: &Path) -> Option<FileId> {
    file_id::get_file_id(path).ok().map(FileId)
}

#[cfg(target_family = "wasm")]
fn id_of(_: &Path) -> Option<FileId> {
    None
}

fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.len() > 0)
}
