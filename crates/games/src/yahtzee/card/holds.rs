//! The scores that a box can hold, found by scoring every roll.

use std::collections::BTreeSet;

use super::file::{CardFile, Joker};
use super::score_box::{ScoreBox, Thrown};
use crate::yahtzee::roll::Roll;

/// Each list is in rising order.
#[derive(Debug)]
pub struct Holds {
    pub all: Vec<u16>,
    /// What dice give that are not all alike.
    pub ordinary: Vec<u16>,
    /// What an extra Yahtzee gives, as a joker or not.
    pub as_extra: Vec<u16>,
    /// What only the first roll of a turn gives.
    pub only_on_the_first_roll: Vec<u16>,
}

impl Holds {
    pub(super) fn of(card: &CardFile, score_box: &ScoreBox) -> Self {
        let [mut all, mut ordinary, mut as_extra, mut later] = [const { BTreeSet::new() }; 4];
        let joker = card.extra.filter(|_| !score_box.asks_for_all_alike()).map(|it| it.joker);
        let as_jokers: &[bool] = match joker {
            None => &[],
            Some(Joker::None) => &[false],
            Some(Joker::Free) => &[false, true],
            Some(Joker::Forced) => &[true],
        };
        for on_the_first_roll in [card.rolls == 1, true] {
            for roll in Roll::every(card.dice.into()) {
                let points =
                    |as_a_joker| score_box.points(roll, Thrown { on_the_first_roll, as_a_joker });
                all.insert(points(false));
                match roll.all_alike() {
                    Some(_) => as_extra.extend(as_jokers.iter().copied().map(points)),
                    None => _ = ordinary.insert(points(false)),
                }
            }
            all.extend(&as_extra);
            if later.is_empty() {
                later.clone_from(&all);
            }
        }
        Self {
            only_on_the_first_roll: all.difference(&later).copied().collect(),
            all: Vec::from_iter(all),
            ordinary: Vec::from_iter(ordinary),
            as_extra: Vec::from_iter(as_extra),
        }
    }
}
