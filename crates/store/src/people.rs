//! The people who have played, and the seats they took. One person has one [`Name::key`].

use hotseat_engine::{Level, Name, Player, Seat};
use rusqlite::{Connection, OptionalExtension, params};

use crate::column::{Json, checked, json};
use crate::error::readable;
use crate::merge::absorb;
use crate::{Error, Store, looks, practice};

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
            practice::hand_on(db, from, to)?;
            if let Some((other, _)) = other {
                absorb(db, person, other)?;
                forget_the_unseated(db)?;
            }
            db.execute("UPDATE OR REPLACE looks SET key = ? WHERE key = ?", [&key, &from.key()])?;
            let sql = "UPDATE people SET key = ?1, name = ?2 WHERE number = ?3 OR key = ?1";
            db.execute(sql, params![key, name, person])?;
            Ok(None)
        })
    }

    /// The name of the person who has played as `name`, however it was spelt.
    pub fn spelling_of(&self, name: &Name) -> Result<Option<Name>, Error> {
        Ok(self.read(|db| find(db, name))?.and_then(|(_, name)| name.try_into().ok()))
    }

    /// How many games have a seat of each of two people.
    pub fn games_together(&self, one: &Name, other: &Name) -> Result<u32, Error> {
        const SEATS_OF: &str =
            "SELECT game FROM seats JOIN people ON number = person WHERE people.key = ?";
        let sql = format!("SELECT count(*) FROM ({SEATS_OF} INTERSECT {SEATS_OF})");
        self.read(|db| Ok(db.query_one(&sql, [one.key(), other.key()], |row| row.get(0))?))
    }

    /// The seats of a game that were a person's, and count for nobody since a merge.
    pub fn merged_seats(&self, id: &str) -> Result<Vec<Seat>, Error> {
        self.read(|db| {
            db.prepare_cached(
                "SELECT seat FROM seats WHERE game = (SELECT number FROM games WHERE id = ?)
                 AND person IS NULL AND (level IS NULL OR assisted)",
            )?
            .query_map([id], |row| checked::<u8, _>(row.get(0)?))?
            .filter_map(|row| readable(row).transpose())
            .collect()
        })
    }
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
    let mut insert = db.prepare_cached(
        "INSERT INTO seats (game, seat, person, key, name, badge, assisted, earlier_wins,
                            earlier_draws, level, handicap, held_before, hinted)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let mut seated = Vec::new();
    for (seat, player) in Seat::all().zip(players) {
        // A game from an earlier version may have two spellings of one person. The first counts.
        let person = person_in(db, player, place)?.filter(|person| !seated.contains(person));
        seated.extend(person);
        insert.execute(params![
            game,
            seat.number(),
            person,
            player.name.key(),
            player.name.as_str(),
            player.badge,
            player.assisted,
            player.earlier_wins,
            player.earlier_draws,
            player.level.map(Level::key),
            player.handicap,
            Json(&player.held_before),
            Json(&player.hinted),
        ])?;
    }
    looks::meet(db, players)
}

/// Returns the number of the person whose seat it is, and adds them if they are new.
fn person_in(db: &Connection, player: &Player, place: i64) -> Result<Option<i64>, Error> {
    let mut meet = db.prepare_cached(
        "INSERT INTO people (key, name, place) VALUES (?, ?, ?)
         ON CONFLICT (key) DO UPDATE SET place = excluded.place
         RETURNING number",
    )?;
    let row = params![player.name.key(), player.name.as_str(), place];
    Ok(player.is_person().then(|| meet.query_one(row, |row| row.get(0))).transpose()?)
}

/// Stores the seats that have changed hands since the game, now the last played, had `before`.
pub(crate) fn note_hand_overs(
    db: &Connection,
    game: i64,
    before: &[Player],
    now: &[Player],
) -> Result<(), Error> {
    for ((seat, before), player) in Seat::all().map(Seat::number).zip(before).zip(now) {
        if (before.level, &before.held_before) != (player.level, &player.held_before) {
            db.prepare_cached(
                "UPDATE seats SET level = ?, held_before = ? WHERE game = ? AND seat = ?",
            )?
            .execute(params![
                player.level.map(Level::key),
                Json(&player.held_before),
                game,
                seat
            ])?;
        }
        // Only the computer's seats change their names, to that of another level or of a newcomer.
        if !before.is_person() && before != player {
            let place =
                db.query_one("SELECT place FROM games WHERE number = ?", [game], |row| row.get(0))?;
            let (person, name) = (person_in(db, player, place)?, &player.name);
            db.execute(
                "UPDATE seats SET person = ?, key = ?, name = ?, assisted = ? WHERE game = ? AND seat = ?",
                params![person, name.key(), name.as_str(), player.assisted, game, seat],
            )?;
            looks::meet(db, now)?;
        }
    }
    Ok(())
}

pub(crate) fn seated(db: &Connection, game: i64) -> rusqlite::Result<Vec<Player>> {
    db.prepare_cached(
        "SELECT name, badge, assisted, earlier_wins, earlier_draws, level, handicap, held_before,
                hinted
         FROM seats WHERE game = ? ORDER BY seat",
    )?
    .query_map([game], |row| {
        Ok(Player {
            name: checked::<String, _>(row.get(0)?)?,
            badge: row.get(1)?,
            assisted: row.get(2)?,
            earlier_wins: row.get(3)?,
            earlier_draws: row.get(4)?,
            level: row.get::<_, Option<String>>(5)?.and_then(|level| level.parse().ok()),
            handicap: row.get(6)?,
            held_before: json(row, 7)?,
            hinted: json(row, 8)?,
        })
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

/// Deletes the people who have no seat in any stored game, with their looks and practice.
pub(crate) fn forget_the_unseated(db: &Connection) -> Result<(), Error> {
    const UNSEATED: &str =
        "FROM people WHERE NOT EXISTS (SELECT 1 FROM seats WHERE person = people.number)";
    for table in ["looks", "practice"] {
        db.execute(&format!("DELETE FROM {table} WHERE key IN (SELECT key {UNSEATED})"), [])?;
    }
    db.execute(&format!("DELETE {UNSEATED}"), [])?;
    Ok(())
}
