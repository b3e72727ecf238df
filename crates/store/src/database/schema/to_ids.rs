//! The part of migration 8 that SQL cannot do: it gives everyone an id.
//!
//! Two devices that are upgraded apart must give a person the same id, so it is made from what both
//! know. A person who has been renamed also gets the id of each earlier name, since the other
//! device may know them only by that.

use hotseat_engine::{Level, Name, PersonId};
use rusqlite::{Connection, OptionalExtension, Result, params};
use serde_json::Value;

use crate::column::Json;
use crate::person_id::id_for;

pub(crate) fn run(db: &Connection) -> Result<()> {
    let mut nights: Vec<(String, Json<Value>)> = rows(db, "SELECT id, plan FROM nights")?;
    add_people_without_games(db, &mut nights)?;
    give_ids(db)?;
    db.execute_batch(
        "UPDATE seats SET person_id = (SELECT id FROM person_ids WHERE person = seats.person)
         WHERE person IS NOT NULL;
         INSERT INTO looks SELECT looks_by_name.number, people.number, colour, portrait
         FROM looks_by_name JOIN people USING (key);
         INSERT INTO practice SELECT number, puzzle, streak, day
         FROM practice_by_name JOIN people USING (key);
         DROP TABLE looks_by_name;
         DROP TABLE practice_by_name",
    )?;
    for (night, Json(mut plan)) in nights {
        for (name, player) in people_of(&mut plan) {
            let sql = "SELECT id FROM people JOIN person_ids ON person = number WHERE key = ?";
            let id: Option<String> =
                db.query_one(sql, [name.key()], |row| row.get(0)).optional()?;
            player["person"] = id.into();
        }
        db.execute("UPDATE nights SET plan = ? WHERE id = ?", params![Json(plan), night])?;
    }
    add_ids_of_earlier_names(db)
}

/// Nights, looks and practice could be kept under a name that had played no game.
fn add_people_without_games(db: &Connection, nights: &mut [(String, Json<Value>)]) -> Result<()> {
    let in_nights = nights.iter_mut().flat_map(|(_, Json(plan))| people_of(plan).map(|it| it.0));
    let keys: Vec<(String,)> =
        rows(db, "SELECT key FROM looks_by_name UNION SELECT key FROM practice_by_name")?;
    let by_key = keys.into_iter().flat_map(|(key,)| key.replace("player ", "Player ").try_into());
    for name in in_nights.chain(by_key) {
        let sql = "INSERT OR IGNORE INTO people (key, name, seen_at) VALUES (?, ?, 0)";
        db.execute(sql, [&name.key(), name.as_str()])?;
    }
    Ok(())
}

fn give_ids(db: &Connection) -> Result<()> {
    let people: Vec<(i64, String, String)> = rows(
        db,
        "SELECT number, name, coalesce(
             (SELECT id FROM seats JOIN games ON games.number = seats.game
              WHERE person = people.number ORDER BY played_at LIMIT 1),
             (SELECT min(puzzle) FROM practice_by_name WHERE key = people.key), '')
         FROM people",
    )?;
    for (person, name, first_played) in people {
        let Ok(name) = Name::try_from(name) else { continue };
        let occasion = if name.seat_number().is_some() { &first_played } else { "" };
        add_id(db, &id_for(&name, occasion), person, None)?;
    }
    Ok(())
}

fn add_ids_of_earlier_names(db: &Connection) -> Result<()> {
    let seats: Vec<(i64, String, String)> = rows(
        db,
        "SELECT DISTINCT person, people.key, first_names ->> (seat - 1)
         FROM seats JOIN setups USING (game) JOIN people ON number = person
         WHERE json_valid(first_names)",
    )?;
    for (person, key, first) in seats {
        let Ok(first) = Name::try_from(first) else { continue };
        let was_the_computer =
            first.as_str().split(' ').next().is_some_and(|word| word.parse::<Level>().is_ok());
        if first.key() != key && !was_the_computer {
            db.execute("UPDATE people SET renamed_at = 0 WHERE number = ?", [person])?;
            if first.seat_number().is_none() {
                add_id(db, &id_for(&first, ""), person, Some(0))?;
            }
        }
    }
    Ok(())
}

fn add_id(db: &Connection, id: &PersonId, person: i64, merged_at: Option<i64>) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO person_ids VALUES (?, ?, ?)";
    db.execute(sql, params![id.as_str(), person, merged_at]).map(drop)
}

/// The players of a night who are not the computer, each with their name.
fn people_of(plan: &mut Value) -> impl Iterator<Item = (Name, &mut Value)> {
    let players = plan.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
    players.filter(|player| player.get("level").is_none()).filter_map(|player| {
        Some((player.get("name")?.as_str()?.to_owned().try_into().ok()?, player))
    })
}

/// Leaves out the rows that cannot be read.
fn rows<T>(db: &Connection, sql: &str) -> Result<Vec<T>>
where
    T: for<'row> TryFrom<&'row rusqlite::Row<'row>, Error = rusqlite::Error>,
{
    let mut select = db.prepare(sql)?;
    select.query_map([], |row| Ok(T::try_from(row).ok()))?.filter_map(Result::transpose).collect()
}
