//! Renames people, joins two into one, and merges a backup's people with those who are here.

use std::collections::BTreeSet;

use hotseat_engine::{Name, PersonId};
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use ts_rs::TS;

use crate::column::{checked, json};
use crate::database::Store;
use crate::error::{Error, readable};
use crate::games::seats;
use crate::people::{IS_LISTED, copy_look, find, numbered, owner};
use crate::practice::progress;

impl Store {
    /// Renames a person. If `to` is already somebody else's name, then with `merge` the two become
    /// that person. Without it nothing changes, and that person's name is returned.
    ///
    /// A game in which both played keeps its two names, and only `to`'s seat counts in the
    /// statistics.
    pub fn rename(
        &self,
        from: &Name,
        to: &Name,
        merge: bool,
        now: i64,
    ) -> Result<Option<String>, Error> {
        self.write(|db| {
            let Some(person) = find(db, from)? else { return Ok(None) };
            // Of two renames the later stands, so this one must be later whatever the clock says.
            let latest: Option<i64> =
                db.query_one("SELECT max(renamed_at) FROM people", [], |row| row.get(0))?;
            let now = now.max(latest.unwrap_or(0).saturating_add(1));
            let (renamed, name) = match find(db, to)?.filter(|it| it.number != person.number) {
                Some(other) if other.is_listed && !merge => return Ok(Some(other.name)),
                Some(other) if other.is_listed => {
                    absorb(db, person.number, other.number, Some(now))?;
                    (other.number, other.name)
                }
                unlisted => {
                    if let Some(other) = unlisted {
                        absorb(db, other.number, person.number, Some(now))?;
                    }
                    (person.number, to.to_string())
                }
            };
            let sql = "UPDATE people SET key = ?, name = ?, renamed_at = ? WHERE number = ?";
            db.execute(sql, params![to.key(), name, now, renamed])?;
            Ok(None)
        })
    }
}

/// A name, and when it was given.
struct Naming {
    name: Name,
    renamed_at: Option<i64>,
}

impl Naming {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { name: checked::<String, _>(row.get(0)?)?, renamed_at: row.get(1)? })
    }

    /// Of two names, the one that ranks higher stands: the later, or else `Ann` before `ANN` and
    /// `ann`. Every device must choose alike.
    fn rank(&self) -> (Option<i64>, bool, &str) {
        let name = self.name.as_str();
        (self.renamed_at, name.starts_with(char::is_uppercase), name)
    }

    /// Gives a person this name, unless theirs ranks higher. Their key is left as it is.
    fn offer(&self, db: &Connection, person: i64) -> Result<(), Error> {
        if naming_of(db, person)?.is_none_or(|own| own.rank() < self.rank()) {
            db.prepare_cached("UPDATE people SET name = ?, renamed_at = ? WHERE number = ?")?
                .execute(params![self.name.as_str(), self.renamed_at, person])?;
        }
        Ok(())
    }
}

fn naming_of(db: &Connection, person: i64) -> Result<Option<Naming>, Error> {
    let mut select = db.prepare_cached("SELECT name, renamed_at FROM people WHERE number = ?")?;
    Ok(readable(select.query_one([person], Naming::read).optional())?.flatten())
}

/// Gives all that a person has to another, and deletes them. `merged_at` is set if a player asked
/// for this, and not if the two have only turned out to be one.
fn absorb(db: &Connection, person: i64, into: i64, merged_at: Option<i64>) -> Result<(), Error> {
    let together: Vec<i64> = db
        .prepare("SELECT game FROM seats WHERE person = ? INTERSECT SELECT game FROM seats WHERE person = ?")?
        .query_map([person, into], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    db.execute(
        "UPDATE person_ids SET person = ?, merged_at = coalesce(merged_at, ?) WHERE person = ?",
        params![into, merged_at, person],
    )?;
    for sql in [
        "UPDATE seats SET person = ?2 WHERE person = ?1",
        "UPDATE OR IGNORE looks SET person = ?2 WHERE person = ?1",
        "UPDATE people SET seen_at = max(seen_at, (SELECT seen_at FROM people WHERE number = ?1))
         WHERE number = ?2",
    ] {
        db.execute(sql, [person, into])?;
    }
    together.into_iter().try_for_each(|game| seats::recount(db, game))?;
    progress::copy(db, person, db, into)?;
    naming_of(db, person)?.map_or(Ok(()), |naming| naming.offer(db, into))?;
    db.execute("DELETE FROM people WHERE number = ?", [person])?;
    Ok(())
}

/// Someone whom a restore has given another name, or joined to another person.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Renamed {
    pub from: String,
    pub to: String,
}

