//! The names of the players' own rule sets. Lists and statistics show a name in place of its key.

use hotseat_engine::Variant;
use rusqlite::Connection;

use crate::error::Error;

/// SQL for the variant of a row of `games` as it is shown.
pub(crate) const SHOWN: &str = "coalesce((SELECT name FROM variants WHERE key = variant), variant)";

/// A rule set goes by the name that it had in the game which was stored last. If other rules have
/// that name, it gets a number, so that their figures are never added up.
pub(super) fn keep_name(db: &Connection, Variant { key, name }: &Variant) -> Result<(), Error> {
    let Some(name) = name else { return Ok(()) };
    let mut taken = db.prepare_cached("SELECT 1 FROM variants WHERE name = ? AND key <> ?")?;
    let (mut free, mut number) = (name.clone(), 1);
    while taken.exists([&free, key])? {
        number += 1;
        free = format!("{name} {number}");
    }
    db.prepare_cached("REPLACE INTO variants (key, name) VALUES (?, ?)")?.execute([key, &free])?;
    Ok(())
}
