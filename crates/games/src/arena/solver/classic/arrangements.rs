//! Numbers the *arrangements*: the ways in which the weapons can be spread over hands and cells.
//!
//! A swap only moves weapons between the players' hands and the cells that began with a weapon. So
//! there are 360 arrangements on a dealt map with four weapons, and at most 840 on any map.

use std::collections::HashMap;

use crate::arena::Weapon;

/// The mover's weapon, the other's, and then those on the ground in the order of their cells.
pub(super) type Arrangement = Vec<Weapon>;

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

    /// Returns, for each arrangement, the number of the one that follows a walk over the weapon
    /// cells `passed`. The turn changes too, so the two held weapons trade places.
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
