//! Each person's rating in each game. It follows from the grades of their latest games.

use hotseat_engine::{Measure, Par, Rating, Seat};
use rusqlite::{Connection, params};
use serde::Serialize;
use ts_rs::TS;

use super::skill::Graded;
use crate::column::{Json, checked, json_or_null};
use crate::database::Store;
use crate::error::{Error, readable};

/// A rating's history has at most this many points.
const POINTS: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct RatingResults {
    pub name: String,
    #[ts(type = "GameId")]
    pub game: String,
    #[serde(flatten)]
    pub rating: Rating,
    /// How many games it goes by.
    pub games: usize,
    /// The oldest first. The last is the present rating.
    pub history: Vec<RatingThen>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct RatingThen {
    /// In Unix milliseconds.
    pub played_at: i64,
    pub rating: u16,
}

/// What one game did to the rating of a seat's person.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct RatingChange {
    pub seat: Seat,
    pub before: Option<Rating>,
    pub after: Rating,
}

impl RatingResults {
    pub(crate) fn of(name: &str, game: &str, mut games: Vec<&Graded>) -> Option<Self> {
        games.sort_by_key(|game| game.order);
        let rated = games.iter().filter_map(|game| Some((game.played_at, game.losses.par?)));
        let (dates, pars): (Vec<_>, Vec<_>) = rated.unzip();
        let (rating, points) = (Rating::of(&pars)?, pars.len().min(POINTS));
        let then = |point: usize| {
            let games = point * pars.len() / points;
            Some(RatingThen {
                played_at: dates[games - 1],
                rating: Rating::of(&pars[..games])?.rating,
            })
        };
        Some(Self {
            name: name.into(),
            game: game.into(),
            rating,
            games: pars.len().min(Rating::GAMES),
            history: (1..=points).filter_map(then).collect(),
        })
    }
}

/// A game that counts for a person's rating, or may once it is graded.
struct Counted {
    id: String,
    par: Option<Par>,
}

impl Store {
    /// The ids of the games that must be graded before [`Store::rating_changes`] can answer.
    pub fn ungraded_up_to(&self, id: &str) -> Result<Vec<String>, Error> {
        let games = self.read(|db| up_to(db, id))?.into_iter().flat_map(|(_, games)| games);
        let mut ids: Vec<_> = games.filter(|it| it.par.is_none()).map(|it| it.id).collect();
        ids.sort();
        ids.dedup();
        Ok(ids)
    }

    pub fn rating_changes(&self, id: &str) -> Result<Vec<RatingChange>, Error> {
        let change = |(seat, games): (Seat, Vec<Counted>)| {
            games.first().filter(|latest| latest.id == id)?;
            let pars: Vec<_> = games.iter().rev().map(|it| it.par).collect::<Option<_>>()?;
            let before = Rating::of(&pars[..pars.len() - 1]);
            Some(RatingChange { seat, before, after: Rating::of(&pars)? })
        };
        Ok(self.read(|db| up_to(db, id))?.into_iter().filter_map(change).collect())
    }
}

/// For each person in a game, the games behind their ratings before and after it, the latest first.
fn up_to(db: &Connection, id: &str) -> Result<Vec<(Seat, Vec<Counted>)>, Error> {
    let mut people = db.prepare_cached(
        "SELECT seat, person, games.game, played_at, touched_at
         FROM games JOIN seats ON seats.game = number WHERE id = ? AND person IS NOT NULL",
    )?;
    // The cross join makes SQLite go back through the dates, so that it can stop early.
    let mut games = db.prepare_cached(
        "SELECT id, par FROM games CROSS JOIN seats ON seats.game = number
         WHERE games.game = ? AND (played_at, touched_at) <= (?, ?) AND +person = ?
           AND winners IS NOT NULL AND NOT set_position AND measure IS NOT ?
           AND (NOT assisted OR hinted <> '[]') AND par IS NOT 'null'
         ORDER BY played_at DESC, touched_at DESC LIMIT ?",
    )?;
    let mut seats = Vec::new();
    for row in people.query_map([id], |row| row.try_into())? {
        let (seat, person, game, played_at, touched_at): (u8, i64, String, i64, i64) = row?;
        let values =
            params![game, played_at, touched_at, person, Json(Measure::Outcome), Rating::GAMES + 1];
        let counted = games
            .query_map(values, |row| Ok(Counted { id: row.get(0)?, par: json_or_null(row, 1)? }))?;
        seats.push((
            checked(seat)?,
            counted.filter_map(|row| readable(row).transpose()).collect::<Result<_, _>>()?,
        ));
    }
    Ok(seats)
}
