//! When a game was played, and when it was last touched.

use rusqlite::{Connection, OptionalExtension, Row};

use crate::error::Error;

/// The times are indexed, and writing them would double the cost of a move. So those of a game in
/// play may be this many milliseconds behind.
const LAG: u64 = 60_000;
/// The `dated_at` of a game whose date was settled by its end.
const AT_ITS_END: i64 = 0;

/// All in Unix milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dates {
    /// The game's date. It follows the turns that are played, until it is settled.
    pub played_at: i64,
    /// When a player settled the date by hand, or else [`AT_ITS_END`] once the game has ended.
    pub dated_at: Option<i64>,
    /// The last change of any kind. Each change here is later than all before it, even if the clock
    /// has been set back.
    pub touched_at: i64,
}

/// What a save adds to a game.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub has_a_turn: bool,
    /// Whether moves have been added, and nothing else has happened.
    pub is_only_moves: bool,
    pub is_over: bool,
}

impl Dates {
    /// Reads a row that begins with the three columns.
    pub fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { played_at: row.get(0)?, dated_at: row.get(1)?, touched_at: row.get(2)? })
    }

    /// The dates of a game that is new here.
    pub fn first(db: &Connection, played_at: i64, is_over: bool, now: i64) -> Result<Self, Error> {
        let touched_at = after(last_touched(db)?, now);
        Ok(Self { played_at, dated_at: is_over.then_some(AT_ITS_END), touched_at })
    }

    pub fn after(
        self,
        db: &Connection,
        game: i64,
        change: Change,
        now: i64,
    ) -> Result<Self, Error> {
        let last = last_touched(db)?;
        let goes_on =
            change.is_only_moves && !change.is_over && last.is_some_and(|it| it.0 == game);
        if goes_on && self.dated_at.is_none() && now.abs_diff(self.played_at) < LAG {
            return Ok(self);
        }
        let is_played_now = change.has_a_turn && self.dated_at.is_none();
        Ok(Self {
            played_at: if is_played_now { now } else { self.played_at },
            dated_at: self.dated_at.or(change.is_over.then_some(AT_ITS_END)),
            touched_at: after(last, now),
        })
    }

    pub fn set_by_hand(self, played_at: i64, now: i64) -> Self {
        let dated_at = now.max(self.dated_at.unwrap_or(AT_ITS_END).saturating_add(1));
        Self { played_at, dated_at: Some(dated_at), ..self }
    }

    /// Takes the date of another copy of the game, if that has the better claim. The date given by
    /// hand last stands. Without one it is the first end, and without that the last turn.
    pub fn with_date_of(self, other: Self) -> Self {
        let claim = |dates: &Self| match dates.dated_at {
            Some(AT_ITS_END) => (dates.dated_at, dates.played_at.saturating_neg()),
            _ => (dates.dated_at, dates.played_at),
        };
        Self { touched_at: self.touched_at, ..std::cmp::max_by_key(self, other, claim) }
    }
}

/// The number and the `touched_at` of the game that was touched last.
fn last_touched(db: &Connection) -> Result<Option<(i64, i64)>, Error> {
    let sql = "SELECT number, touched_at FROM games ORDER BY touched_at DESC, number DESC LIMIT 1";
    Ok(db.prepare_cached(sql)?.query_one([], |row| row.try_into()).optional()?)
}

fn after(last: Option<(i64, i64)>, now: i64) -> i64 {
    last.map_or(now, |(_, touched_at)| now.max(touched_at.saturating_add(1)))
}