/// Merges a backup's people, with their looks and practice.
///
/// First those who share an id become one, under the later of their names. Only then do those who
/// share a name become one: two people who have swapped names on one device are still two. So are
/// two whom either device lists apart, even if a rename on the other has given them one name.
pub(crate) fn add_people_of(db: &Connection, backup: &Connection) -> Result<Vec<Renamed>, Error> {
    let (here, there) = (listed(db)?, listed(backup)?);
    let mut select = backup.prepare(
        "SELECT name, renamed_at, number,
                (SELECT json_group_array(json_array(id, merged_at)) FROM person_ids
                 WHERE person = people.number)
         FROM people ORDER BY number",
    )?;
    let mut matched = Vec::new();
    for row in select.query_map([], |row| Ok((Naming::read(row)?, row.get(2)?, json(row, 3)?)))? {
        let Some((naming, theirs, ids)): Option<(Naming, i64, Vec<_>)> = readable(row)? else {
            continue;
        };
        if !ids.is_empty() {
            let person = match_by_ids(db, &naming, &ids)?;
            copy_look(backup, theirs, db, person)?;
            progress::copy(backup, theirs, db, person)?;
            matched.push(person);
        }
    }
    let mut lists = [owners(db, &here)?, owners(db, &there)?];
    matched.into_iter().try_for_each(|person| match_by_name(db, person, &mut lists))?;

    // Which of two merged people a game counts for may have changed.
    let sql = "SELECT DISTINCT game FROM seats WHERE person IS NULL AND person_id IS NOT NULL";
    let games: Vec<i64> =
        db.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    games.into_iter().try_for_each(|game| seats::recount(db, game))?;

    let mut renamed = Vec::new();
    for (id, from) in here {
        let now = owner(db, &id)?.map(|(person, _)| naming_of(db, person)).transpose()?.flatten();
        let to = now.map(|it| it.name).filter(|to| to.key() != from.key());
        renamed.extend(to.map(|to| Renamed { from: from.to_string(), to: to.to_string() }));
    }
    Ok(renamed)
}

/// One id of each listed person, with their name.
fn listed(db: &Connection) -> Result<Vec<(PersonId, Name)>, Error> {
    let sql = format!(
        "SELECT min(id), name FROM people JOIN person_ids ON person_ids.person = number
         WHERE {IS_LISTED} GROUP BY number"
    );
    let read =
        |row: &Row| Ok((checked::<String, _>(row.get(0)?)?, checked::<String, _>(row.get(1)?)?));
    db.prepare(&sql)?.query_map([], read)?.filter_map(|row| readable(row).transpose()).collect()
}

fn owners(db: &Connection, listed: &[(PersonId, Name)]) -> Result<BTreeSet<i64>, Error> {
    let found = listed.iter().filter_map(|(id, _)| owner(db, id).transpose());
    found.map(|owner| Ok(owner?.0)).collect()
}

/// Returns the one person who has all of these ids from now on. Until [`match_by_name`], their key
/// is one that no name has.
fn match_by_ids(
    db: &Connection,
    naming: &Naming,
    ids: &[(PersonId, Option<i64>)],
) -> Result<i64, Error> {
    let mut owners = BTreeSet::new();
    for (id, _) in ids {
        owners.extend(owner(db, id)?.map(|(person, _)| person));
    }
    let person = match owners.pop_first() {
        Some(person) => person,
        None => db.query_one(
            "INSERT INTO people (key, name, renamed_at, seen_at) VALUES (char(1), ?, ?, 0)
             RETURNING number",
            params![naming.name.as_str(), naming.renamed_at],
            |row| row.get(0),
        )?,
    };
    db.execute("UPDATE people SET key = char(1) || number WHERE number = ?", [person])?;
    owners.into_iter().try_for_each(|other| absorb(db, other, person, None))?;
    for (id, merged_at) in ids {
        db.prepare_cached(
            "INSERT INTO person_ids VALUES (?1, ?2, ?3) ON CONFLICT (id)
             DO UPDATE SET merged_at = ?3 WHERE merged_at IS NULL OR merged_at < ?3",
        )?
        .execute(params![id.as_str(), person, merged_at])?;
    }
    naming.offer(db, person)?;
    Ok(person)
}

/// `lists` has the people whom this device listed, and those whom the other did.
fn match_by_name(
    db: &Connection,
    person: i64,
    lists: &mut [BTreeSet<i64>; 2],
) -> Result<(), Error> {
    let Some(naming) = naming_of(db, person)? else { return Ok(()) };
    let namesake = find(db, &naming.name)?.map(|it| it.number).filter(|&it| it != person);
    if let Some(namesake) = namesake {
        if !lists.iter().any(|list| list.contains(&person) && list.contains(&namesake)) {
            for list in lists.iter_mut().filter(|list| list.contains(&person)) {
                list.insert(namesake);
            }
            return absorb(db, person, namesake, None);
        }
        // Whoever took the name later gives way, by a rename that is later still.
        let theirs = naming_of(db, namesake)?.and_then(|it| it.renamed_at);
        let later = if theirs > naming.renamed_at { namesake } else { person };
        let (name, at) = (numbered(db, &naming.name)?, theirs.max(naming.renamed_at).unwrap_or(0));
        let sql = "UPDATE people SET key = ?, name = ?, renamed_at = ? WHERE number = ?";
        db.execute(sql, params![name.key(), name.as_str(), at.saturating_add(1), later])?;
        if later == person {
            return Ok(());
        }
    }
    db.execute("UPDATE people SET key = ? WHERE number = ?", params![naming.name.key(), person])?;
    Ok(())
}
