//! Joins two people into one.

use rusqlite::Connection;

/// Gives a person's seats to another, except in the games in which both played.
pub(crate) fn absorb(db: &Connection, person: i64, into: i64) -> rusqlite::Result<()> {
    for sql in [
        "UPDATE seats SET person = NULL
         WHERE person = ?1 AND game IN (SELECT game FROM seats WHERE person = ?2)",
        "UPDATE seats SET person = ?2 WHERE person = ?1",
        "UPDATE people SET place = max(place, (SELECT place FROM people WHERE number = ?1))
         WHERE number = ?2",
    ] {
        db.execute(sql, [person, into])?;
    }
    Ok(())
}
