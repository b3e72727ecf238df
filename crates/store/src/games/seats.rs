//! The seats of a game: who took each, and what help they had.

use std::collections::BTreeSet;

use hotseat_engine::{Level, Player, Seat};
use rusqlite::{Connection, params};

use crate::column::{Json, checked, json};
use crate::database::Store;
use crate::error::{Error, readable};
use crate::people;

impl Store {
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

/// Writes a game's seats, in place of any that it has. The people's ids must be known here.
pub(crate) fn write(db: &Connection, game: i64, players: &[Player]) -> Result<(), Error> {
    let mut replace = db.prepare_cached(
        "REPLACE INTO seats (game, seat, person, person_id, name, badge, assisted, earlier_wins,
                             earlier_draws, level, handicap, held_before, hinted)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    for ((seat, player), person) in Seat::all().zip(players).zip(people::counted(db, players)?) {
        replace.execute(params![
            game,
            seat.number(),
            person,
            player.person.as_ref().map(|id| id.as_str()),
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
    people::give_looks(db, &seated(db, game)?)
}

/// The players under the names that they have now.
pub(crate) fn seated(db: &Connection, game: i64) -> rusqlite::Result<Vec<Player>> {
    let (mut players, counted) = rows(db, game)?;
    people::update_names(db, &mut players, &counted)?;
    Ok(players)
}

/// The players under the names that they gave for this game.
pub(crate) fn as_typed(db: &Connection, game: i64) -> rusqlite::Result<Vec<Player>> {
    Ok(rows(db, game)?.0)
}

/// The players, and the number of the person for whom each seat counts.
fn rows(db: &Connection, game: i64) -> rusqlite::Result<(Vec<Player>, Vec<Option<i64>>)> {
    db.prepare_cached(
        "SELECT name, badge, assisted, earlier_wins, earlier_draws, level, handicap, held_before,
                hinted, person_id, person
         FROM seats WHERE game = ? ORDER BY seat",
    )?
    .query_map([game], |row| {
        let player = Player {
            name: checked::<String, _>(row.get(0)?)?,
            badge: row.get(1)?,
            assisted: row.get(2)?,
            earlier_wins: row.get(3)?,
            earlier_draws: row.get(4)?,
            level: row.get::<_, Option<String>>(5)?.and_then(|level| level.parse().ok()),
            handicap: row.get(6)?,
            held_before: json(row, 7)?,
            hinted: json(row, 8)?,
            person: row.get::<_, Option<String>>(9)?.map(checked).transpose()?,
        };
        Ok((player, row.get::<_, Option<i64>>(10)?))
    })?
    .collect()
}

/// Works out again for whom each seat counts, after a merge.
pub(crate) fn recount(db: &Connection, game: i64) -> Result<(), Error> {
    let players = readable(as_typed(db, game))?.unwrap_or_default();
    for (seat, person) in Seat::all().zip(people::counted(db, &players)?) {
        db.prepare_cached("UPDATE seats SET person = ? WHERE game = ? AND seat = ?")?
            .execute(params![person, game, seat.number()])?;
    }
    Ok(())
}

/// Stores the hints, the marks and the hand-overs of a game in play. Another process may have
/// added marks meanwhile, and those stay.
pub(crate) fn update(
    db: &Connection,
    game: i64,
    in_play: &[Player],
    now: i64,
) -> Result<(), Error> {
    let mut in_play = in_play.to_vec();
    let stored = as_typed(db, game)?;
    for (player, stored) in in_play.iter_mut().zip(&stored) {
        if stored.is_person() {
            (player.name, player.person) = (stored.name.clone(), stored.person.clone());
            add_marks(player, stored);
        } else {
            people::identify(db, std::slice::from_mut(player), now)?;
        }
        (player.earlier_wins, player.earlier_draws) = (stored.earlier_wins, stored.earlier_draws);
    }
    write(db, game, &in_play)
}

/// Adds the help that a person had in another copy of the game. Marks are never removed.
pub(crate) fn add_marks(player: &mut Player, other: &Player) {
    // A mark would turn one of the computer's seats into a person's, which only a hand-over may do.
    if player.is_person() && other.assisted {
        let only_hints = player.shows_skill() && other.shows_skill();
        player.hinted = if only_hints { &player.hinted | &other.hinted } else { BTreeSet::new() };
        player.assisted = true;
    }
}
