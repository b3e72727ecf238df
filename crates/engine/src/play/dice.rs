//! Where a game's faces come from.

use serde::{Deserialize, Serialize};

use super::Daily;
use crate::game::{Face, Seat, Seed};

/// Where a game's faces come from: first the list, then real dice or else the seed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    pub seed: Seed,
    /// Whether a person chose the seed or had it from a link, and so could know the dice.
    #[serde(default)]
    pub seed_given: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub listed: Vec<Face>,
    /// The seat that first rolled each listed face. The face stays with that seat after an undo, as
    /// a seeded face does, so a player cannot undo to pass a bad roll to an opponent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub listed_seats: Vec<Seat>,
    #[serde(default)]
    pub real: bool,
    /// If set, every face comes from the day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

impl Dice {
    pub fn seeded(seed: Seed) -> Self {
        Self {
            seed,
            seed_given: false,
            listed: Vec::new(),
            listed_seats: Vec::new(),
            real: false,
            daily: None,
        }
    }

    /// Its seed counts as given, since whoever has played the day's game knows the dice.
    pub fn daily(daily: Daily) -> Self {
        Self { seed_given: true, daily: Some(daily), ..Self::seeded(daily.seed()) }
    }

    /// Whether the faces could be known before they were rolled.
    pub fn foreknown(&self) -> bool {
        self.seed_given || !self.listed.is_empty()
    }

    /// Returns the next `count` faces for a seat that has rolled `had` so far. With real dice it
    /// returns only listed faces, so there may be fewer. Call [`Dice::claim`] once the move is
    /// made.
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

    /// Assigns unclaimed listed faces to `seat`, until it owns `had` of them or none are left.
    pub(crate) fn claim(&mut self, seat: Seat, had: usize) {
        let owned = self.listed_seats.iter().filter(|&&owner| owner == seat).count();
        let claimed = (self.listed_seats.len() + had.saturating_sub(owned)).min(self.listed.len());
        self.listed_seats.resize(claimed, seat);
    }
}
