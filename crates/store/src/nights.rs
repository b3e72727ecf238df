//! Games nights. This crate stores a night's plan as JSON, and knows one thing about it: each game
//! is named there by a key `id`.

use hotseat_engine::Player;
use rusqlite::{Connection, Row, params};
use serde_json::Value;

use crate::column::{Json, json};
use crate::database::Store;
use crate::error::{Error, readable};
use crate::people;

#[derive(Debug, Clone, PartialEq)]
pub struct StoredNight {
    pub id: String,
    /// The id that the night began with. Copies that have gone different ways share it.
    pub origin: String,
    /// In Unix milliseconds.
    pub begun_at: i64,
    pub plan: Value,
}

impl Store {
    /// Stores a night with the ids of its games, and gives its `players` their looks. The nights
    /// that it `replaces` are deleted in the same transaction.
    pub fn keep_night(
        &self,
        night: &StoredNight,
        games: &[&str],
        players: &[Player],
        replaces: &[&str],
    ) -> Result<(), Error> {
        self.write(|db| {
            for id in replaces {
                db.execute("DELETE FROM nights WHERE id = ?", [id])?;
            }
            db.execute(
                "INSERT INTO nights (id, origin, begun_at, plan) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (id) DO UPDATE SET plan = ?4",
                params![night.id, night.origin, night.begun_at, Json(&night.plan)],
            )?;
            db.execute("DELETE FROM night_games WHERE night = ?", [&night.id])?;
            for game in games {
                db.execute("REPLACE INTO night_games VALUES (?, ?)", [game, &&*night.id])?;
            }
            people::give_looks(db, players)
        })
    }

    pub fn night(&self, id: &str) -> Result<Option<StoredNight>, Error> {
        Ok(self.read(|db| find(db, "WHERE id = ?", id))?.pop())
    }

    /// The nights that began as one.
    pub fn copies_of_night(&self, origin: &str) -> Result<Vec<StoredNight>, Error> {
        self.read(|db| find(db, "WHERE origin = ? ORDER BY rowid", origin))
    }

    /// The nights that a game was played in. There are several if copies of one have diverged.
    pub fn nights_of(&self, game: &str) -> Result<Vec<StoredNight>, Error> {
        let condition = "WHERE id IN (SELECT night FROM night_games WHERE game = ?) ORDER BY rowid";
        self.read(|db| find(db, condition, game))
    }

    /// The nights that were begun last, the latest first.
    pub fn nights(&self, limit: u32) -> Result<Vec<StoredNight>, Error> {
        self.read(|db| find(db, "ORDER BY begun_at DESC, rowid DESC LIMIT ?", limit))
    }

    /// Deletes a night. Its games stay, as ordinary ones.
    pub fn delete_night(&self, id: &str) -> Result<(), Error> {
        self.write(|db| Ok(db.execute("DELETE FROM nights WHERE id = ?", [id]).map(drop)?))
    }
}

/// Puts one game in another's place in every night.
pub(crate) fn replace_game(db: &Connection, old: &str, new: &str) -> Result<(), Error> {
    for sql in [
        r#"UPDATE nights SET plan = replace(plan, '"id":' || json_quote(?1), '"id":' || json_quote(?2))
           WHERE id IN (SELECT night FROM night_games WHERE game = ?1)"#,
        "UPDATE OR REPLACE night_games SET game = ?2 WHERE game = ?1",
    ] {
        db.execute(sql, [old, new])?;
    }
    Ok(())
}

/// `clauses` is SQL with one parameter.
fn find(
    db: &Connection,
    clauses: &str,
    parameter: impl rusqlite::ToSql,
) -> Result<Vec<StoredNight>, Error> {
    db.prepare_cached(&format!("SELECT id, origin, begun_at, plan FROM nights {clauses}"))?
        .query_map([parameter], night)?
        .filter_map(|row| readable(row).transpose())
        .collect()
}

fn night(row: &Row) -> rusqlite::Result<StoredNight> {
    let (id, origin, begun_at) = (row.get(0)?, row.get(1)?, row.get(2)?);
    Ok(StoredNight { id, origin, begun_at, plan: json(row, 3)? })
}
