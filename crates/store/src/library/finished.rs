//! Reads the finished games for the statistics.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;

use hotseat_engine::{Level, Losses, Measure, Par, Seat};
use rusqlite::{Connection, Row};

use crate::column::{json, json_or_null};
use crate::error::{Error, readable};
use crate::games::seats;

/// A person's place in alphabetical order.
pub(crate) type Person = usize;

/// Sorts games as History does, from the oldest up.
pub(crate) type Order = (i64, i64);

pub(crate) struct Finished {
    pub id: String,
    pub game: String,
    pub variant: Option<String>,
    pub measure: Option<Measure>,
    pub foreknown: bool,
    pub played_at: i64,
    pub touched_at: i64,
    pub seats: usize,
    pub is_drawn: bool,
    /// The seats that count for a person, in the order of the people.
    pub outcomes: Vec<Outcome>,
    /// The computer's own seats.
    pub computers: Vec<(Level, Finish)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Finish {
    pub won: bool,
    pub score: u16,
}

pub(crate) struct Outcome {
    pub person: Person,
    pub finish: Finish,
    pub handicap: u16,
    pub assisted: bool,
    /// See [`Player::shows_skill`](hotseat_engine::Player::shows_skill).
    pub shows_skill: bool,
    /// `None` until the game is graded.
    pub losses: Option<Losses>,
    /// Whether the game has still to be graded, or has only the grades of an earlier version.
    pub awaits_grading: bool,
}

impl Finished {
    pub fn order(&self) -> Order {
        (self.played_at, self.touched_at)
    }

    /// Whether one seat finished ahead of another.
    pub fn compare(&self, one: Finish, other: Finish) -> Ordering {
        if self.seats == 2 { one.won.cmp(&other.won) } else { one.score.cmp(&other.score) }
    }

    /// The rule set, if it is played for points. Old rows have no measure, and among those only
    /// Yahtzee's have a variant.
    pub fn scored_variant(&self) -> Option<&String> {
        self.variant.as_ref().filter(|_| !self.measure.is_some_and(Measure::is_contested))
    }

    /// Whether a seat had help, so that its score sets no best.
    pub fn is_marked(&self, outcome: &Outcome) -> bool {
        self.foreknown || outcome.assisted || outcome.handicap > 0
    }
}

/// Calls `visit` with each finished game of the period, unless it began at a set position. `people`
/// has each person by their number in the database. Returns how many games could not be read.
pub(crate) fn for_each(
    db: &Connection,
    people: &HashMap<i64, Person>,
    period: &Range<i64>,
    mut visit: impl FnMut(&Finished),
) -> Result<u32, Error> {
    // The `+` keeps SQLite from the index of dates, which is slower for a long period.
    let mut games = db.prepare(&format!(
        "SELECT number, game, {}, foreknown, scores, winners, played_at, touched_at, measure, id
         FROM games
         WHERE winners IS NOT NULL AND NOT set_position AND +played_at >= ? AND +played_at < ?",
        crate::games::variants::SHOWN
    ))?;
    let mut unreadable = 0;
    for row in games.query_map([period.start, period.end], |row| read(db, row, people))? {
        unreadable += u32::from(readable(row)?.inspect(&mut visit).is_none());
    }
    Ok(unreadable)
}

fn read(db: &Connection, row: &Row, people: &HashMap<i64, Person>) -> rusqlite::Result<Finished> {
    let (number, scores, winners): (i64, Vec<u16>, Vec<Seat>) =
        (row.get(0)?, json(row, 4)?, json(row, 5)?);
    let mut seats = db.prepare_cached(
        "SELECT person, assisted, decisions, lost, handicap, NOT assisted OR hinted <> '[]', par
         FROM seats WHERE game = ? ORDER BY seat",
    )?;
    let (mut seated, mut outcomes, mut of_nobody) =
        (seats.query([number])?, Vec::new(), Vec::new());
    for (seat, &score) in Seat::all().zip(&scores) {
        let Some(seated) = seated.next()? else { break };
        let finish = Finish { won: scores.len() > 1 && winners.contains(&seat), score };
        match seated.get::<_, Option<i64>>(0)?.and_then(|person| people.get(&person)) {
            Some(&person) => outcomes.push(outcome(seated, person, finish)?),
            None => of_nobody.push((seat, finish)),
        }
    }
    outcomes.sort_by_key(|outcome| outcome.person);

    let meets_computer = !outcomes.is_empty() && !of_nobody.is_empty();
    let players = if meets_computer { seats::as_typed(db, number)? } else { Vec::new() };
    let level = |seat: Seat| players.get(seat.index())?.weakest_level();
    Ok(Finished {
        id: row.get(9)?,
        game: row.get(1)?,
        variant: row.get(2)?,
        foreknown: row.get(3)?,
        played_at: row.get(6)?,
        touched_at: row.get(7)?,
        measure: json_or_null(row, 8)?,
        seats: scores.len(),
        is_drawn: scores.len() > 1 && winners.is_empty(),
        outcomes,
        computers: of_nobody.iter().filter_map(|&(seat, it)| Some((level(seat)?, it))).collect(),
    })
}

fn outcome(seat: &Row, person: Person, finish: Finish) -> rusqlite::Result<Outcome> {
    let (decisions, lost): (Option<u32>, Option<f64>) = (seat.get(2)?, seat.get(3)?);
    let (shows_skill, par): (bool, Option<Option<Par>>) = (seat.get(5)?, json_or_null(seat, 6)?);
    let losses = |decisions| Losses { decisions, lost: lost.unwrap_or(0.0), par: par.flatten() };
    Ok(Outcome {
        person,
        finish,
        handicap: seat.get(4)?,
        assisted: seat.get(1)?,
        shows_skill,
        losses: decisions.map(losses),
        awaits_grading: shows_skill && par.is_none(),
    })
}
