//! An exact table of the points to come, for one column and all that can follow it. It is filled from
//! the fullest columns to that first one, a vector of lanes at a time.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::endings::Endings;
use super::lanes::Lanes;
use super::model::Model;
use super::moments::Moments;
use super::multisets::Sheet;
use super::rows::{Row, Rows};
use super::shape::{COUNTS, FIRST_EXIT, Shape, State, bits};
use super::shelf;
use super::vector::Vector;

/// How many lanes are solved at once with five dice. With AVX2 that takes two registers, which is faster
/// than one because each index that we load serves both.
pub(super) const WIDE: usize = 16;
/// The same where a sheet of [`WIDE`] lanes would not stay in the first-level cache.
pub(super) const NARROW: usize = 8;

/// The same with three moments in each lane. A browser's registers hold only four numbers.
const WITH_MOMENTS: usize = if cfg!(target_family = "wasm") { 4 } else { NARROW };
const MOMENTS: usize = 3;

/// A column's row and lane.
pub(super) type Place = (usize, usize);

pub(super) struct Table {
    pub lanes: Lanes,
    pub rows: Rows,
    /// How many boxes the first column has filled, and how many rolls it has saved.
    first: (usize, usize),
    /// How many numbers of saved rolls each row has room for.
    levels: usize,
    /// The room for a row's lanes. It is a power of two, so that a mask can replace the bounds check.
    stride: usize,
    /// By row, saved rolls and lane, as [`Table::fill`] returns them. [`Table::solve`] sets them.
    means: OnceLock<Vec<f32>>,
    /// The first three moments of each column, in the same way. Only a whole card's table needs them.
    moments: OnceLock<Vec<f32>>,
}

/// What filling one face's upper box does to a vector of lanes: for each count of that face, the lane
/// that each column moves to and the points that it earns. Those lanes are scattered over the row, so
/// their values have to be gathered one by one.
pub(super) struct Gather<const N: usize> {
    pub face: usize,
    pub counts: Vec<([u16; N], Vector<N>)>,
}

/// The turn of the `N` columns of a row from the lane `first`.
#[derive(Clone, Copy)]
pub(super) struct Moves<'a, const N: usize> {
    pub first: usize,
    /// How many boxes they have filled.
    pub filled: usize,
    pub gathers: &'a [Gather<N>],
    pub exits: &'a [(usize, usize)],
    extra_yahtzee: Option<f32>,
}

impl Table {
    /// Only lays the table out.
    pub fn new(model: &Model, first: State, saved: usize) -> Self {
        let shape = &model.shape;
        let width = if shape.card.dice() == 5 { WIDE } else { NARROW };
        let lanes = Lanes::new(shape, first.upper, width);
        let mut table = Self {
            stride: lanes.count().next_power_of_two(),
            lanes,
            rows: Rows::new(shape, first.lower),
            first: (shape.filled(first), saved),
            levels: 1 + saved + usize::from(shape.card.most_saved(shape.open(first))),
            means: OnceLock::new(),
            moments: OnceLock::new(),
        };
        if first == model.empty {
            let length = table.rows.all.len() * table.levels * MOMENTS * table.stride;
            table.moments = shelf::find(model.card(), length).map(Into::into).unwrap_or_default();
        }
        table
    }

    /// Works out the means, unless it has them. The first of the moments is the mean too.
    pub fn solve(&self, model: &Model) -> &Self {
        self.means.get_or_init(|| match self.moments.get() {
            Some(all) => all.chunks(self.stride).step_by(MOMENTS).collect::<Vec<_>>().concat(),
            None if model.card().dice() == 5 => self.fill::<WIDE, 1>(model),
            None => self.fill::<NARROW, 1>(model),
        });
        self
    }

    fn means(&self) -> &[f32] {
        self.means.get().expect("the table has been solved")
    }

    pub fn bytes(&self) -> usize {
        let solved = [&self.means, &self.moments].into_iter().filter_map(OnceLock::get);
        solved.map(|numbers| size_of_val(numbers.as_slice())).sum()
    }

    /// The most rolls that a column of the table can have saved with that many boxes filled.
    fn most_saved(&self, shape: &Shape, filled: usize) -> usize {
        self.first.1 + usize::from(shape.card.most_saved(filled - self.first.0))
    }

    pub fn has(&self, shape: &Shape, state: State, saved: usize) -> bool {
        self.find(state).is_some() && saved <= self.most_saved(shape, shape.filled(state))
    }

