//! Whether a game has just set a best score, or earned a medal.

use hotseat_engine::{Measure, Seat};
use rusqlite::{OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::Medal;
use crate::column::{Json, checked};
use crate::database::Store;
use crate::error::Error;

/// A score that beat an earlier best. A first score beats nothing, and is not one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct NewBest {
    pub seat: Seat,
    /// Whether it beat everyone's best, and not only that person's.
    pub of_everyone: bool,
    pub score: u16,
    pub before: u16,
}

/// The seats of finished games whose scores may be bests.
const UNMARKED: &str = "FROM games JOIN seats ON seats.game = number
    WHERE winners IS NOT NULL AND NOT foreknown AND NOT set_position
      AND person IS NOT NULL AND NOT assisted AND handicap = 0";

impl Store {
    /// The medals that were first earned in this game.
    pub fn new_medals(&self, id: &str) -> Result<Vec<Medal>, Error> {
        let Some(game) = self.history_entry(id)? else { return Ok(Vec::new()) };
        let earned_since = |start: i64| {
            let (_, records) = self.statistics(&(start..game.played_at.saturating_add(1)))?;
            Ok::<_, Error>(Vec::from_iter(records.medals.into_iter().filter(|it| it.id == id)))
        };
        // Most games earn none even by themselves, and then the earlier ones need not be read.
        let has_computer = game.players.iter().any(|player| !player.is_person());
        match has_computer && !earned_since(game.played_at)?.is_empty() {
            true => earned_since(i64::MIN),
            false => Ok(Vec::new()),
        }
    }

    /// Compares a finished game that is played for points with those before it under the same rules.
    pub fn new_bests(&self, id: &str) -> Result<Vec<NewBest>, Error> {
        self.read(|db| {
            let sql = "SELECT game, variant, played_at, touched_at FROM games WHERE id = ? AND measure = ?";
            let game = db.query_one(sql, params![id, Json(Measure::Points)], |row| row.try_into());
            let Some((game, variant, played_at, touched_at)): Option<(String, Option<String>, i64, i64)> =
                game.optional()?
            else {
                return Ok(Vec::new());
            };
            let earlier: Vec<(i64, u16)> = db
                .prepare(&format!(
                    "SELECT person, max(scores ->> (seat - 1)) {UNMARKED}
                     AND games.game = ? AND variant IS ? AND (played_at, touched_at) < (?, ?)
                     GROUP BY person"
                ))?
                .query_map(params![game, variant, played_at, touched_at], |row| row.try_into())?
                .collect::<Result<_, _>>()?;
            let now: Vec<(Seat, i64, u16)> = db
                .prepare(&format!(
                    "SELECT seat, person, scores ->> (seat - 1) {UNMARKED} AND id = ?"
                ))?
                .query_map([id], |row| {
                    Ok((checked::<u8, _>(row.get(0)?)?, row.get(1)?, row.get(2)?))
                })?
                .collect::<Result<_, _>>()?;

            let (best_before, top) =
                (earlier.iter().map(|it| it.1).max(), now.iter().map(|it| it.2).max());
            let new_best = |&(seat, person, score): &(Seat, i64, u16)| {
                let everyone_s = best_before.filter(|&best| score > best && Some(score) == top);
                let own = earlier.iter().find(|it| it.0 == person).map(|it| it.1);
                let before = everyone_s.or(own.filter(|&best| score > best))?;
                Some(NewBest { seat, of_everyone: everyone_s.is_some(), score, before })
            };
            Ok(now.iter().filter_map(new_best).collect())
        })
    }
}
