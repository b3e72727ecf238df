//! Why the database cannot be used, sorted by what can be done about it.

use std::io;

use rusqlite::ErrorCode;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No use to try again until [`Files::set_aside`](crate::Files::set_aside) has moved it.
    #[error("the database is damaged")]
    Damaged,
    #[error("the database is from a newer version of Hotseat")]
    Newer,
    /// The database is sound, but a value in it is not what was written.
    #[error("a saved value cannot be read: {0}")]
    Unreadable(rusqlite::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("{0}")]
    Io(#[from] io::Error),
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

/// Leaves out a row that cannot be read, so that one bad game does not break a list.
pub(crate) fn readable<T>(row: rusqlite::Result<T>) -> Result<Option<T>, Error> {
    match row.map_err(Error::from) {
        Err(Error::Unreadable(_)) => Ok(None),
        row => row.map(Some),
    }
}
