//! The dice on the table.

use std::ops::{Deref, DerefMut};

use hotseat_engine::Face;
use serde::{Serialize, Serializer};

/// No card has more dice.
pub const MOST_DICE: usize = 6;

/// One value for each of a card's five or six dice, from D1 up. It reads as a slice.
#[derive(Debug, Clone, Copy, Eq)]
pub struct PerDie<T> {
    values: [T; MOST_DICE],
    dice: u8,
}

/// The faces that the dice show.
pub type Roll = PerDie<Face>;

impl<T: Copy> PerDie<T> {
    pub fn from_fn(dice: usize, of_die: impl Fn(usize) -> T) -> Self {
        let values = std::array::from_fn(|die| of_die(die.min(dice - 1)));
        Self { values, dice: dice.min(MOST_DICE) as u8 }
    }

    pub fn all(dice: usize, value: T) -> Self {
        Self::from_fn(dice, |_| value)
    }
}

impl<T> Deref for PerDie<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values[..self.dice.into()]
    }
}

impl<T> DerefMut for PerDie<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values[..self.dice.into()]
    }
}

impl<T: PartialEq> PartialEq for PerDie<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Serialize> Serialize for PerDie<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl Roll {
    /// Every roll of that many dice, with its faces in rising order.
    pub fn every(dice: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::all(dice, Face::ALL[0])), move |roll| {
            let last = roll.iter().rposition(|face| face.pips() < 6)?;
            let raised = Face::ALL[roll[last].index() + 1];
            Some(Self::from_fn(dice, |die| if die < last { roll[die] } else { raised }))
        })
    }

    /// The six rolls in which all the dice are alike.
    pub(super) fn every_alike(dice: usize) -> impl Iterator<Item = Self> {
        Face::ALL.into_iter().map(move |face| Self::all(dice, face))
    }

    pub fn sum(self) -> u16 {
        self.iter().map(|face| face.pips()).sum()
    }

    pub fn count(self, face: Face) -> u16 {
        self.counts()[face.index()].into()
    }

    /// How many dice show each face.
    pub(super) fn counts(self) -> [u8; 6] {
        let packed = self.iter().fold(0_u64, |counts, face| counts + (1 << (8 * face.index())));
        std::array::from_fn(|face| (packed >> (8 * face)) as u8)
    }

    /// The face, if all the dice show the same.
    pub fn all_alike(self) -> Option<Face> {
        self.iter().all(|&face| face == self[0]).then_some(self[0])
    }
}