    fn find(&self, state: State) -> Option<Place> {
        self.rows.of(state.lower).zip(self.lanes.of(state.upper))
    }

    pub fn place(&self, state: State) -> Place {
        self.find(state).expect("the column follows the table's first")
    }

    /// The expected points still to come before a turn.
    pub fn to_come(&self, (row, lane): Place, saved: usize) -> f32 {
        self.means()[(row * self.levels + saved) * self.stride + lane]
    }

    /// The same for every lane of a row, without saved rolls.
    pub fn row(&self, row: usize) -> &[f32] {
        &self.means()[row * self.levels * self.stride..][..self.stride]
    }

    /// The means of the points to come, of their square and of their cube, without saved rolls.
    pub fn moments(&self, model: &Model, (row, lane): Place) -> [f32; MOMENTS] {
        let all = self.moments.get_or_init(|| {
            let all = self.fill::<WITH_MOMENTS, MOMENTS>(model);
            shelf::keep(model.card(), &all);
            all
        });
        std::array::from_fn(|k| all[(row * self.levels * MOMENTS + k) * self.stride + lane])
    }

    /// Solves every column, `N` lanes at a time. Returns the first `K` moments of the points still to
    /// come with play for the highest mean, by row, saved rolls, moment and lane.
    fn fill<const N: usize, const K: usize>(&self, model: &Model) -> Vec<f32> {
        let (gathers, size) = (&self.gathers::<N>(&model.shape), self.levels * K * self.stride);
        let mut all = vec![0.0; self.rows.all.len() * size];
        for layer in &self.rows.layers {
            let (solved, rest) = all.split_at_mut(layer.start * size);
            let rows = rest.par_chunks_mut(size).zip(&self.rows.all[layer.clone()]);
            let workspace = || (Box::new(Sheet::BLANK), vec![Endings::CLOSED; self.levels]);
            rows.for_each_init(workspace, |(sheet, endings), (values, row)| {
                let task = RowTask::<N, K> { model, table: self, solved, sheet, endings };
                model.shape.instructions.run(
                    #[inline(always)]
                    || task.run(row, gathers, values),
                );
            });
        }
        all
    }

    /// Returns the gathers of each vector of lanes. It skips a face whose box is closed in the whole
    /// vector, which is common because neighbouring lanes mostly have the same boxes filled.
    pub fn gathers<const N: usize>(&self, shape: &Shape) -> Vec<Vec<Gather<N>>> {
        let of_vector = |uppers: &[_; N]| {
            let open = uppers.map(|upper| shape.next_faces(upper));
            let gather = |face: usize| {
                let mut counts = vec![([0; N], Moments::<N>::CLOSED.0[0]); shape.card.dice() + 1];
                for lane in (0..N).filter(|&lane| open[lane] >> face & 1 == 1) {
                    for (count, (lanes, points)) in (0..).zip(&mut counts) {
                        let (next, gained) =
                            shape.after_face(uppers[lane], face, count * (face as u16 + 1));
                        let next = self.lanes.of(next).expect("the lanes have all that can follow");
                        (lanes[lane], points.0[lane]) = (next as u16, gained.into());
                    }
                }
                Gather { face, counts }
            };
            bits(open.iter().fold(0, |all, &it| all | u32::from(it))).map(gather).collect()
        };
        self.lanes.uppers.as_chunks().0.iter().map(of_vector).collect()
    }

    /// Each vector of a row whose columns have a box to fill, the fullest first.
    #[inline(always)]
    pub fn moves<'a, const N: usize>(
        &'a self,
        shape: &'a Shape,
        row: &'a Row,
        gathers: &'a [Vec<Gather<N>>],
    ) -> impl Iterator<Item = Moves<'a, N>> {
        let extra_yahtzee = shape.extra_yahtzee(row.lower);
        (0..).step_by(N).zip(gathers).filter_map(move |(first, gathers)| {
            let filled = shape.filled(State { lower: row.lower, upper: self.lanes.uppers[first] });
            let [upper, lower] = shape.next_sections(filled);
            let gathers = if upper { &gathers[..] } else { &[] };
            let exits = if lower { &row.exits[..] } else { &[] };
            let moves = Moves { first, filled, gathers, exits, extra_yahtzee };
            (gathers.len() + exits.len() > 0).then_some(moves)
        })
    }
}

