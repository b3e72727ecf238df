//! The upper section as a lane: which boxes are filled, and how far the bonus is.
//!
//! A subtotal that cannot occur has no lane, and all those whose bonus is settled, earned or out of
//! reach, share one. That leaves 1,873 of the 4,096.

use std::ops::Range;

use crate::yahtzee::{Card, DICE, RuleSet, ScoreBox};

/// Lanes in a vector. With AVX2 that is two registers, which beats one: they share each index.
pub(super) const WIDTH: usize = 16;

#[derive(Clone, Copy)]
struct Upper {
    /// A bit for each face.
    filled: usize,
    subtotal: u16,
}

/// Where writing so many dice of a face leads, and what it earns, the bonus included.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub lane: u16,
    pub points: f32,
}

pub(super) struct Lanes {
    rules: RuleSet,
    /// The fullest come first, so a lane only ever leads to an earlier layer.
    uppers: Vec<Upper>,
    /// The lanes with equally many boxes filled.
    pub layers: Vec<Range<usize>>,
    /// By the filled boxes, and then the subtotal up to what the bonus needs.
    lane_of: Vec<Vec<u16>>,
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
                let (mut possible, mut to_come) = (1_u128, 0);
                for (face, pips) in (0..faces).zip(1_u16..) {
                    match filled >> face & 1 {
                        1 => {
                            possible =
                                (0..=5).fold(0, |all, count| all | possible << (count * pips))
                        }
                        _ => to_come += DICE as u16 * pips,
                    }
                }
                lane_of[filled] = vec![uppers.len() as u16; usize::from(needs) + 1];
                uppers.push(Upper { filled, subtotal: needs });
                let open = needs.saturating_sub(to_come)..needs;
                for subtotal in open.filter(|&subtotal| possible >> subtotal & 1 == 1) {
                    lane_of[filled][usize::from(subtotal)] = uppers.len() as u16;
                    uppers.push(Upper { filled, subtotal });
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

    /// For none to five dice of `face`, or nothing if its box may not be chosen.
    pub fn steps(&self, lane: usize, face: usize) -> Option<[Step; 6]> {
        let Upper { filled, subtotal } = self.uppers[lane];
        let after = filled | 1 << face;
        let out_of_order = self.rules == RuleSet::ThreeInOrder && filled + 1 != 1 << face;
        if after == filled || after >= self.lane_of.len() || out_of_order {
            return None;
        }
        Some(std::array::from_fn(|count| {
            let points = (count * (face + 1)) as u16;
            let reached = subtotal + 1..=subtotal + points;
            let bonus = self.rules.upper_bonus().filter(|bonus| reached.contains(&bonus.needs));
            let earned = points + bonus.map_or(0, |bonus| bonus.points);
            Step { lane: self.lane(after, subtotal + points), points: earned.into() }
        }))
    }
}
