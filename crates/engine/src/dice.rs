//! Faces, and where a game's faces come from.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Seat, Seed};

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

/// Where a game's faces come from: first the list, then real dice or else the seed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub seed: Seed,
    /// Whether a person chose the seed, and so could know the dice.
    #[serde(default)]
    pub seed_given: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub listed: Vec<Face>,
    /// The seat that first rolled each listed face. The face stays that seat's through an undo,
    /// just as a seeded one does, so nobody can hand a bad roll on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub listed_seats: Vec<Seat>,
    #[serde(default)]
    pub real: bool,
}

impl Dice {
    pub fn seeded(seed: Seed) -> Self {
        Self { seed, seed_given: false, listed: Vec::new(), listed_seats: Vec::new(), real: false }
    }

    /// Whether the faces could be known before they were rolled.
    pub fn foreknown(&self) -> bool {
        self.seed_given || !self.listed.is_empty()
    }

    /// The next `count` faces of a seat that has had `had` so far. With real dice, gives only the
    /// listed ones. Changes nothing: [`Dice::claim`] follows once the roll stands.
    pub(crate) fn peek(&self, seat: Seat, had: usize, count: usize) -> Vec<Face> {
        let open_to_seat = |index: usize| self.listed_seats.get(index).is_none_or(|&s| s == seat);
        let listed = (0..self.listed.len()).filter(|&index| open_to_seat(index));
        let mut faces: Vec<_> =
            listed.clone().skip(had).take(count).map(|index| self.listed[index]).collect();
        if !self.real && faces.len() < count {
            let first = had.saturating_sub(listed.count());
            faces.extend(self.seed.faces(seat, first).take(count - faces.len()));
        }
        faces
    }

    /// Gives `seat` the listed faces that it needs to have had `had` in all.
    pub(crate) fn claim(&mut self, seat: Seat, had: usize) {
        let owned = self.listed_seats.iter().filter(|&&owner| owner == seat).count();
        let claimed = (self.listed_seats.len() + had.saturating_sub(owned)).min(self.listed.len());
        self.listed_seats.resize(claimed, seat);
    }
}
