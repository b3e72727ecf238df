//! How each person stands with the puzzles that they have tried.

use std::collections::HashMap;

use hotseat_engine::Name;
use rusqlite::{Connection, params};

use crate::error::readable;
use crate::{Error, Store};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// How many times in a row the puzzle has been solved at the first try.
    pub streak: u8,
    /// The day of the last try, counted from 1 January 1970.
    pub day: i32,
}

/// Of two rows for one person and puzzle, the later try is kept.
const MERGE: &str =
    "ON CONFLICT (key, puzzle) DO UPDATE SET streak = excluded.streak, day = excluded.day
    WHERE excluded.day > day";

impl Store {
    /// A person's progress, by puzzle.
    pub fn progress_of(&self, person: &Name) -> Result<HashMap<String, Progress>, Error> {
        self.read(|db| {
            db.prepare_cached("SELECT puzzle, streak, day FROM practice WHERE key = ?")?
                .query_map([person.key()], |row| {
                    Ok((row.get(0)?, Progress { streak: row.get(1)?, day: row.get(2)? }))
                })?
                .filter_map(|row| readable(row).transpose())
                .collect()
        })
    }

    pub fn set_progress(&self, person: &Name, puzzle: &str, now: Progress) -> Result<(), Error> {
        let row = params![person.key(), puzzle, now.streak, now.day];
        self.write(|db| {
            Ok(db.execute("REPLACE INTO practice VALUES (?, ?, ?, ?)", row).map(drop)?)
        })
    }

    /// Merges everyone's progress from a backup.
    pub(crate) fn add_progress_of(&self, other: &Self) -> Result<(), Error> {
        let rows: Vec<(String, String, u8, i32)> = other.read(|db| {
            db.prepare("SELECT key, puzzle, streak, day FROM practice")?
                .query_map([], |row| row.try_into())?
                .filter_map(|row| readable(row).transpose())
                .collect()
        })?;
        self.write(|db| {
            let mut merge =
                db.prepare(&format!("INSERT INTO practice VALUES (?, ?, ?, ?) {MERGE}"))?;
            rows.iter().try_for_each(|row| Ok(merge.execute(row.clone()).map(drop)?))
        })
    }
}

/// Gives one person's progress to another.
pub(crate) fn hand_on(db: &Connection, from: &Name, to: &Name) -> Result<(), Error> {
    if from.key() != to.key() {
        let rows = "SELECT ?2, puzzle, streak, day FROM practice WHERE key = ?1";
        db.execute(&format!("INSERT INTO practice {rows} {MERGE}"), [from.key(), to.key()])?;
        db.execute("DELETE FROM practice WHERE key = ?", [from.key()])?;
    }
    Ok(())
}
