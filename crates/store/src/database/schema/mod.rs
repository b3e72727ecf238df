//! The numbered migrations, and telling this version's database from any other.

mod to_ids;
mod to_keys;

use std::sync::LazyLock;

use rusqlite::types::Value;
use rusqlite::{Connection, Transaction};
use rusqlite_migration::{M, Migrations};

use crate::error::Error;

/// A released migration never changes. Add the next one.
static MIGRATIONS: LazyLock<Vec<M>> = LazyLock::new(|| {
    vec![
        M::up(include_str!("../../../migrations/1-games.sql")),
        M::up(include_str!("../../../migrations/2-computers.sql")),
        M::up(include_str!("../../../migrations/3-grades.sql")),
        M::up(include_str!("../../../migrations/4-measures.sql")),
        M::up_with_hook(include_str!("../../../migrations/5-nights.sql"), |db: &Transaction| {
            Ok(to_keys::run(db)?)
        }),
        M::up(include_str!("../../../migrations/6-hints.sql")),
        M::up(include_str!("../../../migrations/7-practice.sql")),
        M::up_with_hook(include_str!("../../../migrations/8-merging.sql"), |db: &Transaction| {
            Ok(to_ids::run(db)?)
        }),
        M::up(include_str!("../../../migrations/9-ratings.sql")),
        M::up(include_str!("../../../migrations/10-cards.sql")),
    ]
});
pub(crate) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Hots");

/// Returns how many migrations the database has had, or [`Error::Newer`] if that is more than this
/// version knows.
pub(crate) fn version(db: &Connection) -> Result<usize, Error> {
    let version: i64 = db.prepare_cached("PRAGMA user_version")?.query_one([], |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(version) if version > MIGRATIONS.len() => Err(Error::Newer),
        Ok(version) => Ok(version),
        Err(_) => Err(Error::Damaged),
    }
}

/// Checks that this is Hotseat's database, and writes nothing. Returns whether it is blank.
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
    // A migration rebuilds a table by dropping it, which must not delete the rows that refer to it.
    db.pragma_update(None, "foreign_keys", false)?;
    Migrations::from_slice(&MIGRATIONS)
        .to_latest(db)
        .map_err(|error| diagnose(db, error.into()))?;
    Ok(db.pragma_update(None, "foreign_keys", true)?)
}

/// Whether a table or an index is missing, or is defined otherwise than the migrations define it.
/// One flipped bit can rename a column, and SQLite sees nothing wrong in that.
pub(crate) fn is_altered(db: &Connection) -> Result<bool, Error> {
    let definitions = |db: &Connection| -> Result<Vec<[Value; 4]>, Error> {
        let mut select =
            db.prepare("SELECT type, name, tbl_name, CAST(sql AS BLOB) FROM sqlite_schema")?;
        let rows =
            select.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?]))?;
        Ok(rows.filter_map(Result::ok).collect())
    };
    let mut model = Connection::open_in_memory()?;
    Migrations::from_slice(&MIGRATIONS).to_version(&mut model, version(db)?)?;
    let found = definitions(db)?;
    Ok(!definitions(&model)?.iter().all(|expected| found.contains(expected)))
}

/// Turns a statement's failure into [`Error::Damaged`] if an altered schema explains it.
pub(crate) fn diagnose(db: &Connection, error: Error) -> Error {
    // If the statement timed out on a lock, reading the schema would wait for that lock again.
    let suspect = matches!(error, Error::Sqlite(_)) && !error.is_locked();
    if suspect && matches!(is_altered(db), Ok(true) | Err(Error::Damaged)) {
        Error::Damaged
    } else {
        error
    }
}

/// Reads every page, so it takes time in proportion to the database's size.
pub(crate) fn check_pages(db: &Connection) -> Result<(), Error> {
    check(db, "quick_check")
}

/// Also compares each index with its table, which takes several times as long.
pub(crate) fn check_pages_and_indexes(db: &Connection) -> Result<(), Error> {
    check(db, "integrity_check")
}

fn check(db: &Connection, pragma: &str) -> Result<(), Error> {
    let verdict: String = db.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
}
