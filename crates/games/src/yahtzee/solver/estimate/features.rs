//! The numbers that describe a state to an estimate. The *simple* ones are:
//!
//! - For each box, 1 if it is open.
//! - 1 if extra Yahtzees earn their bonus.
//! - The chance of the upper bonus, several times over: for players who get each face in their upper
//!   boxes from seldom to nearly always. How good the real player is at that depends on the rolls and
//!   the other boxes, and the fit finds the right mixture.
//!
//! The others say how these bear on each other, as when two straights can use the same dice:
//!
//! - For each open box, how many upper boxes are open, the chance of the bonus, and how much that chance
//!   depends on effort.
//! - For each two lower boxes, 1 if both are open.

use std::ops::Deref;

use crate::yahtzee::card::MOST_BOXES;
use crate::yahtzee::solver::model::Model;
use crate::yahtzee::solver::shape::{State, bits};

/// For each of those players, the chance that a die ends up showing the face of the box.
const HITS: [f32; 7] = [0.25, 0.4, 0.52, 0.62, 0.72, 0.82, 0.92];

const MOST_FEATURES: usize = 4 * MOST_BOXES + 2 + HITS.len() + MOST_BOXES * MOST_BOXES / 2;

pub(super) struct Features {
    boxes: usize,
    lower_boxes: usize,
    /// By the lane of [`Model::lanes`]. They are 0 once the bonus is earned or out of reach.
    bonus_chances: Vec<[f32; HITS.len()]>,
}

/// The features that are not 0, each with its index.
pub(super) struct Described {
    features: [(u16, f32); MOST_FEATURES],
    count: usize,
}

impl Described {
    #[inline(always)]
    pub fn push(&mut self, index: usize, value: f32) {
        self.features[self.count] = (index as u16, value);
        self.count += usize::from(value != 0.0);
    }
}

impl Deref for Described {
    type Target = [(u16, f32)];

    fn deref(&self) -> &Self::Target {
        &self.features[..self.count]
    }
}

impl Features {
    pub const BONUS_CHANCES: usize = HITS.len();

    pub fn new(model: &Model) -> Self {
        let (shape, dice) = (&model.shape, model.card().dice());
        let mut bonus_chances = vec![[0.0; HITS.len()]; model.lanes.count()];
        for (player, hit) in HITS.into_iter().enumerate() {
            let one_more_die = |counts: Vec<f32>, _| {
                let with = |count: usize| count.checked_sub(1).map_or(0.0, |it| counts[it] * hit);
                (0..=dice).map(|count| counts[count] * (1.0 - hit) + with(count)).collect()
            };
            let counts =
                (0..dice).fold((0..=dice).map(|it| f32::from(it == 0)).collect(), one_more_die);
            // The lanes begin with the fullest, so those that follow one are always ready.
            for (lane, &upper) in model.lanes.uppers.iter().enumerate() {
                let Some(face) = bits(upper.open.into()).last() else { continue };
                let after = |(count, chance): (u16, &f32)| {
                    let (next, _) = shape.after_face(upper, face, count * (face as u16 + 1));
                    let later =
                        model.lanes.of(next).map_or(0.0, |next| bonus_chances[next][player]);
                    chance * if next.subtotal == shape.needs { 1.0 } else { later }
                };
                if upper.subtotal < shape.needs {
                    bonus_chances[lane][player] = (0..).zip(&counts).map(after).sum();
                }
            }
        }
        Self { boxes: model.card().boxes().len(), lower_boxes: shape.lower.len(), bonus_chances }
    }

    pub fn simple_count(&self) -> usize {
        self.boxes + 1 + HITS.len()
    }

    pub fn count(&self) -> usize {
        self.simple_count()
            + 3 * self.boxes
            + self.lower_boxes * self.lower_boxes.saturating_sub(1) / 2
    }

    pub fn bonus_chances(&self, model: &Model, state: State) -> [f32; HITS.len()] {
        self.bonus_chances[model.lane(state)]
    }

    #[inline(always)]
    pub fn simple(&self, model: &Model, state: State) -> Described {
        let mut described = Described { features: [(0, 0.0); _], count: 0 };
        for index in model.shape.open_boxes(state) {
            described.push(index, 1.0);
        }
        let earns = model.shape.extra_yahtzee(state.lower).is_some_and(|bonus| bonus > 0.0);
        described.push(self.boxes, earns.into());
        // Each chance is given as its gain over the last. The chances themselves are too much alike.
        let mut last = 0.0;
        for (index, chance) in (self.boxes + 1..).zip(self.bonus_chances(model, state)) {
            described.push(index, chance - std::mem::replace(&mut last, chance));
        }
        described
    }

    #[inline(always)]
    pub fn of(&self, model: &Model, state: State) -> Described {
        let (mut described, first) = (self.simple(model, state), self.simple_count());
        let [_, _, fair, _, good, very_good, _] = self.bonus_chances(model, state);
        let others = [state.upper.open.count_ones() as f32 / 3.0, good, very_good - fair];
        for index in model.shape.open_boxes(state) {
            (first + 3 * index..)
                .zip(others)
                .for_each(|(index, other)| described.push(index, other));
        }
        let (lower, first) = (model.shape.open_lower(state.lower), first + 3 * self.boxes);
        for second in bits(lower) {
            for other in bits(lower & ((1 << second) - 1)) {
                described.push(first + second * (second - 1) / 2 + other, 1.0);
            }
        }
        described
    }
}
