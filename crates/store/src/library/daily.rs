//! Who has played a day's game. Only a person's first try at it is ever counted.

use std::collections::HashSet;

use hotseat_engine::{Name, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::column::checked;
use crate::database::Store;
use crate::error::{Error, readable};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct DailyTry {
    /// The id of its game.
    pub id: String,
    pub seat: Seat,
    pub name: Name,
    pub score: u16,
    pub is_over: bool,
    /// Whether it was begun on the day itself, and has had no help.
    pub counts: bool,
}

impl Store {
    /// Each person's first try at a day's game, the earliest first.
    pub fn daily_tries(&self, day: i32) -> Result<Vec<DailyTry>, Error> {
        let mut tries: Vec<_> = self.read(|db| {
            db.prepare_cached(
                "SELECT id, seat, people.name, scores ->> (seat - 1), winners IS NOT NULL,
                        NOT assisted AND NOT coalesce(dice ->> '$.daily.late', FALSE)
                 FROM games JOIN setups ON setups.game = games.number
                 JOIN seats ON seats.game = games.number JOIN people ON people.number = person
                 WHERE daily = ? ORDER BY dice ->> '$.daily.begun_at', played_at, seat",
            )?
            .query_map([day], |row| {
                Ok(DailyTry {
                    id: row.get(0)?,
                    seat: checked::<u8, _>(row.get(1)?)?,
                    name: checked::<String, _>(row.get(2)?)?,
                    score: row.get(3)?,
                    is_over: row.get(4)?,
                    counts: row.get(5)?,
                })
            })?
            .filter_map(|row| readable(row).transpose())
            .collect()
        })?;
        let mut seen = HashSet::new();
        tries.retain(|it| seen.insert(it.name.key()));
        Ok(tries)
    }

    /// On how many days in a row a person has finished a try that counts. While they can still do
    /// so `today`, that is up to yesterday.
    pub fn daily_streak(&self, person: &Name, today: i32) -> Result<u32, Error> {
        let mut days = 0;
        for day in (i32::MIN..=today).rev() {
            match self.daily_tries(day)?.into_iter().find(|it| it.name.key() == person.key()) {
                Some(DailyTry { counts: true, is_over: true, .. }) => days += 1,
                None | Some(DailyTry { counts: true, .. }) if day == today => {}
                _ => break,
            }
        }
        Ok(days)
    }
}
