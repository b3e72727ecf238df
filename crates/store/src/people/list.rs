//! Finds people by name, and lists them.

use hotseat_engine::Name;
use rusqlite::{Connection, OptionalExtension};

use crate::column::checked;
use crate::database::Store;
use crate::error::{Error, readable};

/// A condition on a row of `people`.
pub(crate) const IS_LISTED: &str = "(EXISTS (SELECT 1 FROM seats WHERE person = people.number)
    OR EXISTS (SELECT 1 FROM practice WHERE person = people.number))";

pub(crate) struct Person {
    pub number: i64,
    pub name: String,
    pub is_listed: bool,
}

impl Store {
    /// Returns everyone's name, starting with whoever played last.
    pub fn players(&self) -> Result<Vec<String>, Error> {
        self.read(|db| Ok(all(db)?.into_iter().map(|(_, name)| name).collect()))
    }

    /// The name of the person who has played as `name`, however it was spelt.
    pub fn spelling_of(&self, name: &Name) -> Result<Option<Name>, Error> {
        let person = self.read(|db| Ok(find(db, name)?))?.filter(|person| person.is_listed);
        Ok(person.and_then(|person| person.name.try_into().ok()))
    }

    /// How many games have a seat of each of two people.
    pub fn games_together(&self, one: &Name, other: &Name) -> Result<u32, Error> {
        const SEATS_OF: &str =
            "SELECT game FROM seats JOIN people ON number = person WHERE key = ?";
        let sql = format!("SELECT count(*) FROM ({SEATS_OF} INTERSECT {SEATS_OF})");
        self.read(|db| Ok(db.query_one(&sql, [one.key(), other.key()], |row| row.get(0))?))
    }
}

pub(crate) fn find(db: &Connection, name: &Name) -> rusqlite::Result<Option<Person>> {
    db.prepare_cached(&format!("SELECT number, name, {IS_LISTED} FROM people WHERE key = ?"))?
        .query_one([name.key()], |row| {
            Ok(Person { number: row.get(0)?, name: row.get(1)?, is_listed: row.get(2)? })
        })
        .optional()
}

/// `Ann 2`, or the next such name that nobody has.
pub(crate) fn numbered(db: &Connection, name: &Name) -> rusqlite::Result<Name> {
    // The number must fit within a name's limit.
    let stem: String = name.as_str().chars().take(Name::MAX_LENGTH - 5).collect();
    for name in (2..).flat_map(|number| Name::try_from(format!("{stem} {number}"))) {
        if find(db, &name)?.is_none() {
            return Ok(name);
        }
    }
    unreachable!("the numbers do not run out")
}

/// Each listed person's number and name, most recent first.
pub(crate) fn all(db: &Connection) -> Result<Vec<(i64, String)>, Error> {
    let sql =
        format!("SELECT number, name FROM people WHERE {IS_LISTED} ORDER BY seen_at DESC, number");
    db.prepare_cached(&sql)?
        .query_map([], |row| Ok((row.get(0)?, checked::<String, Name>(row.get(1)?)?.to_string())))?
        .filter_map(|row| readable(row).transpose())
        .collect()
}

pub(crate) fn note_played(db: &Connection, game: i64, touched_at: i64) -> Result<(), Error> {
    db.prepare_cached(
        "UPDATE people SET seen_at = max(seen_at, ?)
         WHERE number IN (SELECT person FROM seats WHERE game = ?)",
    )?
    .execute([touched_at, game])?;
    Ok(())
}
