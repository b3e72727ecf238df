//! The skill statistics: how much value each person's decisions lost against best play. The losses
//! are stored for each game, and summed over stretches of games to show a trend.
//!
//! A decision that was hinted is left out, and so is the whole seat after any other help.

use hotseat_engine::{Losses, Measure, Seat};
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use super::finished::Order;
use crate::column::Json;
use crate::database::Store;
use crate::error::Error;
use crate::games::{Bookmark, rows};

/// A person's games are cut into at most this many stretches.
const STRETCHES: usize = 12;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct SkillResults {
    pub name: String,
    #[ts(type = "GameId")]
    pub game: String,
    pub variant: Option<String>,
    /// What the losses are in. Without it, that is the measure of the game's default options.
    pub measure: Option<Measure>,
    #[serde(flatten)]
    pub overall: Stretch,
    /// Oldest first, with about equally many games in each.
    pub stretches: Vec<Stretch>,
}

/// Games that followed one another.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Stretch {
    /// When the last was played, in Unix milliseconds.
    pub until: i64,
    pub games: usize,
    pub decisions: u64,
    /// The mean value lost by one decision, in the units of the game's values.
    pub mean_loss: f64,
}

/// One seat of one game, with at least one decision.
pub(crate) struct Graded {
    pub order: Order,
    pub played_at: i64,
    pub measure: Option<Measure>,
    pub losses: Losses,
}

impl Stretch {
    fn of(games: &[Graded]) -> Self {
        let decisions = games.iter().map(|game| u64::from(game.losses.decisions)).sum();
        let lost: f64 = games.iter().map(|game| game.losses.lost).sum();
        let until = games.last().map_or(0, |game| game.played_at);
        Self { until, games: games.len(), decisions, mean_loss: lost / decisions as f64 }
    }
}

impl SkillResults {
    pub(crate) fn of(
        name: &str,
        game: &str,
        variant: Option<String>,
        mut games: Vec<Graded>,
    ) -> Self {
        games.sort_by_key(|game| game.order);
        let count = games.len().min(STRETCHES);
        let edge = |stretch: usize| stretch * games.len() / count;
        Self {
            name: name.into(),
            game: game.into(),
            variant,
            measure: games.iter().find_map(|game| game.measure),
            overall: Stretch::of(&games),
            stretches: (0..count).map(|n| Stretch::of(&games[edge(n)..edge(n + 1)])).collect(),
        }
    }
}

impl Store {
    /// The ids of the newest finished games in which a person's skill is not yet graded.
    pub fn ungraded(&self, limit: usize) -> Result<Vec<String>, Error> {
        self.read(|db| {
            let mut select = db.prepare_cached(
                "SELECT id FROM seats INDEXED BY seats_ungraded JOIN games ON number = seats.game
                 WHERE par IS NULL AND person IS NOT NULL AND (NOT assisted OR hinted <> '[]')
                   AND winners IS NOT NULL AND NOT set_position
                 GROUP BY seats.game ORDER BY seats.game DESC LIMIT ?",
            )?;
            Ok(select.query_map([limit], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })
    }

    /// Stores each seat's losses. Writes nothing if the game has changed since `stored`.
    pub fn grade(&self, stored: &Bookmark, losses: &[Losses]) -> Result<(), Error> {
        self.write(|db| {
            if rows::dates_at(db, stored)?.is_none() {
                return Ok(());
            }
            // Mark every seat as graded first. Otherwise a seat that is missing from `losses` would
            // make `ungraded` return this game for ever.
            rows::reset_grades(db, stored.number, Some(0))?;
            let mut update = db.prepare_cached(
                "UPDATE seats SET decisions = ?, lost = ?, par = ? WHERE game = ? AND seat = ?",
            )?;
            for (seat, Losses { decisions, lost, par }) in Seat::all().zip(losses) {
                update.execute(params![
                    decisions,
                    lost,
                    Json(par),
                    stored.number,
                    seat.number()
                ])?;
            }
            Ok(())
        })
    }

    /// Records a game that cannot be replayed as having no decisions, so that
    /// [`Store::ungraded`] stops returning it.
    pub fn leave_ungraded(&self, id: &str) -> Result<(), Error> {
        self.write(|db| {
            rows::number_of(db, id)?.map_or(Ok(()), |game| rows::reset_grades(db, game, Some(0)))
        })
    }
}
