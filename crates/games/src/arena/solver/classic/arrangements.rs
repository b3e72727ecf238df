//! Numbers the *arrangements*: the ways in which the weapons can be spread over hands and cells.
//!
//! A swap only moves weapons between the players' hands and the cells that began with a weapon. So
//! there are 360 arrangements on a dealt map with four weapons, and at most 840 on any map. If
//! the fighters have unequal lives, it also matters which of them is to move, which doubles that.

use std::collections::HashMap;

use hotseat_engine::Seat;

use crate::arena::battle::Fighter;
use crate::arena::{Arena, Weapon};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Arrangement {
    /// The mover's weapon, the other's, and then those on the ground in the order of their cells.
    weapons: Vec<Weapon>,
    /// The mover's full life, and the other's.
    lives: [u16; 2],
}

impl Arrangement {
    pub fn of(arena: &Arena) -> Self {
        let seats = [arena.seat, arena.seat.other()].map(Seat::index);
        let held = seats.map(|seat| arena.fighters[seat].weapon);
        let weapons = held.into_iter().chain(arena.map.weapons.values().copied()).collect();
        Self { weapons, lives: seats.map(|seat| arena.full_lives[seat]) }
    }

    /// The mover and the other, as they would go into the battle.
    pub fn fighters(&self) -> [Fighter; 2] {
        [0, 1].map(|it| Fighter {
            weapon: self.weapons[it],
            life: self.lives[it],
            ..Fighter::FRESH
        })
    }

    /// What follows a walk over the weapon cells `passed`. The turn passes too.
    fn after(&self, passed: &[usize]) -> Self {
        let mut after = self.clone();
        passed.iter().for_each(|&weapon| after.weapons.swap(0, 2 + weapon));
        after.weapons.swap(0, 1);
        after.lives.reverse();
        after
    }
}

pub(super) struct Arrangements {
    pub all: Vec<Arrangement>,
    numbers: HashMap<Arrangement, u16>,
}

impl Arrangements {
    /// Finds every arrangement that swaps can lead to from `first`.
    pub fn of(first: Arrangement) -> Self {
        let mut found = Self { numbers: HashMap::from([(first.clone(), 0)]), all: vec![first] };
        let mut next = 0;
        while let Some(known) = found.all.get(next).cloned() {
            let with_one_swap = (0..known.weapons.len() - 2).map(|weapon| known.after(&[weapon]));
            for swapped in with_one_swap.chain([known.after(&[])]) {
                found.numbers.entry(swapped).or_insert_with_key(|new| {
                    found.all.push(new.clone());
                    found.all.len() as u16 - 1
                });
            }
            next += 1;
        }
        found
    }

    pub fn number(&self, arrangement: &Arrangement) -> Option<usize> {
        self.numbers.get(arrangement).map(|&number| number.into())
    }

    /// Returns, for each arrangement, the number of the one that follows a walk over the weapon
    /// cells `passed`.
    pub fn after(&self, passed: &[usize]) -> Vec<u16> {
        self.all.iter().map(|before| self.numbers[&before.after(passed)]).collect()
    }
}
