//! Splits a table's expected points to come into *parts*: one for each box in card order, then one
//! for the upper bonus, and one for extra Yahtzees. The card must have no saved rolls.
//!
//! `policy` says how often a column's turn takes each ending. The column's parts are then the mean,
//! over those endings, of what the turn scores plus the parts of the column that it leaves. For
//! example, if half of the turns put 9 in Threes and the others leave a column whose Threes will bring
//! 7, the part of Threes is 8.
//!
//! That is many numbers for every column, so a row is worked out only when a question can reach it.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::endings::Endings;
use super::model::Model;
use super::policy::{Policy, Tally};
use super::shape::{COUNTS, FIRST_EXIT};
use super::table::{Gather, NARROW, Place, Table, WIDE};
use super::vector::Vector;
use crate::yahtzee::card::MOST_BOXES;

/// The parts are added up in blocks of this many.
const BLOCK: usize = 8;
pub(super) type Parts = [f32; (MOST_BOXES + 2).next_multiple_of(BLOCK)];

pub(super) struct PartsTable {
    /// How many numbers each column has.
    width: usize,
    rows: Vec<OnceLock<Box<[f32]>>>,
}

impl PartsTable {
    pub fn new(model: &Model, table: &Table) -> Self {
        let parts = model.card().boxes().len() + 1 + usize::from(model.card().extra.is_some());
        let rows = table.rows.all.iter().map(|_| OnceLock::new()).collect();
        Self { width: parts.next_multiple_of(BLOCK), rows }
    }

    pub fn bytes(&self) -> usize {
        self.rows.iter().filter_map(OnceLock::get).map(|row| size_of_val(&**row)).sum()
    }

    pub fn to_come(&self, model: &Model, table: &Table, (row, lane): Place) -> Parts {
        if self.rows[row].get().is_none() {
            match model.card().dice() {
                // A browser's registers hold only four numbers, so it takes the narrow vectors too.
                5 if !cfg!(target_family = "wasm") => self.fill_from::<WIDE>(model, table, row),
                _ => self.fill_from::<NARROW>(model, table, row),
            }
        }
        let mut parts = Parts::default();
        parts[..self.width].copy_from_slice(self.in_lane(self.solved(row), lane));
        parts
    }

    fn solved(&self, row: usize) -> &[f32] {
        self.rows[row].get().expect("a row is solved after those that it leads to")
    }

    #[inline(always)]
    fn in_lane<'a>(&self, row: &'a [f32], lane: usize) -> &'a [f32] {
        &row[lane * self.width..][..self.width]
    }

    /// Solves a row and all that it can lead to.
    fn fill_from<const N: usize>(&self, model: &Model, table: &Table, first: usize) {
        let (gathers, lower) = (table.gathers::<N>(&model.shape), table.rows.all[first].lower);
        // A 0 in the Yahtzee box never becomes a score.
        let follows = |&row: &usize| {
            let other = table.rows.all[row].lower;
            let extra = model.shape.extra_yahtzee(lower);
            other & lower == lower && (extra.is_none() || extra == model.shape.extra_yahtzee(other))
        };
        for layer in &table.rows.layers {
            layer.clone().into_par_iter().filter(follows).for_each_init(
                Policy::new,
                |policy, row| {
                    self.rows[row].get_or_init(|| {
                        model.shape.instructions.run(
                            #[inline(always)]
                            || self.solve_row(model, table, row, &gathers, policy),
                        )
                    });
                },
            );
        }
    }

    #[inline(always)]
    fn solve_row<const N: usize>(
        &self,
        model: &Model,
        table: &Table,
        row: usize,
        gathers: &[Vec<Gather<N>>],
        policy: &mut Policy<N>,
    ) -> Box<[f32]> {
        let mut solved = vec![0.0; table.lanes.count() * self.width].into_boxed_slice();
        let mut endings = [Endings::CLOSED];
        for moves in table.moves(&model.shape, &table.rows.all[row], gathers) {
            moves.load(&mut endings[0], |_| table.row(row), |next, _| table.row(next));
            policy.solve(model, &endings, model.turn.rerolls, true);
            let mut sums = [Parts::default(); N];
            policy.tally(
                model,
                &endings[0],
                #[inline(always)]
                |tally| {
                    for (lane, sum) in sums.iter_mut().enumerate() {
                        let chance = |ending: usize| tally.chances[ending].0[lane];
                        for Gather { face, counts } in moves.gathers {
                            for (count, (lanes, points)) in counts.iter().enumerate() {
                                let (ending, points) = (COUNTS * face + count, points.0[lane]);
                                if chance(ending) > 0.0 && points >= 0.0 {
                                    let later = self.in_lane(&solved, lanes[lane].into());
                                    tally.add(
                                        model,
                                        &endings[0],
                                        (ending, points),
                                        lane,
                                        later,
                                        sum,
                                    );
                                }
                            }
                        }
                        for &(exit, next) in moves.exits {
                            let ending = FIRST_EXIT + exit;
                            if chance(ending) > 0.0 {
                                let later = self.in_lane(self.solved(next), moves.first + lane);
                                tally.add(model, &endings[0], (ending, 0.0), lane, later, sum);
                            }
                        }
                        sum[model.card().boxes().len() + 1] += tally.extra_yahtzees.0[lane];
                    }
                },
            );
            for (parts, sum) in solved[moves.first * self.width..].chunks_mut(self.width).zip(&sums)
            {
                parts.copy_from_slice(&sum[..self.width]);
            }
        }
        solved
    }
}

impl<const N: usize> Tally<N> {
    /// Adds one ending's share in one lane to `parts`: what the turns that take it score, and `later`, the
    /// parts of the column that they leave. `points` are its own as
    /// [`Shape::for_each_ending`](super::shape::Shape::for_each_ending) has them.
    #[inline(always)]
    pub fn add(
        &self,
        model: &Model,
        endings: &Endings<N>,
        (ending, points): (usize, f32),
        lane: usize,
        later: &[f32],
        parts: &mut Parts,
    ) {
        let (chance, boxes) = (self.chances[ending].0[lane], model.card().boxes().len());
        let in_the_box = match ending / COUNTS {
            face @ 0..6 => {
                let in_the_box = (ending % COUNTS * (face + 1)) as f32;
                parts[boxes] += chance * (points - in_the_box);
                chance * in_the_box
            }
            // What the rolls are worth beyond the column that they leave is their points.
            _ => self.values[ending].0[lane] - chance * endings.values[ending].0[0].0[lane],
        };
        parts[model.shape.box_of(ending)] += in_the_box;
        for (sum, later) in parts.as_chunks_mut::<BLOCK>().0.iter_mut().zip(later.as_chunks().0) {
            *sum = (Vector(*sum) + Vector(*later) * Vector::splat(chance)).0;
        }
    }
}
