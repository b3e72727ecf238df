//! The daily game, whose dice are the same for everyone, whatever they keep or score.

use serde::{Deserialize, Serialize};

use crate::game::{Error, Face, Seed};

/// Says that a game is a try at one day's game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// In days since 1 January 1970.
    pub day: i32,
    /// In Unix milliseconds. It tells which of a person's tries was the first.
    pub begun_at: i64,
    /// Whether the day was over by then, on the player's own calendar.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
}

impl Daily {
    /// Further from 1970 than any date with a year of four digits.
    pub(crate) const FURTHEST_DAY: u32 = 4_400_000;

    /// `today` is the player's own date, and `now` is in Unix milliseconds.
    pub fn new(day: i32, today: i32, now: i64) -> Result<Self, Error> {
        (day <= today)
            .then_some(Self { day, begun_at: now, late: day < today })
            .ok_or(Error::FutureDay)
    }

    pub(crate) fn seed(self) -> Seed {
        Seed(self.day.cast_unsigned().into())
    }

    /// See [`Rerolls::places`](crate::Rerolls::places).
    pub(crate) fn face(self, place: usize) -> Face {
        self.seed().daily_face(place)
    }
}
