//! Lists the ways in which one card's turn can end. A *way* is a box together with what is scored
//! in it, so each way leaves a different card.
//!
//! When we play for points, an ending is worth its points plus the value of the rest of the game. A
//! chance of winning or of reaching a total does not add up like that, so `contest` and `reach`
//! have to value each resulting card separately.

use super::moments::Moments;
use super::multisets::{ALL, KEEPS, ROLLS, Sheet, roll_of};
use crate::yahtzee::{Card, Entry, Roll, RuleSet, ScoreBox};

/// What every roll scores in every box, without the joker rule.
pub(super) struct Points {
    rolls: [Roll; ROLLS],
    by_box: [[u8; ROLLS]; ScoreBox::COUNT],
}

impl Points {
    pub fn new(rules: RuleSet) -> Self {
        let rolls = std::array::from_fn(|index| roll_of(&ALL.counts[KEEPS + index]));
        let mut by_box = [[0; ROLLS]; ScoreBox::COUNT];
        for &score_box in rules.boxes() {
            by_box[score_box as usize] =
                rolls.map(|roll| rules.points(score_box, roll, false) as u8);
        }
        Self { rolls, by_box }
    }
}

pub(super) struct Ways {
    /// Each different card that the turn can leave.
    pub cards: Vec<Card>,
    /// For each open box and each roll, an index into `cards`, or [`NONE`] if the roll may not go
    /// in that box.
    boxes: Vec<[u8; ROLLS]>,
}

const NONE: u8 = u8::MAX;
const MOST_POINTS: usize = 50;

impl Ways {
    pub fn of(card: &Card, points: &Points) -> Self {
        let mut cards = Vec::new();
        // The last roll has five different faces. A box that may take it may take any roll, except
        // perhaps five alike.
        let ordinary = points.rolls[ROLLS - 1];
        let of_box = |score_box| {
            let allowed = card.entry(score_box, ordinary).is_ok();
            let mut known = [[NONE; MOST_POINTS + 1]; 2];
            std::array::from_fn(|index| {
                let (roll, usual) = (points.rolls[index], points.by_box[score_box as usize][index]);
                let entry = match roll.five_alike() {
                    Some(_) => card.entry(score_box, roll).ok(),
                    None => allowed.then_some(Entry { points: usual.into(), yahtzee_bonus: 0 }),
                };
                let Some(entry) = entry else { return NONE };
                let way =
                    &mut known[usize::from(entry.yahtzee_bonus > 0)][usize::from(entry.points)];
                if *way == NONE {
                    *way = cards.len() as u8;
                    cards.push(card.with(score_box, entry));
                }
                *way
            })
        };
        let boxes = card.open_boxes().map(of_box).collect();
        Self { cards, boxes }
    }

    /// Writes the value of each roll in its best box into `sheet`. `values` has one entry for each
    /// of `cards`.
    #[inline(always)]
    pub fn score_rolls<const N: usize, const K: usize>(
        &self,
        values: &[Moments<N, K>],
        sheet: &mut Sheet<N, K>,
    ) {
        for (index, roll) in sheet.0[KEEPS..].iter_mut().enumerate() {
            let mut best = Moments::CLOSED;
            for ways in &self.boxes {
                if let Some(&value) = values.get(usize::from(ways[index])) {
                    best = best.max(value);
                }
            }
            *roll = best;
        }
    }
}
