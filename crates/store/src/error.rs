//! Why the database cannot be used, sorted by what can be done about it.

use std::io;

use rusqlite::{ErrorCode, ffi};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Trying again is of no use until [`Files::set_aside`](crate::Files::set_aside) has moved it.
    #[error("the database is damaged")]
    Damaged,
    #[error("the database is from a newer version of Hotseat")]
    Newer,
    /// The database is sound, but a value in it is not what was written.
    #[error("a saved value cannot be read: {0}")]
    Unreadable(rusqlite::Error),
    #[error("{}", plain_cause(.0))]
    Sqlite(rusqlite::Error),
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// Why a file cannot be used, in a form that a front end can put into the player's language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "StorageCause")]
pub enum Cause {
    Full,
    Locked,
    Forbidden,
    Missing,
    Damaged,
    Newer,
    Other,
}

impl Error {
    pub fn cause(&self) -> Cause {
        use io::ErrorKind::*;
        match self {
            Self::Damaged | Self::Unreadable(_) => Cause::Damaged,
            Self::Newer => Cause::Newer,
            _ if self.is_disk_full() => Cause::Full,
            _ if self.is_locked() => Cause::Locked,
            Self::Sqlite(error) => match error.sqlite_error_code() {
                Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
                    Cause::Forbidden
                }
                _ => Cause::Other,
            },
            Self::Io(error) => match error.kind() {
                StorageFull | QuotaExceeded | FileTooLarge => Cause::Full,
                WouldBlock | ResourceBusy => Cause::Locked,
                PermissionDenied | ReadOnlyFilesystem | IsADirectory => Cause::Forbidden,
                // The last is what making a folder gives where a file is in its way.
                NotFound | NotADirectory | AlreadyExists => Cause::Missing,
                _ => Cause::Other,
            },
        }
    }

    /// Whether another program held the database for longer than we would wait.
    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Sqlite(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
    }

    /// Whether the database could not grow.
    pub fn is_disk_full(&self) -> bool {
        matches!(self, Self::Sqlite(error) if is_disk_full(error))
    }
}

/// SQLite returns `SQLITE_FULL` only for some writes to a full disk. For others, and for a quota or
/// a limit on the size of files, it returns an I/O error that says only which write failed.
fn is_disk_full(error: &rusqlite::Error) -> bool {
    use ffi::{SQLITE_FULL, SQLITE_IOERR_SHMOPEN, SQLITE_IOERR_SHMSIZE, SQLITE_IOERR_WRITE};
    let code = error.sqlite_error().map(|error| error.extended_code);
    matches!(
        code,
        Some(SQLITE_FULL | SQLITE_IOERR_WRITE | SQLITE_IOERR_SHMOPEN | SQLITE_IOERR_SHMSIZE)
    )
}

fn plain_cause(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => "another program has locked the database".into(),
        Some(ErrorCode::DiskFull) => "the disk is full".into(),
        _ if is_disk_full(error) => "the disk is full, or refuses to be written to".into(),
        _ => error.to_string(),
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::*;
        match &error {
            // SQLite has no code of its own for a header with an unknown format number.
            SqliteFailure(_, Some(text)) if text == "unsupported file format" => Self::Damaged,
            SqliteFailure(cause, _) => match cause.code {
                ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => Self::Damaged,
                _ => Self::Sqlite(error),
            },
            FromSqlConversionFailure(..)
            | IntegralValueOutOfRange(..)
            | InvalidColumnType(..)
            | Utf8Error(..) => Self::Unreadable(error),
            _ => Self::Sqlite(error),
        }
    }
}

impl From<rusqlite_migration::Error> for Error {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => io::Error::other(other).into(),
        }
    }
}

/// Turns a row that cannot be read into `None`, so that one bad game does not break a whole list.
pub(crate) fn readable<T>(row: rusqlite::Result<T>) -> Result<Option<T>, Error> {
    match row.map_err(Error::from) {
        Err(Error::Unreadable(_)) => Ok(None),
        row => row.map(Some),
    }
}
