//! Where a game's faces come from.

use serde::{Deserialize, Serialize};

use crate::{Face, Seat, Seed};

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
