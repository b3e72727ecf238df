//! The people who have played, and the seats they took. One person has one [`Name::key`].

use hotseat_engine::{Level, Name, Player, Seat};
use rusqlite::{Connection, OptionalExtension, params};

use crate::column::checked;
use crate::error::readable;
use crate::{Error, Store};

impl Store {
    /// Returns everyone's name, starting with whoever played last.
    pub fn players(&self) -> Result<Vec<String>, Error> {
        self.read(|db| Ok(all(db)?.into_iter().map(|(_, name)| name).collect()))
    }

    /// Renames a person in all their games. If `to` is already somebody else's name, then with
    /// `merge` the two become one person. Without it nothing changes, and that person's name is
    /// returned.
    ///
    /// A game in which both played keeps its two names, and only `to`'s seat counts in the
    /// statistics.
    pub fn rename(&self, from: &Name, to: &Name, merge: bool) -> Result<Option<String>, Error> {
        self.write(|db| {
            let other = if from.key() == to.key() { None } else { find(db, to)? };
            if !merge && let Some((_, name)) = other {
                return Ok(Some(name));
            }
            let Some((person, _)) = find(db, from)? else { return Ok(None) };
            let (key, name) = (to.key(), to.as_str());
            db.execute(
                "UPDATE seats SET key = ?1, name = ?2 WHERE person = ?3 AND NOT EXISTS (
                     SELECT 1 FROM seats AS beside
                     WHERE beside.game = seats.game AND beside.seat <> seats.seat
                       AND beside.key = ?1)",
                params![key, name, person],
            )?;
            if let Some((other, _)) = other {
                absorb(db, person, other)?;
            }
            let sql = "UPDATE people SET key = ?1, name = ?2 WHERE number = ?3 OR key = ?1";
            db.execute(sql, params![key, name, person])?;
            Ok(None)
        })
    }
}

fn absorb(db: &Connection, person: i64, into: i64) -> Result<(), Error> {
    for sql in [
        "UPDATE seats SET person = NULL
         WHERE person = ?1 AND game IN (SELECT game FROM seats WHERE person = ?2)",
        "UPDATE seats SET person = ?2 WHERE person = ?1",
        "UPDATE people SET place = max(place, (SELECT place FROM people WHERE number = ?1))
         WHERE number = ?2",
    ] {
        db.execute(sql, [person, into])?;
    }
    forget_the_unseated(db)
}

fn find(db: &Connection, name: &Name) -> Result<Option<(i64, String)>, Error> {
    let mut select = db.prepare_cached("SELECT number, name FROM people WHERE key = ?")?;
    Ok(select.query_one([name.key()], |row| row.try_into()).optional()?)
}

/// Each person's number and name, most recent first.
pub(crate) fn all(db: &Connection) -> Result<Vec<(i64, String)>, Error> {
    db.prepare_cached("SELECT number, name FROM people ORDER BY place DESC, number")?
        .query_map([], |row| Ok((row.get(0)?, checked::<String, Name>(row.get(1)?)?.to_string())))?
        .filter_map(|row| readable(row).transpose())
        .collect()
}

pub(crate) fn seat(
    db: &Connection,
    game: i64,
    players: &[Player],
    place: i64,
) -> Result<(), Error> {
    let mut meet = db.prepare_cached(
        "INSERT INTO people (key, name, place) VALUES (?, ?, ?)
         ON CONFLICT (key) DO UPDATE SET place = excluded.place
         RETURNING number",
    )?;
    let mut insert = db.prepare_cached(
        "INSERT INTO seats (game, seat, person, key, name, badge, assisted, earlier_wins, level)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for (seat, Player { name, badge, assisted, earlier_wins, level }) in Seat::all().zip(players) {
        let (seat, key, name) = (seat.number(), name.key(), name.as_str());
        // A computer's seat belongs to no person, unless it is marked as assisted: then a person
        // handed it over, and it still counts as theirs.
        let person: Option<i64> = match level {
            Some(_) if !assisted => None,
            _ => meet.query_one(params![key, name, place], |row| row.get(0))?,
        };
        let level = level.map(Level::key);
        insert.execute(params![
            game,
            seat,
            person,
            key,
            name,
            badge,
            assisted,
            earlier_wins,
            level
        ])?;
    }
    Ok(())
}

pub(crate) fn seated(db: &Connection, game: i64) -> rusqlite::Result<Vec<Player>> {
    db.prepare_cached(
        "SELECT name, badge, assisted, earlier_wins, level FROM seats WHERE game = ? ORDER BY seat",
    )?
    .query_map([game], |row| {
        let (name, badge, assisted, earlier_wins, level): (String, _, _, _, Option<String>) =
            row.try_into()?;
        let level = level.and_then(|level| level.parse().ok());
        Ok(Player { name: checked(name)?, badge, assisted, earlier_wins, level })
    })?
    .collect()
}

pub(crate) fn note_played(db: &Connection, game: i64, place: i64) -> Result<(), Error> {
    db.prepare_cached(
        "UPDATE people SET place = ? WHERE number IN (SELECT person FROM seats WHERE game = ?)",
    )?
    .execute([place, game])?;
    Ok(())
}

/// Deletes the people who have no seat in any stored game.
pub(crate) fn forget_the_unseated(db: &Connection) -> Result<(), Error> {
    let sql = "DELETE FROM people WHERE NOT EXISTS (SELECT 1 FROM seats WHERE person = number)";
    db.execute(sql, [])?;
    Ok(())
}
