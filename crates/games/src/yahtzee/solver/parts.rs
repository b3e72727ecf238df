//! Splits the expected points still to come into *parts*: one for each box, and one for each bonus.
//!
//! `policy` says how often a card's turn takes each ending. The card's parts are then the mean, over
//! those endings, of what the turn scores plus the parts of the card that it leaves. For example, if
//! half of the turns put 9 in Threes and the others leave a card whose Threes will bring 7, the
//! part of Threes is 8.
//!
//! That is 16 numbers for every card, so a row is worked out only when a question can reach it.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::moments::Moments;
use super::multisets::{ALL, KEEPS, MULTISETS};
use super::policy::{Chances, ENDINGS, FIRST_EXIT, Policy, ending_of, labelled};
use super::rows::Row;
use super::table::{CardValues, Gather, Place};
use super::turn::Endings;
use super::vector::Vector;
use crate::yahtzee::ScoreBox;

/// The boxes in card order, then the upper bonus, then the bonus for extra Yahtzees. Yatzy's 15
/// boxes leave no room for the last, which it does not have.
pub(super) type Parts = Vector<16>;
/// How many cards are worked on at once. With more, the sheets would not stay in the cache.
const LANES: usize = 8;

pub(super) struct PartsTable {
    boxes: usize,
    rows: Vec<OnceLock<Box<[Parts]>>>,
}

impl PartsTable {
    pub fn new(table: &CardValues, boxes: usize) -> Self {
        Self { boxes, rows: table.rows.all.iter().map(|_| OnceLock::new()).collect() }
    }

    pub fn bytes(&self) -> usize {
        self.rows.iter().filter_map(OnceLock::get).map(|row| size_of_val(&**row)).sum()
    }

    pub fn to_come(&self, table: &CardValues, (row, lane): Place) -> Parts {
        if self.rows[row].get().is_none() {
            self.fill_from(table, row);
        }
        self.solved(row)[lane]
    }

    fn solved(&self, row: usize) -> &[Parts] {
        self.rows[row].get().expect("a row is solved after those that it leads to")
    }

    /// Solves a row and all that it can lead to.
    fn fill_from(&self, table: &CardValues, first: usize) {
        let gathers: Vec<_> =
            (0..table.lanes.count()).step_by(LANES).map(|lane| table.gathers(lane)).collect();
        let next_layer = |layer: &Vec<usize>| {
            let exits = layer.iter().flat_map(|&row| table.rows.all[row].exits).flatten();
            let mut rows: Vec<_> = exits.map(usize::from).collect();
            rows.sort_unstable();
            rows.dedup();
            (!rows.is_empty()).then_some(rows)
        };
        let layers: Vec<_> = std::iter::successors(Some(vec![first]), next_layer).collect();
        for layer in layers.iter().rev() {
            layer.par_iter().for_each(|&row| {
                self.rows[row].get_or_init(|| {
                    table.instructions.run(
                        #[inline(always)]
                        || self.solve_row(table, row, &gathers),
                    )
                });
            });
        }
    }

