//! Fills in the table, from the fullest cards to the empty one, a vector of lanes at a time.

use rayon::prelude::*;

use super::lanes::{Lanes, WIDTH};
use super::moments::Moments;
use super::multisets::Sheet;
use super::rows::{Row, Rows};
use super::turn::{Endings, Scoring};
use super::vector::{Instructions, Vector};
use super::ways::Way;
use crate::yahtzee::{Card, RuleSet};

/// The most lanes that a row can hold. It is a power of two, so that `% ROW_CAPACITY` is a cheap
/// mask that lets the compiler drop the bounds check.
const ROW_CAPACITY: usize = 2048;

/// The first `K` moments of the points still to come before a turn, with play for the highest mean.
/// Indexed by row, moment and lane.
pub(super) type MomentTable<const K: usize> = Vec<[[f32; ROW_CAPACITY]; K]>;

/// A card's row and lane. Cards with the same place have the same future.
pub(super) type Place = (usize, usize);

pub(super) struct CardValues {
    pub lanes: Lanes,
    pub rows: Rows,
    pub scoring: Scoring,
    pub instructions: Instructions,
    means: MomentTable<1>,
}

/// What filling one face's upper box does to a vector of lanes: for 0 to 5 dice of that face, the
/// lane that each card moves to and the points that it earns. Those lanes are scattered over the
/// row, so their values have to be gathered one by one.
pub(super) struct Gather<const N: usize> {
    pub face: usize,
    pub lanes: [[u16; N]; 6],
    pub points: [Vector<N>; 6],
}

impl CardValues {
    pub fn solve(rules: RuleSet, instructions: Instructions) -> Self {
        let (lanes, rows) = (Lanes::new(rules), Rows::new(rules));
        let scoring = Scoring::new(rules, &rows);
        let mut table = Self { lanes, rows, scoring, instructions, means: Vec::new() };
        table.means = table.fill::<WIDTH, 1>();
        table
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.means.as_slice())
    }

    pub fn place(&self, card: &Card) -> Place {
        (self.rows.of(card), self.lanes.of(card))
    }

    /// Where a card goes when its turn ends this way, and what it gains, with any bonuses.
    pub fn after(&self, (row, lane): Place, Way { score_box, entry }: Way) -> (Place, u16) {
        let (place, points) = match score_box.face() {
            Some(face) => {
                let step = self.lanes.step(lane, face.index(), entry.points);
                ((row, step.lane.into()), step.points as u16)
            }
            None => {
                let next = self.rows.all[row].exits[self.rows.exit_of(score_box, entry.points)];
                ((next.expect("the box is open").into(), lane), entry.points)
            }
        };
        (place, points + entry.yahtzee_bonus)
    }

    /// The expected points still to come before a turn.
    pub fn to_come(&self, (row, lane): Place) -> f32 {
        self.means[row][0][lane]
    }

    /// The same for every lane of a row.
    pub fn row(&self, row: usize) -> &[f32; ROW_CAPACITY] {
        &self.means[row][0]
    }

    /// Solves every card, `N` lanes at a time, and returns `K` moments for each.
    pub fn fill<const N: usize, const K: usize>(&self) -> MomentTable<K> {
        let gathers: &Vec<_> =
            &(0..self.lanes.count()).step_by(N).map(|first| self.gathers::<N>(first)).collect();
        let mut powers = vec![[[0.0; ROW_CAPACITY]; K]; self.rows.all.len()];
        let mut first = 0;
        for &count in &self.rows.layers {
            let (solved, rest) = powers.split_at_mut(first);
            rest.par_iter_mut().zip(&self.rows.all[first..first + count]).for_each(
                |(values, row)| {
                    let task = RowTask { table: self, gathers, row, solved, values };
                    self.instructions.run(
                        #[inline(always)]
                        || task.run(),
                    );
                },
            );
            first += count;
        }
        powers
    }

    /// Returns the gathers for the `N` lanes from `first`. It skips a face whose box is closed in
    /// all of them, which is common because neighbouring lanes mostly have the same boxes filled.
    pub fn gathers<const N: usize>(&self, first: usize) -> Vec<Gather<N>> {
        let gather = |face| {
            let mut gather =
                Gather { face, lanes: [[0; N]; 6], points: [Moments::<N>::CLOSED.0[0]; 6] };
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

    /// Returns the value of each box for one card.
    pub fn endings(&self, (row, lane): Place) -> Endings<1, 1> {
        let mut endings = Endings::CLOSED;
        for (face, upper) in endings.upper.iter_mut().enumerate() {
            for (ending, step) in
                upper.iter_mut().zip(self.lanes.steps(lane, face).iter().flatten())
            {
                *ending = Moments::of([step.points + self.to_come((row, step.lane.into()))]);
            }
        }
        for (ending, exit) in endings.lower.iter_mut().zip(self.rows.all[row].exits) {
            if let Some(exit) = exit {
                *ending = Moments::of([self.to_come((exit.into(), lane))]);
            }
        }
        endings
    }
}

struct RowTask<'a, const N: usize, const K: usize> {
    table: &'a CardValues,
    gathers: &'a [Vec<Gather<N>>],
    row: &'a Row,
    solved: &'a [[[f32; ROW_CAPACITY]; K]],
    values: &'a mut [[f32; ROW_CAPACITY]; K],
}

