//! The errors that people made in their finished games.

use std::collections::HashSet;

use hotseat_engine::{Measure, Mistake, Name};
use rusqlite::{Connection, params};

use crate::column::{Json, json_or_null};
use crate::database::Store;
use crate::error::{Error, readable};
use crate::games::{Bookmark, rows};

/// One of a person's games that has been searched for errors.
#[derive(Debug, Clone, PartialEq)]
pub struct SearchedGame {
    pub game: String,
    /// Without it, the measure is that of the game's default options.
    pub measure: Option<Measure>,
    pub mistakes: Vec<StoredMistake>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct StoredMistake {
    pub weak_spot: String,
    pub lost: f64,
    /// A [`Diagram`](hotseat_engine::Diagram) as JSON, which also names the puzzle.
    pub puzzle: Option<String>,
}

/// Joins a person's seats, by the key of their name, to their finished games.
const OF_PERSON: &str = "FROM people JOIN seats ON person = people.number
    JOIN games ON games.number = seats.game
    WHERE people.key = ?1 AND winners IS NOT NULL AND NOT set_position";

impl Store {
    /// The ids of a person's finished games that have not been searched for errors, newest first.
    pub fn unsearched(&self, person: &Name) -> Result<Vec<String>, Error> {
        let sql = format!("SELECT id {OF_PERSON} AND NOT searched ORDER BY played_at DESC");
        self.read(|db| {
            let mut select = db.prepare_cached(&sql)?;
            Ok(select.query_map([person.key()], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// Stores a game's errors. Writes nothing if the game has changed since `stored`.
    pub fn keep_mistakes(&self, stored: &Bookmark, mistakes: &[Mistake]) -> Result<(), Error> {
        self.write(|db| match rows::dates_at(db, stored)? {
            Some(_) => replace(db, stored.number, mistakes),
            None => Ok(()),
        })
    }

    /// Records a game that cannot be replayed as having no errors.
    pub fn leave_unsearched(&self, id: &str) -> Result<(), Error> {
        self.write(|db| rows::number_of(db, id)?.map_or(Ok(()), |game| replace(db, game, &[])))
    }

    /// Up to `most` different puzzles from a person's errors that are `wanted`. It stops once it has
    /// those, so it is quick however many games there are.
    pub fn some_puzzles_of(
        &self,
        person: &Name,
        most: usize,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<HashSet<String>, Error> {
        self.read(|db| {
            let mut select = db.prepare_cached(
                "SELECT puzzle FROM mistakes CROSS JOIN seats USING (game, seat)
                 CROSS JOIN games ON games.number = mistakes.game
                 WHERE puzzle IS NOT NULL AND +person = (SELECT number FROM people WHERE key = ?)
                   AND winners IS NOT NULL AND searched
                 ORDER BY mistakes.game DESC",
            )?;
            let (mut rows, mut found) = (select.query([person.key()])?, HashSet::new());
            while let Some(row) = rows.next()?.filter(|_| found.len() < most) {
                found.extend(readable(row.get::<_, String>(0))?.filter(|puzzle| wanted(puzzle)));
            }
            Ok(found)
        })
    }

    /// A person's searched games, the oldest first, each with that person's errors.
    pub fn mistakes_of(&self, person: &Name) -> Result<Vec<SearchedGame>, Error> {
        self.read(|db| {
            let mut of_seat = db.prepare_cached(
                "SELECT weak_spot, lost, puzzle FROM mistakes WHERE game = ? AND seat = ?
                 ORDER BY number",
            )?;
            let game = |row: &rusqlite::Row| {
                let mistakes = of_seat.query_map([row.get::<_, i64>(0)?, row.get(1)?], |row| {
                    Ok(StoredMistake {
                        weak_spot: row.get(0)?,
                        lost: row.get(1)?,
                        puzzle: row.get(2)?,
                    })
                })?;
                let mistakes = mistakes.collect::<Result<_, _>>()?;
                Ok(SearchedGame { game: row.get(2)?, measure: json_or_null(row, 3)?, mistakes })
            };
            db.prepare_cached(&format!(
                "SELECT games.number, seat, games.game, measure {OF_PERSON} AND searched
                 ORDER BY played_at, touched_at"
            ))?
            .query_map([person.key()], game)?
            .filter_map(|row| readable(row).transpose())
            .collect()
        })
    }
}

fn replace(db: &Connection, game: i64, mistakes: &[Mistake]) -> Result<(), Error> {
    db.execute("DELETE FROM mistakes WHERE game = ?", [game])?;
    let mut insert = db.prepare_cached("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?)")?;
    for Mistake { number, seat, weak_spot, lost, puzzle } in mistakes {
        let puzzle = puzzle.as_ref().map(Json);
        insert.execute(params![game, number, seat.number(), weak_spot, lost, puzzle])?;
    }
    db.execute("UPDATE games SET searched = TRUE WHERE number = ?", [game])?;
    Ok(())
}