impl<const N: usize> Moves<'_, N> {
    /// Writes the endings. `own` gives one moment of every lane of these columns' own row, and `of_row`
    /// that of another row.
    #[inline(always)]
    pub fn load<'a, const K: usize>(
        &self,
        endings: &mut Endings<N, K>,
        own: impl Fn(usize) -> &'a [f32],
        of_row: impl Fn(usize, usize) -> &'a [f32],
    ) {
        let open = self.gathers.iter().fold(0, |open, gather| open | 1 << gather.face);
        for face in bits(std::mem::replace(&mut endings.faces, open) & !open) {
            endings.values[COUNTS * face..][..COUNTS].fill(Moments::CLOSED);
        }
        for Gather { face, counts } in self.gathers {
            for (count, (lanes, points)) in counts.iter().enumerate() {
                let mut next = Moments::<N, K>::ZERO;
                for k in 0..K {
                    let mask = own(k).len() - 1;
                    let values = &own(k)[..=mask];
                    for lane in 0..N {
                        next.0[k].0[lane] = values[usize::from(lanes[lane]) & mask];
                    }
                }
                endings.values[COUNTS * face + count] = next.plus(*points);
            }
        }
        endings.exits = 0;
        for &(exit, row) in self.exits {
            for k in 0..K {
                endings.values[FIRST_EXIT + exit].0[k] =
                    Vector::load(&of_row(row, k)[self.first..]);
            }
            endings.exits |= 1 << exit;
        }
        endings.extra_yahtzee = Vector::splat(self.extra_yahtzee.unwrap_or(f32::NEG_INFINITY));
    }
}

struct RowTask<'a, const N: usize, const K: usize> {
    model: &'a Model,
    table: &'a Table,
    solved: &'a [f32],
    sheet: &'a mut Sheet<N, K>,
    /// By saved rolls.
    endings: &'a mut [Endings<N, K>],
}

impl<const N: usize, const K: usize> RowTask<'_, N, K> {
    /// Solves one row. A full column has 0 points to come, which is what `values` holds already. This
    /// must be inlined, with all that it calls: see [`Instructions::run`](super::Instructions::run).
    #[inline(always)]
    fn run(self, row: &Row, gathers: &[Vec<Gather<N>>], values: &mut [f32]) {
        let Self { model: Model { shape, scoring, turn, .. }, table, solved, sheet, endings } =
            self;
        let (stride, size) = (table.stride, values.len());
        let start = |saved: usize, k: usize| (saved * K + k) * stride;
        for moves in table.moves(shape, row, gathers) {
            let most_saved = table.most_saved(shape, moves.filled);
            let endings = &mut endings[..turn.endings_needed(most_saved)];
            for (saved, endings) in endings.iter_mut().enumerate() {
                moves.load(
                    endings,
                    |k| &values[start(saved, k)..][..stride],
                    |row, k| &solved[row * size + start(saved, k)..][..stride],
                );
            }
            // We subtract `base`, the value of a good ending, before the turn and add it back
            // after. The numbers in between are then small, so `f32` stays accurate to about
            // 0.0002.
            let mut base = Moments::<N>::ZERO;
            for Gather { face, .. } in moves.gathers {
                base = base.max(endings[0].upper(*face)[2].first());
            }
            for &(exit, _) in moves.exits {
                base = base.max(endings[0].exit(exit).first());
            }
            let [base] = base.0;
            for endings in &mut *endings {
                endings.add(Vector::splat(0.0) - base);
            }
            turn.values(
                sheet,
                most_saved,
                #[inline(always)]
                |stop, sheet| scoring.score_rolls(&endings[stop.saved], stop, sheet),
                #[inline(always)]
                |saved, value| {
                    let value = value.plus(base);
                    for k in 0..K {
                        values[start(saved, k) + moves.first..][..N].copy_from_slice(&value.0[k].0);
                    }
                },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::yahtzee::{Card, Instructions};

    /// Otherwise a robot's move in a browser could depend on whether a table had been kept.
    #[test]
    fn the_moments_bring_exactly_the_same_means() {
        let model = Model::new(&Card::default(), Instructions::Portable);
        let [alone, with_moments] = [(); 2].map(|()| Table::new(&model, model.empty, 0));
        with_moments.moments(&model, with_moments.place(model.empty));
        assert!(alone.solve(&model).means() == with_moments.solve(&model).means());
    }
}
