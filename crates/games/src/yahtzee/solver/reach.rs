//! Computes the *reach* of a card with few open boxes: for each `n`, the exact chance of gaining at
//! least `n` more points, for a player whose only aim is to gain that many.
//!
//! Here the lanes of a vector hold 16 values of `n` for one card, rather than 16 cards. A card is
//! solved when it is first asked for, along with the cards that can follow it, and is then cached.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use super::lanes::WIDTH;
use super::moments::Moments;
use super::multisets::Sheet;
use super::table::{CardValues, Place};
use super::ways::{Way, Ways};
use crate::yahtzee::Card;

/// We stop trying higher gains once the chance has fallen to this, and count the rest as 0.
const HOPELESS: f32 = 1e-6;

/// Entry `n` is the best chance of gaining at least `n` more points. The last is 0.
#[derive(Clone)]
pub(super) struct Reach(Arc<[f32]>);

impl Reach {
    pub fn at_least(&self, gain: i32) -> f32 {
        self.0.get(gain.max(0) as usize).copied().unwrap_or(0.0)
    }

    /// Returns the chance of gaining exactly 0, 1, 2 and so on, as differences between entries.
    /// This is an approximation, because each entry assumes a different strategy.
    pub fn gains(&self) -> impl Iterator<Item = f32> {
        self.0.iter().zip(&self.0[1..]).map(|(this, next)| this - next)
    }
}

#[derive(Default)]
pub(super) struct Reaches(RwLock<HashMap<Place, Reach>>);

impl Reaches {
    /// Estimates the memory in use. It is called after every question, too often to walk the map.
    pub fn bytes(&self) -> usize {
        const BYTES_A_CARD: usize = 512;
        BYTES_A_CARD * self.0.read().unwrap_or_else(PoisonError::into_inner).len()
    }

    /// `card` gives a card of that place, if it has yet to be solved.
    pub fn of(&self, table: &CardValues, place: Place, card: &dyn Fn() -> Card) -> Reach {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&place).cloned();
        known.unwrap_or_else(|| {
            let reach = self.solve(table, place, &card());
            self.0.write().unwrap_or_else(PoisonError::into_inner).insert(place, reach.clone());
            reach
        })
    }

    fn solve(&self, table: &CardValues, place: Place, card: &Card) -> Reach {
        let ways = Ways::of(card);
        let after = |&way: &Way| {
            let (next, gained) = table.after(place, way);
            (i32::from(gained), self.of(table, next, &|| way.taken_on(card)))
        };
        let afters: Vec<_> = ways.all.iter().map(after).collect();
        let (mut chances, mut values) = (vec![1.0], vec![Moments::<WIDTH>::ZERO; afters.len()]);
        table.instructions.run(
            #[inline(always)]
            || {
                let mut sheet = Sheet::BLANK;
                while !afters.is_empty() && chances[chances.len() - 1] > HOPELESS {
                    for (value, (gained, reach)) in values.iter_mut().zip(&afters) {
                        for (aim, lane) in (chances.len() as i32..).zip(&mut value.0[0].0) {
                            *lane = reach.at_least(aim - gained);
                        }
                    }
                    ways.score_rolls(&values, &mut sheet);
                    chances.extend(table.scoring.whole_turn(&mut sheet).0[0].0);
                }
            },
        );
        chances.push(0.0);
        Reach(chances.into())
    }
}
