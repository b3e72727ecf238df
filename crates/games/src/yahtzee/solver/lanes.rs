//! Numbers the states of the upper section. Such a number is a *lane*: the card's index within a
//! row of the table.
//!
//! A state is the set of filled upper boxes, and their subtotal up to the 63 that the bonus needs.
//! That makes 64 × 64 = 4,096 states, but only 1,640 need a lane. Some subtotals cannot occur, such
//! as an odd one with only Twos filled. And once the bonus is earned or out of reach, the subtotal
//! makes no more difference, so all such states with the same boxes share one lane. So do subtotals
//! that need the same from the open boxes: with only Sixes open, 57 to 62 all need one six.

use std::ops::Range;

use crate::yahtzee::{Card, DICE, RuleSet, ScoreBox};

/// How many lanes are solved at once. With AVX2 that takes two registers, which is faster than one
/// because each index that we load serves both.
pub(super) const WIDTH: usize = 16;

#[derive(Clone, Copy)]
struct Upper {
    /// One bit for each face, set if its box is filled.
    filled: usize,
    subtotal: u16,
}

/// The result of filling an upper box: the new lane, and the points, with any bonus that they earn.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub lane: u16,
    pub points: f32,
}

pub(super) struct Lanes {
    rules: RuleSet,
    /// The state of each lane. The fullest come first, so filling a box leads to an earlier layer.
    uppers: Vec<Upper>,
    /// A *layer* is the lanes with equally many boxes filled. Each is padded to a multiple of
    /// [`WIDTH`], so that no lane depends on another in the same vector.
    pub layers: Vec<Range<usize>>,
    /// The lane of each state, indexed by the filled boxes and then by the capped subtotal.
    lane_of: Vec<Vec<u16>>,
}

/// Bit n is set if the upper boxes of these faces, one bit for each, can add up to n.
fn sums(faces: usize) -> u128 {
    let boxes = (0..6).filter(|face| faces >> face & 1 == 1);
    boxes.fold(1, |sums, face| (0..=DICE).fold(0, |all, count| all | sums << (count * (face + 1))))
}

impl Lanes {
    pub fn new(rules: RuleSet) -> Self {
        let faces = rules.boxes().iter().filter_map(|score_box| score_box.face()).count();
        let needs = rules.upper_bonus().map_or(0, |bonus| bonus.needs);
        let (mut uppers, mut layers) = (Vec::new(), Vec::new());
        let mut lane_of = vec![Vec::new(); 1 << faces];
        for boxes in (0..=faces as u32).rev() {
            let start = uppers.len();
            for filled in (0..1_usize << faces).filter(|filled| filled.count_ones() == boxes) {
                let (so_far, to_come) = (sums(filled), sums(!filled & ((1 << faces) - 1)));
                // Every subtotal starts in the shared lane. Those for which the bonus is still
                // undecided then get lanes of their own.
                lane_of[filled] = vec![uppers.len() as u16; usize::from(needs) + 1];
                uppers.push(Upper { filled, subtotal: needs });
                let mut last_enough = None;
                for subtotal in (0..needs).filter(|&subtotal| so_far >> subtotal & 1 == 1) {
                    // The least sum of the open boxes that would earn the bonus.
                    let mut large_sums = needs - subtotal..u128::BITS as u16;
                    let enough = large_sums.find(|&sum| to_come >> sum & 1 == 1);
                    if enough != last_enough {
                        uppers.push(Upper { filled, subtotal });
                    }
                    last_enough = enough;
                    lane_of[filled][usize::from(subtotal)] = uppers.len() as u16 - 1;
                }
            }
            uppers.resize(uppers.len().next_multiple_of(WIDTH), uppers[uppers.len() - 1]);
            layers.push(start..uppers.len());
        }
        Self { rules, uppers, layers, lane_of }
    }

    pub fn count(&self) -> usize {
        self.uppers.len()
    }

    fn lane(&self, filled: usize, subtotal: u16) -> u16 {
        let lanes = &self.lane_of[filled];
        lanes[usize::from(subtotal).min(lanes.len() - 1)]
    }

    pub fn of(&self, card: &Card) -> usize {
        let bit = |(face, &score_box)| usize::from(card.points(score_box).is_some()) << face;
        self.lane(ScoreBox::UPPER.iter().enumerate().map(bit).sum(), card.upper_total()).into()
    }

    /// Returns the result of filling the box of `face` with 0 to 5 such dice, or `None` if that box
    /// may not be chosen.
    pub fn steps(&self, lane: usize, face: usize) -> Option<[Step; 6]> {
        let filled = self.uppers[lane].filled;
        let after = filled | 1 << face;
        let out_of_order = self.rules == RuleSet::ThreeInOrder && filled + 1 != 1 << face;
        if after == filled || after >= self.lane_of.len() || out_of_order {
            return None;
        }
        Some(std::array::from_fn(|count| self.step(lane, face, (count * (face + 1)) as u16)))
    }

    /// The same for one number of points, in a box that may be chosen.
    pub fn step(&self, lane: usize, face: usize, points: u16) -> Step {
        let Upper { filled, subtotal } = self.uppers[lane];
        let reached = subtotal + 1..=subtotal + points;
        let bonus = self.rules.upper_bonus().filter(|bonus| reached.contains(&bonus.needs));
        let earned = points + bonus.map_or(0, |bonus| bonus.points);
        Step { lane: self.lane(filled | 1 << face, subtotal + points), points: earned.into() }
    }
}
