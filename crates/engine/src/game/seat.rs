//! A place at the table.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place in the order of play, numbered from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(1);
    pub const SECOND: Self = Self(2);

    /// Every seat, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=u8::MAX).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The seat after this one at a table of `seats`.
    pub const fn next(self, seats: usize) -> Self {
        if self.0 as usize >= seats { Self::FIRST } else { Self(self.0 + 1) }
    }

    /// The opponent in a game for two.
    pub const fn other(self) -> Self {
        self.next(2)
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        if number == 0 { Err("seats are numbered from 1") } else { Ok(Self(number)) }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