impl<const N: usize, const K: usize> RowTask<'_, N, K> {
    /// Solves one row. It must be inlined, with all that it calls: see [`Instructions::run`].
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "iterators are not always inlined")]
    fn run(self) {
        let Self { table: CardValues { lanes, scoring, .. }, gathers, row, solved, values } = self;
        let mut sheet = Sheet::<N, K>::BLANK;
        // A full card has 0 points to come, which is what `values` holds already.
        let full = row.exits.iter().all(Option::is_none);
        let skipped = if full { lanes.layers[0].end / N } else { 0 };
        let (mut endings, mut last_gathers) = (Endings::CLOSED, &[][..]);
        for (vector, gathers) in gathers.iter().enumerate().skip(skipped) {
            let first = vector * N;
            for Gather { face, .. } in std::mem::replace(&mut last_gathers, gathers) {
                if gathers.iter().all(|it| it.face != *face) {
                    endings.upper[*face] = [Moments::CLOSED; 6];
                }
            }
            // We subtract `base`, the value of a good ending, before the turn and add it back
            // after. The numbers in between are then small, so `f32` stays accurate to about
            // 0.0002.
            let mut base = Moments::<N>::ZERO;
            for Gather { face, lanes, points } in gathers {
                for count in 0..6 {
                    let mut next = Moments::<N, K>::ZERO;
                    for k in 0..K {
                        for lane in 0..N {
                            next.0[k].0[lane] =
                                values[k][usize::from(lanes[count][lane]) % ROW_CAPACITY];
                        }
                    }
                    endings.upper[*face][count] = next.plus(points[count]);
                }
                base = base.max(endings.upper[*face][2].first());
            }
            for (ending, exit) in endings.lower.iter_mut().zip(row.exits) {
                if let Some(exit) = exit {
                    for k in 0..K {
                        ending.0[k] = Vector::load(&solved[usize::from(exit)][k][first..]);
                    }
                    base = base.max(ending.first());
                }
            }
            let [base] = base.0;
            for Gather { face, .. } in gathers {
                for ending in &mut endings.upper[*face] {
                    *ending = ending.plus(Vector::splat(0.0) - base);
                }
            }
            for ending in &mut endings.lower {
                *ending = ending.plus(Vector::splat(0.0) - base);
            }

            scoring.score_rolls(row, &endings, &mut sheet);
            let turn = scoring.whole_turn(&mut sheet).plus(base);
            for k in 0..K {
                values[k][first..first + N].copy_from_slice(&turn.0[k].0);
            }
        }
    }
}
