//! The database's files in the data folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Tells a file from another that has taken its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FileId(file_id::FileId);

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
        file_id::get_file_id(&self.database).ok().map(FileId)
    }

    /// Whether the write-ahead log may hold commits that the database does not.
    pub(crate) fn has_log(&self) -> bool {
        has_content(&beside(&self.database, "-wal"))
    }

    /// SQLite would delete such a log, which may be all that is left of the games.
    pub(crate) fn has_only_log(&self) -> bool {
        self.has_log() && !has_content(&self.database)
    }

    /// Lets one process at a time create, migrate or move the database, until the file is dropped.
    /// SQLite's own locks cover none of these from the first look to the last write.
    pub(crate) fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join("hotseat.lock"))?;
        match file.lock() {
            Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    }

    /// Moves the `damaged` database and its log to a fresh name, and gives that. Gives nothing if
    /// another process has done so first.
    pub fn set_aside(&self, damaged: Option<FileId>) -> io::Result<Option<PathBuf>> {
        let _lock = self.lock()?;
        if self.id() != damaged {
            return Ok(None);
        }
        // The database goes first: a log that is left alone is noticed and set aside in its turn.
        const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];
        let aside = (1_u64..)
            .map(|number| self.folder.join(format!("hotseat-damaged-{number}.db")))
            .find(|name| PARTS.iter().all(|part| beside(name, part).symlink_metadata().is_err()))
            .expect("a folder holds only so many files");
        let mut first_moved = None;
        for part in PARTS {
            let to = beside(&aside, part);
            match fs::rename(beside(&self.database, part), &to) {
                Ok(()) => first_moved = first_moved.or(Some(to)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(first_moved)
    }
}

fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn has_content(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.len() > 0)
}
