//! Tells which cards are the same game, so that the statistics can keep the others apart.
//!
//! Two cards are the same if every roll scores the same on them. Names do not count, nor does the
//! order of boxes that may be filled in any order, nor how a box is written: `run = 5` is the same
//! as `faces = ["12345", "23456"]`.

use std::hash::Hasher;

use fnv::FnvHasher;
use hotseat_engine::Variant;

use super::{Card, Joker, ScoreBox, Thrown, typed_key};
use crate::yahtzee::roll::Roll;

/// The database keeps fingerprints, so they must be the same on every machine and in every version.
fn hash(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let mut hasher = FnvHasher::default();
    numbers.into_iter().for_each(|number| hasher.write(&number.to_le_bytes()));
    hasher.finish()
}

impl Card {
    /// A card with the rules of a built-in one counts as that.
    pub fn variant(&self) -> Variant {
        let is_like = |other: &Self| {
            other.boxes().len() == self.boxes().len() && other.fingerprint() == self.fingerprint()
        };
        if let Some(key) = self.key().or_else(|| Self::every_built_in().find(is_like)?.key()) {
            return key.into();
        }
        let is_namesake = |other: Self| {
            let names = [other.key().unwrap_or_default(), &other.name];
            names.map(typed_key).contains(&typed_key(&self.name))
        };
        let number = if Self::every_built_in().any(is_namesake) { " 2" } else { "" };
        Variant {
            key: format!("card-{:016x}", self.fingerprint()),
            name: Some(format!("{}{number}", self.name)),
        }
    }

    fn fingerprint(&self) -> u64 {
        *self.0.fingerprint.get_or_init(|| {
            let mut boxes: Vec<_> = self.boxes().iter().map(|it| self.scoring_of(it)).collect();
            if !self.in_order {
                boxes.sort_unstable();
            }
            let bonus = self.upper_bonus.filter(|it| it.points > 0);
            let bonus = bonus.map_or([0; 2], |it| [it.needs, it.points]);
            let extra = self.extra.map_or([0; 3], |it| {
                [it.points, it.joker as u16, (it.only_in_own_box && it.points > 0).into()]
            });
            let turn = [self.dice, self.rolls, self.most_saved(1).into(), self.in_order.into()];
            hash(turn.into_iter().chain(bonus).chain(extra).map(u64::from).chain(boxes))
        })
    }

    fn scoring_of(&self, score_box: &ScoreBox) -> u64 {
        let has_jokers = self.extra.is_some_and(|it| it.joker != Joker::None);
        let points = Roll::every(self.dice()).flat_map(|roll| {
            let as_a_joker = has_jokers && roll.all_alike().is_some();
            let ways = [(false, false), (true, false), (false, as_a_joker)];
            ways.map(|(is_first, as_a_joker)| {
                let on_the_first_roll = is_first || self.rolls == 1;
                score_box.points(roll, Thrown { on_the_first_roll, as_a_joker })
            })
        });
        hash(points.map(u64::from))
    }
}
