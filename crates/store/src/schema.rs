//! The numbered migrations, and telling this version's database from any other.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::Error;

/// A released migration never changes. Add the next one.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("../migrations/1-games.sql")),
    M::up(include_str!("../migrations/2-computers.sql")),
    M::up(include_str!("../migrations/3-grades.sql")),
];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Hots");

/// How many migrations the database has had, unless that is more than there are.
pub(crate) fn version(db: &Connection) -> Result<usize, Error> {
    let version: i64 = db.prepare_cached("PRAGMA user_version")?.query_one([], |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version > MIGRATIONS.len() => Err(Error::Newer),
        Ok(version) => Ok(version),
        Err(_) => Err(Error::Damaged),
    }
}

/// Writes nothing. Gives whether the database is blank.
pub(crate) fn recognise(db: &Connection) -> Result<bool, Error> {
    let version = version(db)?;
    let tables: bool = db.query_one("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    let application: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    match (version, tables, application) {
        (0, false, _) => Ok(true),
        (1.., true, APPLICATION_ID) => Ok(false),
        _ => Err(Error::Damaged),
    }
}

pub(crate) fn migrate(db: &mut Connection, blank: bool) -> Result<(), Error> {
    if blank {
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    Ok(Migrations::from_slice(MIGRATIONS).to_latest(db)?)
}
