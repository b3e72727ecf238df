//! Tells who a player is: by their id if it is known here, and otherwise by their name.

use hotseat_engine::{Name, PersonId, Player, Seat};
use rusqlite::{Connection, OptionalExtension, Result, params};

use super::list::{IS_LISTED, find, numbered};
use crate::column::checked;
use crate::database::Store;
use crate::error::Error;
use crate::person_id::id_for;

impl Store {
    /// Gives each person among the players their id. Returns whether anyone lacked it.
    pub fn identify(&self, players: &mut [Player], now: i64) -> Result<bool, Error> {
        let lacks_id = players.iter().any(|player| player.is_person() && player.person.is_none());
        if lacks_id {
            self.write(|db| Ok(identify(db, players, now)?))?;
        }
        Ok(lacks_id)
    }

    /// Gives the players of one table the names that their people have now. Returns the seats that
    /// count for nobody, because their person has been merged with another at this table.
    pub fn update_names(&self, players: &mut [Player]) -> Result<Vec<Seat>, Error> {
        self.read(|db| {
            let counted = counted(db, players)?;
            update_names(db, players, &counted)?;
            let seats = Seat::all().zip(&*players).zip(&counted);
            let merged =
                seats.filter(|((_, it), counted)| it.person.is_some() && counted.is_none());
            Ok(merged.map(|((seat, _), _)| seat).collect())
        })
    }
}

/// The number of the person who has this id, and when it was merged into them, if it was.
pub(crate) fn owner(db: &Connection, id: &PersonId) -> Result<Option<(i64, Option<i64>)>> {
    db.prepare_cached("SELECT person, merged_at FROM person_ids WHERE id = ?")?
        .query_one([id.as_str()], |row| row.try_into())
        .optional()
}

/// Gives each person among the players an id that is known here, and adds those who are new.
pub(crate) fn identify(db: &Connection, players: &mut [Player], now: i64) -> Result<()> {
    let seated: Vec<_> =
        counted(db, players)?.into_iter().zip(players.iter().map(|it| it.name.key())).collect();
    for player in players {
        let given = player.person.take();
        player.person = match given {
            _ if !player.is_person() => None,
            Some(id) if owner(db, &id)?.is_some() => Some(id),
            unknown => {
                // If whoever has this name here sits at the table under another, this is not them.
                let namesake = find(db, &player.name)?.map(|it| it.number);
                let is_seated = seated.iter().any(|(person, key)| {
                    person.is_some() && *person == namesake && *key != player.name.key()
                });
                let name = if is_seated { &numbered(db, &player.name)? } else { &player.name };
                Some(own_id(db, meet(db, name, unknown, now)?)?)
            }
        };
    }
    Ok(())
}

/// Returns the number of the person of this name. A new one is added, under `id` if that is given.
pub(crate) fn meet(db: &Connection, name: &Name, id: Option<PersonId>, now: i64) -> Result<i64> {
    if let Some(known) = find(db, name)? {
        if known.name != name.as_str() {
            // Nothing is kept under the earlier spelling, so nobody would expect it.
            let sql = format!("UPDATE people SET name = ? WHERE number = ? AND NOT {IS_LISTED}");
            db.prepare_cached(&sql)?.execute(params![name.as_str(), known.number])?;
        }
        return Ok(known.number);
    }
    let by_name = name.seat_number().is_none().then(|| id_for(name, ""));
    let mut id = id.or(by_name).unwrap_or_else(|| id_for(name, &now.to_string()));
    while owner(db, &id)?.is_some() {
        id = id_for(name, &format!("{now} {}", id.as_str()));
    }
    let sql = "INSERT INTO people (key, name, seen_at) VALUES (?, ?, 0) RETURNING number";
    let person = db.query_one(sql, [&name.key(), name.as_str()], |row| row.get(0))?;
    db.execute("INSERT INTO person_ids VALUES (?, ?, NULL)", params![id.as_str(), person])?;
    Ok(person)
}

/// The one of a person's ids that their new seats get.
fn own_id(db: &Connection, person: i64) -> Result<PersonId> {
    db.prepare_cached(
        "SELECT id FROM person_ids WHERE person = ?
         ORDER BY merged_at IS NOT NULL, merged_at DESC, id LIMIT 1",
    )?
    .query_one([person], |row| checked::<String, _>(row.get(0)?))
}

/// The number of the person for whom each seat of one table counts.
///
/// If two people at the table have since been merged, only one seat counts: that of the person who
/// was not merged into another, or was so later.
pub(crate) fn counted(db: &Connection, players: &[Player]) -> Result<Vec<Option<i64>>> {
    let owner = |player: &Player| player.person.as_ref().map_or(Ok(None), |id| owner(db, id));
    let owners: Vec<_> = players.iter().map(owner).collect::<Result<_>>()?;
    let counts = |(seat, owner): (usize, &Option<(i64, Option<i64>)>)| {
        let (person, _) = (*owner)?;
        let claims = owners.iter().enumerate().filter_map(|(seat, other)| {
            other.filter(|it| it.0 == person).map(|(_, at)| (seat, at.unwrap_or(i64::MAX)))
        });
        let (strongest, _) = claims.rev().max_by_key(|&(_, at)| at)?;
        (strongest == seat).then_some(person)
    };
    Ok(owners.iter().enumerate().map(counts).collect())
}

/// Gives the players the names that their people have now. Until a person is renamed, each table
/// keeps the spelling that was typed for it.
pub(crate) fn update_names(
    db: &Connection,
    players: &mut [Player],
    counted: &[Option<i64>],
) -> Result<()> {
    let mut select = db.prepare_cached("SELECT name, renamed_at FROM people WHERE number = ?")?;
    let mut wanted = Vec::new();
    for (player, person) in players.iter().zip(counted) {
        let current = |row: &rusqlite::Row| {
            let (name, renamed_at): (Name, Option<i64>) =
                (checked::<String, _>(row.get(0)?)?, row.get(1)?);
            let is_typed = renamed_at.unwrap_or(0) == 0
                && (name == player.name || name.key() == player.name.key());
            Ok(if is_typed { player.name.clone() } else { name })
        };
        wanted.push(person.map(|person| select.query_one([person], current)).transpose()?);
    }
    Player::rename_all(players, wanted);
    Ok(())
}
