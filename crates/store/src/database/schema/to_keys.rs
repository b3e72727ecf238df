//! The part of migration 5 that SQL cannot do.
//!
//! Before it, more spellings counted as different people: see [`Name::key`]. People whose names now
//! have one key become one person, under the name of whoever played last. Then everyone gets a look,
//! so that the six who played last all differ.

use hotseat_engine::Name;
use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::column::Json;
use crate::look::Look;

pub(crate) fn run(db: &Connection) -> Result<()> {
    for (name, key) in changed_keys(db, "SELECT DISTINCT name, key FROM seats")? {
        db.execute("UPDATE seats SET key = ? WHERE name = ?", [&key, &name])?;
    }
    for (name, key) in changed_keys(db, "SELECT name, key FROM people")? {
        let find = |sql, text| db.query_row(sql, [text], |row| row.try_into()).optional();
        let own: Option<(i64, i64)> =
            find("SELECT place, number FROM people WHERE name = ?", &name)?;
        let twin = find("SELECT place, number FROM people WHERE key = ?", &key)?;
        if let (Some(earlier), Some(_)) = (own.min(twin), twin) {
            absorb(db, earlier.1, own.max(twin).unwrap_or(earlier).1)?;
            db.execute("DELETE FROM people WHERE number = ?", [earlier.1])?;
        }
        db.execute("UPDATE people SET key = ? WHERE name = ?", params![key, name])?;
    }

    let everyone = names(db, "SELECT name, key FROM people ORDER BY place DESC, number")?;
    let named: Vec<_> = everyone.iter().filter(|(name, _)| name.seat_number().is_none()).collect();
    // The latest looks are the ones that a newcomer's must differ from, so they are added last.
    for (index, (name, _)) in named.into_iter().enumerate().rev() {
        let Look { colour, portrait } = Look::nth(index);
        let sql = "INSERT OR IGNORE INTO looks (key, colour, portrait) VALUES (?, ?, ?)";
        db.execute(sql, params![name.key(), colour, Json(portrait)])?;
    }
    Ok(())
}

/// Gives a person's seats to another, except in the games in which both played.
fn absorb(db: &Connection, person: i64, into: i64) -> Result<()> {
    for sql in [
        "UPDATE seats SET person = NULL
         WHERE person = ?1 AND game IN (SELECT game FROM seats WHERE person = ?2)",
        "UPDATE seats SET person = ?2 WHERE person = ?1",
    ] {
        db.execute(sql, [person, into])?;
    }
    Ok(())
}

/// The names and stored keys that `sql` selects, without the rows that cannot be read.
fn names(db: &Connection, sql: &str) -> Result<Vec<(Name, String)>> {
    let mut select = db.prepare(sql)?;
    let rows = select.query_map([], |row| <(String, String)>::try_from(row))?.flatten();
    Ok(rows.filter_map(|(name, key)| Some((Name::try_from(name).ok()?, key))).collect())
}

/// Each name whose stored key is out of date, with its new key.
fn changed_keys(db: &Connection, sql: &str) -> Result<Vec<(String, String)>> {
    let changed = names(db, sql)?.into_iter().filter(|(name, stored)| name.key() != *stored);
    Ok(changed.map(|(name, _)| (name.to_string(), name.key())).collect())
}
