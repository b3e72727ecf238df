//! What a die shows.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Error;

/// What a die shows: 1 to 6.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Face(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub const fn pips(self) -> u16 {
        self.0 as u16
    }

    /// 0 for a one, up to 5 for a six.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// Reads faces, whether apart or joined.
    ///
    /// ```
    /// # use hotseat_engine::Face;
    /// assert_eq!(Face::parse_all("2, 4 1"), Face::parse_all("241"));
    /// assert!(Face::parse_all("2 7").is_err());
    /// ```
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        text.chars()
            .filter(|c| !c.is_whitespace() && !matches!(c, ',' | ';'))
            .map(|c| {
                c.to_digit(10)
                    .and_then(|digit| Self::try_from(digit as u8).ok())
                    .ok_or_else(|| Error::NoSuchFace { text: c.to_string() })
            })
            .collect()
    }
}

impl TryFrom<u8> for Face {
    type Error = Error;

    fn try_from(pips: u8) -> Result<Self, Error> {
        match pips {
            1..=6 => Ok(Self(pips)),
            _ => Err(Error::NoSuchFace { text: pips.to_string() }),
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A die on the table, and whether a move picks it up to roll it again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct TableDie {
    pub face: Face,
    pub thrown: bool,
}
