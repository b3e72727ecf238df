//! How each person stands with the puzzles that they have tried.

use std::collections::HashMap;

use hotseat_engine::Name;
use rusqlite::{Connection, Row, params};

use crate::database::Store;
use crate::error::{Error, readable};
use crate::people;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    /// How many times in a row the puzzle has been solved at the first try.
    pub streak: u8,
    /// The day of the last try, counted from 1 January 1970.
    pub day: i32,
}

impl Store {
    /// A person's progress, by puzzle.
    pub fn progress_of(&self, person: &Name) -> Result<HashMap<String, Progress>, Error> {
        self.read(|db| {
            db.prepare_cached(
                "SELECT puzzle, streak, day FROM practice JOIN people ON number = person
                 WHERE key = ?",
            )?
            .query_map([person.key()], progress)?
            .filter_map(|row| readable(row).transpose())
            .collect()
        })
    }

    /// Moves a person's tries at the puzzles whose names begin with `prefix` to another person.
    pub fn give_progress(
        &self,
        from: &Name,
        to: &Name,
        prefix: &str,
        now: i64,
    ) -> Result<(), Error> {
        self.write(|db| {
            let (from, to) = (people::meet(db, from, None, now)?, people::meet(db, to, None, now)?);
            // Of two tries at one puzzle, the better stands.
            db.execute(
                "UPDATE OR REPLACE practice AS given SET person = ?2
                 WHERE person = ?1 AND instr(puzzle, ?3) = 1 AND streak > coalesce(
                     (SELECT streak FROM practice WHERE person = ?2 AND puzzle = given.puzzle), -1)",
                params![from, to, prefix],
            )?;
            let sql = "DELETE FROM practice WHERE person = ?1 AND ?1 != ?2 AND instr(puzzle, ?3) = 1";
            Ok(db.execute(sql, params![from, to, prefix]).map(drop)?)
        })
    }

    pub fn set_progress(
        &self,
        person: &Name,
        puzzle: &str,
        Progress { streak, day }: Progress,
        now: i64,
    ) -> Result<(), Error> {
        self.write(|db| {
            let row = params![people::meet(db, person, None, now)?, puzzle, streak, day];
            Ok(db.execute("REPLACE INTO practice VALUES (?, ?, ?, ?)", row).map(drop)?)
        })
    }
}

/// Merges a person's progress in `source` into another's in `db`. Of two tries at one puzzle the
/// later stands, and on one day the better.
pub(crate) fn copy(source: &Connection, from: i64, db: &Connection, to: i64) -> Result<(), Error> {
    let rows: Vec<_> = source
        .prepare_cached("SELECT puzzle, streak, day FROM practice WHERE person = ?")?
        .query_map([from], progress)?
        .filter_map(|row| readable(row).transpose())
        .collect::<Result<_, _>>()?;
    let mut merge = db.prepare_cached(
        "INSERT INTO practice VALUES (?1, ?2, ?3, ?4) ON CONFLICT (person, puzzle)
         DO UPDATE SET streak = ?3, day = ?4 WHERE (day, streak) < (?4, ?3)",
    )?;
    for (puzzle, Progress { streak, day }) in rows {
        merge.execute(params![to, puzzle, streak, day])?;
    }
    Ok(())
}

fn progress(row: &Row) -> rusqlite::Result<(String, Progress)> {
    Ok((row.get(0)?, Progress { streak: row.get(1)?, day: row.get(2)? }))
}
