//! A person's colour and portrait, which they keep in every game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) const COLOURS: [u8; 6] = [1, 2, 3, 4, 5, 6];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Look {
    /// From 1 to 6. Each colour has its own shape.
    pub colour: u8,
    /// The computer's seats show their level's face instead.
    pub portrait: Portrait,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Portrait {
    Fox,
    Cat,
    Owl,
    Bear,
    Frog,
    Rabbit,
    Dog,
    Panda,
    Lion,
    Penguin,
    Mouse,
    Monkey,
}

impl Portrait {
    pub(crate) const ALL: [Self; 12] = {
        use Portrait::*;
        [Fox, Cat, Owl, Bear, Frog, Rabbit, Dog, Panda, Lion, Penguin, Mouse, Monkey]
    };
}

impl Look {
    /// One of a cycle of looks, in which any six that follow one another differ.
    pub(crate) fn nth(index: usize) -> Self {
        let portrait = Portrait::ALL[index % Portrait::ALL.len()];
        Self { colour: COLOURS[index % COLOURS.len()], portrait }
    }

    /// The look of a player about whom nothing is stored.
    pub fn of_badge(badge: u8) -> Self {
        Self::nth(usize::from(badge.saturating_sub(1)))
    }

    pub fn is_valid(self) -> bool {
        COLOURS.contains(&self.colour)
    }

    /// Picks the colour and the portrait that are rarest at the table, and then among the `others`.
    /// In a tie it keeps its own.
    pub(crate) fn apart_from(self, at_the_table: &[Self], others: &[Self]) -> Self {
        fn rarest<T: Copy + PartialEq>(own: T, all: &[T], uses: impl Fn(T) -> [usize; 2]) -> T {
            all.iter().copied().min_by_key(|&each| (uses(each), each != own)).unwrap_or(own)
        }
        let uses = |is_it: &dyn Fn(&&Self) -> bool| {
            [at_the_table, others].map(|looks| looks.iter().filter(is_it).count())
        };
        Self {
            colour: rarest(self.colour, &COLOURS, |it| uses(&|look| look.colour == it)),
            portrait: rarest(self.portrait, &Portrait::ALL, |it| uses(&|look| look.portrait == it)),
        }
    }
}
