//! Where the weapons can be. Swaps only move them between the hands and the cells that began with
//! one, so there are 360 arrangements on a dealt map and at most 840 on any.

use std::collections::HashMap;

use crate::arena::Weapon;

/// The mover's weapon, the other's, and then those on the ground in the order of their cells.
pub(super) type Arrangement = Vec<Weapon>;

pub(super) struct Arrangements {
    pub all: Vec<Arrangement>,
    numbers: HashMap<Arrangement, u16>,
}

impl Arrangements {
    pub fn of(first: Arrangement) -> Self {
        let mut found = Self { numbers: HashMap::from([(first.clone(), 0)]), all: vec![first] };
        let mut next = 0;
        while let Some(known) = found.all.get(next).cloned() {
            for place in 1..known.len() {
                let mut swapped = known.clone();
                swapped.swap(0, place);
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

    /// What each arrangement becomes when the mover passes these weapons and the turn passes.
    pub fn after(&self, passed: &[usize]) -> Vec<u16> {
        let after = |before: &Arrangement| {
            let mut after = before.clone();
            passed.iter().for_each(|&weapon| after.swap(0, 2 + weapon));
            after.swap(0, 1);
            self.numbers[&after]
        };
        self.all.iter().map(after).collect()
    }
}
