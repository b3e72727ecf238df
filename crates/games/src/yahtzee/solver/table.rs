//! Filling in the table: every row, a vector of lanes at a time.

use rayon::prelude::*;

use super::lanes::{Lanes, WIDTH};
use super::multisets::Sheet;
use super::rows::{Row, Rows};
use super::turn::{Endings, Scoring};
use super::vector::{Instructions, Vector};
use crate::yahtzee::RuleSet;

/// Room for a row's lanes. A power of two, so that a gather needs a mask and no bounds check.
const ROW: usize = 2048;

pub(super) struct Table {
    pub lanes: Lanes,
    pub rows: Rows,
    pub scoring: Scoring,
    /// The expected points still to come before a turn, by row and then lane.
    to_come: Vec<f32>,
}

/// For one face and a vector of lanes: where each count of dice leads, and what it earns.
struct Gather<const N: usize> {
    face: usize,
    lanes: [[u16; N]; 6],
    points: [Vector<N>; 6],
}

impl Table {
    pub fn solve(rules: RuleSet, instructions: Instructions) -> Self {
        let (lanes, rows) = (Lanes::new(rules), Rows::new(rules));
        let scoring = Scoring::new(rules, &rows);
        let mut table = Self { lanes, rows, scoring, to_come: Vec::new() };
        table.to_come = match instructions {
            Instructions::Portable => table.fill::<WIDTH>(|task| task.run()),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(cpu) => table.fill::<WIDTH>(|task| cpu.vectorize(task)),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(cpu) => table.fill::<WIDTH>(|task| cpu.vectorize(task)),
        };
        table
    }

    pub fn to_come(&self, row: usize, lane: usize) -> f32 {
        self.to_come[row * ROW + lane]
    }

    fn fill<const N: usize>(&self, run: impl Fn(RowTask<N>) + Sync) -> Vec<f32> {
        let gathers: Vec<_> =
            (0..self.lanes.count()).step_by(N).map(|first| self.gathers(first)).collect();
        let mut to_come = vec![0.0; ROW * self.rows.all.len()];
        let mut first = 0;
        for &count in &self.rows.layers {
            let (solved, rest) = to_come.split_at_mut(first * ROW);
            let layer =
                rest.as_chunks_mut().0.par_iter_mut().zip(&self.rows.all[first..first + count]);
            layer.for_each(|(values, row)| {
                run(RowTask { table: self, gathers: &gathers, row, solved, values });
            });
            first += count;
        }
        to_come
    }

    /// Leaves out the faces that are filled in every lane, which neighbouring lanes mostly share.
    fn gathers<const N: usize>(&self, first: usize) -> Vec<Gather<N>> {
        let gather = |face| {
            let mut gather = Gather { face, lanes: [[0; N]; 6], points: [Vector::CLOSED; 6] };
            let mut any = false;
            for lane in 0..N {
                for (count, step) in
                    self.lanes.steps(first + lane, face).iter().flatten().enumerate()
                {
                    (gather.lanes[count][lane], gather.points[count].0[lane]) =
                        (step.lane, step.points);
                    any = true;
                }
            }
            any.then_some(gather)
        };
        (0..6).filter_map(gather).collect()
    }

    /// What follows each box for one card.
    pub fn endings(&self, row: usize, lane: usize) -> Endings<1> {
        let upper = std::array::from_fn(|face| match self.lanes.steps(lane, face) {
            Some(steps) => steps.map(|s| Vector([s.points + self.to_come(row, s.lane.into())])),
            None => [Vector::CLOSED; 6],
        });
        let after = |exit: u16| Vector([self.to_come(exit.into(), lane)]);
        Endings { upper, lower: self.rows.all[row].exits.map(|e| e.map_or(Vector::CLOSED, after)) }
    }
}

struct RowTask<'a, const N: usize> {
    table: &'a Table,
    gathers: &'a [Vec<Gather<N>>],
    row: &'a Row,
    solved: &'a [f32],
    values: &'a mut [f32; ROW],
}

#[cfg(target_arch = "x86_64")]
impl<const N: usize> pulp::NullaryFnOnce for RowTask<'_, N> {
    type Output = ();

    #[inline(always)]
    fn call(self) {
        self.run();
    }
}

impl<const N: usize> RowTask<'_, N> {
    /// Inlined, with all that it calls, into the function that switches the instructions on.
    #[inline(always)]
    fn run(self) {
        let Self { table: Table { lanes, scoring, .. }, gathers, row, solved, values } = self;
        let (mut tables, mut sheet) = (Sheet::<N>::BLANK, Sheet::<N>::BLANK);
        // With every box filled, nothing is to come.
        let full = row.exits.iter().all(Option::is_none);
        let skipped = if full { lanes.layers[0].end / N } else { 0 };
        for (vector, gathers) in gathers.iter().enumerate().skip(skipped) {
            let first = vector * N;
            let mut endings =
                Endings { upper: [[Vector::CLOSED; 6]; 6], lower: [Vector::CLOSED; _] };
            // The turn is worked out relative to this, which keeps `f32` good for four decimals.
            let mut base = Vector::splat(0.0);
            for Gather { face, lanes, points } in gathers {
                for count in 0..6 {
                    let mut next = Vector::splat(0.0);
                    for lane in 0..N {
                        next.0[lane] = values[usize::from(lanes[count][lane]) % ROW];
                    }
                    endings.upper[*face][count] = points[count] + next;
                }
                base = base.max(endings.upper[*face][2]);
            }
            for (ending, exit) in endings.lower.iter_mut().zip(row.exits) {
                if let Some(exit) = exit {
                    *ending = Vector::load(&solved[usize::from(exit) * ROW + first..]);
                    base = base.max(*ending);
                }
            }
            for ending in endings.upper.as_flattened_mut() {
                *ending = *ending - base;
            }
            for ending in &mut endings.lower {
                *ending = *ending - base;
            }

            scoring.score_rolls(row, &endings, &mut tables, &mut sheet);
            for _reroll in 0..2 {
                scoring.expect(&mut sheet);
                scoring.choose_keeps(&mut sheet);
            }
            values[first..first + N].copy_from_slice(&(base + scoring.first_roll(&sheet)).0);
        }
    }
}
