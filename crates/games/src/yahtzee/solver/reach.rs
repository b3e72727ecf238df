//! For a card with few open boxes: the exact chance of each gain, with play that aims at that gain.
//!
//! The gains are the lanes, so a turn is worked out for sixteen of them at a time. Cards are solved
//! when they are first asked for, and kept.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use super::lanes::WIDTH;
use super::moments::Moments;
use super::multisets::Sheet;
use super::table::{Place, Table};
use super::ways::{Points, Ways};
use crate::yahtzee::Card;

/// A gain that is less likely than this counts as out of reach.
const HOPELESS: f32 = 1e-6;

/// The best chance of gaining at least 0, 1, 2 and so on.
#[derive(Clone)]
pub(super) struct Reach(Arc<[f32]>);

impl Reach {
    pub fn at_least(&self, gain: i32) -> f32 {
        self.0.get(gain.max(0) as usize).copied().unwrap_or(0.0)
    }

    /// The chance of each gain from 0 up, taking all the aims as one distribution.
    pub fn gains(&self) -> impl Iterator<Item = f32> {
        self.0.iter().zip(self.0[1..].iter().chain(&[0.0])).map(|(this, next)| this - next)
    }
}

#[derive(Default)]
pub(super) struct Reaches(RwLock<HashMap<Place, Reach>>);

impl Reaches {
    /// An estimate, so as not to walk the map at every question.
    pub fn bytes(&self) -> usize {
        const BYTES_A_CARD: usize = 512;
        BYTES_A_CARD * self.0.read().unwrap_or_else(PoisonError::into_inner).len()
    }

    pub fn of(&self, card: &Card, table: &Table, points: &Points) -> Reach {
        let place = table.place(card);
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&place).cloned();
        known.unwrap_or_else(|| {
            let reach = self.solve(card, table, points);
            self.0.write().unwrap_or_else(PoisonError::into_inner).insert(place, reach.clone());
            reach
        })
    }

    fn solve(&self, card: &Card, table: &Table, points: &Points) -> Reach {
        let ways = Ways::of(card, points);
        let after =
            |next: &Card| (i32::from(next.total() - card.total()), self.of(next, table, points));
        let afters: Vec<_> = ways.cards.iter().map(after).collect();
        let (mut chances, mut worths) = (vec![1.0], vec![Moments::<WIDTH>::ZERO; afters.len()]);
        table.instructions.run(
            #[inline(always)]
            || {
                let mut sheet = Sheet::BLANK;
                while !afters.is_empty() && chances[chances.len() - 1] > HOPELESS {
                    for (value, (gained, reach)) in worths.iter_mut().zip(&afters) {
                        for (aim, lane) in (chances.len() as i32..).zip(&mut value.0[0].0) {
                            *lane = reach.at_least(aim - gained);
                        }
                    }
                    ways.score_rolls(&worths, &mut sheet);
                    chances.extend(table.scoring.whole_turn(&mut sheet).0[0].0);
                }
            },
        );
        Reach(chances.into())
    }
}
