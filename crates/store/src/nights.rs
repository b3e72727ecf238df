//! Games nights. This crate stores a night's plan without interpreting it.

use hotseat_engine::Player;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde_json::Value;

use crate::column::{Json, json};
use crate::error::readable;
use crate::{Error, Store, looks};

#[derive(Debug, Clone, PartialEq)]
pub struct StoredNight {
    pub id: String,
    /// In Unix milliseconds.
    pub begun_at: i64,
    /// Of two copies of a night, the one with the higher revision is kept.
    pub revision: u32,
    pub plan: Value,
}

const SELECT: &str = "SELECT id, begun_at, revision, plan FROM nights";

impl Store {
    /// Stores a night with the ids of its games, and gives its `players` their looks. Returns false
    /// and writes nothing if the same or a later revision is stored already.
    pub fn keep_night(
        &self,
        night: &StoredNight,
        games: &[&str],
        players: &[Player],
    ) -> Result<bool, Error> {
        self.write(|db| {
            let changed = db.execute(
                "INSERT INTO nights (id, begun_at, revision, plan) VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (id) DO UPDATE SET revision = ?3, plan = ?4 WHERE revision < ?3",
                params![night.id, night.begun_at, night.revision, Json(&night.plan)],
            )?;
            if changed > 0 {
                for game in games {
                    db.execute("REPLACE INTO night_games VALUES (?, ?)", [game, &&*night.id])?;
                }
                looks::meet(db, players)?;
            }
            Ok(changed > 0)
        })
    }

    pub fn night(&self, id: &str) -> Result<Option<StoredNight>, Error> {
        self.read(|db| find(db, "?", id))
    }

    /// The night that a game was played in.
    pub fn night_of(&self, game: &str) -> Result<Option<StoredNight>, Error> {
        self.read(|db| find(db, "(SELECT night FROM night_games WHERE game = ?)", game))
    }

    /// The nights that were begun last, the latest first.
    pub fn nights(&self, limit: u32) -> Result<Vec<StoredNight>, Error> {
        self.read(|db| {
            db.prepare_cached(&format!("{SELECT} ORDER BY begun_at DESC, rowid DESC LIMIT ?"))?
                .query_map([limit], night)?
                .filter_map(|row| readable(row).transpose())
                .collect()
        })
    }

    /// Deletes a night. Its games stay, as ordinary ones.
    pub fn delete_night(&self, id: &str) -> Result<(), Error> {
        self.write(|db| Ok(db.execute("DELETE FROM nights WHERE id = ?", [id]).map(drop)?))
    }
}

/// `id` is an SQL expression with one parameter.
fn find(db: &Connection, id: &str, parameter: &str) -> Result<Option<StoredNight>, Error> {
    let mut select = db.prepare_cached(&format!("{SELECT} WHERE id = {id}"))?;
    Ok(readable(select.query_one([parameter], night).optional())?.flatten())
}

fn night(row: &Row) -> rusqlite::Result<StoredNight> {
    let (id, begun_at, revision) = (row.get(0)?, row.get(1)?, row.get(2)?);
    Ok(StoredNight { id, begun_at, revision, plan: json(row, 3)? })
}