    #[inline(always)]
    fn solve_row(
        &self,
        table: &CardValues,
        number: usize,
        gathers: &[Vec<Gather<LANES>>],
    ) -> Box<[Parts]> {
        let row = &table.rows.all[number];
        let mut solved = vec![Parts::splat(0.0); table.lanes.count()].into_boxed_slice();
        let mut policy = Policy::blank();
        for (first, gathers) in (0..).step_by(LANES).zip(gathers) {
            // A full card has nothing to come.
            if gathers.is_empty() && row.exits.iter().all(Option::is_none) {
                continue;
            }
            let endings = labelled_endings(table, number, first, gathers);
            policy.solve(&table.scoring, row, &endings);
            let turn = Turn::of(table, row, &policy);
            for lane in 0..LANES {
                let (mut now, mut later) = (Parts::splat(0.0), Parts::splat(0.0));
                for Gather { face, lanes, points } in gathers {
                    for count in 0..6 {
                        let chance = turn.chances[6 * face + count].0[lane];
                        if chance > 0.0 {
                            let in_the_box = (count * (face + 1)) as f32;
                            now.0[*face] += chance * in_the_box;
                            now.0[self.boxes] += chance * (points[count].0[lane] - in_the_box);
                            later = later
                                + solved[usize::from(lanes[count][lane])] * Parts::splat(chance);
                        }
                    }
                }
                for (exit, next) in row.exits.iter().enumerate() {
                    let Some(next) = *next else { continue };
                    let chance = turn.chances[FIRST_EXIT + exit].0[lane];
                    // What the rolls are worth beyond the card that they leave is their points.
                    let left = chance * endings.lower[exit].0[0].0[lane];
                    let index = ScoreBox::UPPER.len() + table.rows.box_of(exit);
                    now.0[index] += turn.values[FIRST_EXIT + exit].0[lane] - left;
                    later = later + self.solved(next.into())[first + lane] * Parts::splat(chance);
                }
                if row.extra_yahtzee.is_some() {
                    now.0[self.boxes + 1] = turn.extra_yahtzees.0[lane];
                }
                solved[first + lane] = now + later;
            }
        }
        solved
    }
}

/// How a turn ends, for a vector of cards.
struct Turn {
    /// The chance of each ending.
    chances: [Vector<LANES>; ENDINGS],
    /// The sum of chance times value over the rolls that take each ending, without the bonus for an
    /// extra Yahtzee.
    values: [Vector<LANES>; ENDINGS],
    /// The expected bonus for an extra Yahtzee.
    extra_yahtzees: Vector<LANES>,
}

impl Turn {
    #[inline(always)]
    fn of(table: &CardValues, row: &Row, policy: &Policy<LANES>) -> Self {
        let zero = Vector::splat(0.0);
        let mut rolls: Chances<LANES> = [zero; MULTISETS];
        for (roll, &chance) in rolls[KEEPS..].iter_mut().zip(&ALL.chances) {
            *roll = Vector::splat(chance);
        }
        policy.follow(&mut rolls, 2);
        let mut turn = Self { chances: [zero; _], values: [zero; _], extra_yahtzees: zero };
        for (chance, best) in rolls[KEEPS..].iter().zip(&policy.boxes.0[KEEPS..]) {
            for lane in 0..LANES {
                let (ending, chance) = (ending_of(best, lane), chance.0[lane]);
                turn.chances[ending].0[lane] += chance;
                turn.values[ending].0[lane] += chance * best.0[0].0[lane];
            }
        }
        for roll in table.scoring.five_alike() {
            let bonus = rolls[roll] * Vector::splat(row.extra_yahtzee.unwrap_or(0.0));
            turn.extra_yahtzees = turn.extra_yahtzees + bonus;
            for lane in 0..LANES {
                turn.values[ending_of(&policy.boxes.0[roll], lane)].0[lane] -= bonus.0[lane];
            }
        }
        turn
    }
}

/// The value and the label of each ending, for the `N` cards of a row from the lane `first`.
#[inline(always)]
pub(super) fn labelled_endings<const N: usize>(
    table: &CardValues,
    row: usize,
    first: usize,
    gathers: &[Gather<N>],
) -> Endings<N, 2> {
    let closed = labelled(Moments::<N>::CLOSED.0[0], 0);
    let mut endings = Endings { upper: [[closed; 6]; 6], lower: [closed; _] };
    for Gather { face, lanes, points } in gathers {
        for count in 0..6 {
            let next = Vector(lanes[count].map(|lane| table.row(row)[usize::from(lane)]));
            endings.upper[*face][count] = labelled(next + points[count], 6 * face + count);
        }
    }
    for (exit, next) in table.rows.all[row].exits.iter().enumerate() {
        if let Some(next) = *next {
            let value = Vector::load(&table.row(next.into())[first..]);
            endings.lower[exit] = labelled(value, FIRST_EXIT + exit);
        }
    }
    endings
}
