//! The value of each way to end a turn, for a vector of columns.

use super::moments::Moments;
use super::shape::{COUNTS, ENDINGS, FIRST_EXIT, Shape, State, bits};
use super::vector::Vector;

/// It holds for one number of saved rolls after the turn.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Endings<const N: usize, const K: usize = 1> {
    /// By ending. A value includes all the later turns, and is [`Moments::CLOSED`] for a box that may
    /// not be chosen. That of an upper box includes its points and any upper bonus that they earn.
    /// That of an exit leaves out its points, which depend on the roll.
    pub values: [Moments<N, K>; ENDINGS],
    /// One bit for each face whose box is open in any lane.
    pub faces: u32,
    /// One bit for each exit that is open in any lane. The values of the others are never read.
    pub exits: u32,
    /// See [`Shape::extra_yahtzee`]. Minus infinity stands for `None`.
    pub extra_yahtzee: Vector<N>,
}

impl<const N: usize, const K: usize> Endings<N, K> {
    pub const CLOSED: Self = Self {
        values: [Moments::CLOSED; ENDINGS],
        faces: 0,
        exits: 0,
        extra_yahtzee: Moments::<N>::CLOSED.0[0],
    };

    /// By how many dice show the face.
    #[inline(always)]
    pub fn upper(&self, face: usize) -> &[Moments<N, K>; COUNTS] {
        &self.values.as_chunks().0[face]
    }

    #[inline(always)]
    pub fn exit(&self, exit: usize) -> Moments<N, K> {
        self.values[FIRST_EXIT + exit]
    }

    /// Adds the same points to every ending.
    #[inline(always)]
    pub fn add(&mut self, points: Vector<N>) {
        for face in bits(self.faces) {
            // It is written out, because the compiler would turn a loop into slow gathers and scatters.
            let [a, b, c, d, e, f, g] = &mut self.values.as_chunks_mut::<COUNTS>().0[face];
            (*a, *b, *c, *d) = (a.plus(points), b.plus(points), c.plus(points), d.plus(points));
            (*e, *f, *g) = (e.plus(points), f.plus(points), g.plus(points));
        }
        for exit in bits(self.exits) {
            self.values[FIRST_EXIT + exit] = self.exit(exit).plus(points);
        }
    }
}

impl<const N: usize> Endings<N> {
    /// Puts one column into a lane of `by_saved`, which has an entry for each number of saved rolls
    /// from 0 up. `to_come` is given a state, and writes its points to come for each of those numbers.
    #[inline(always)]
    pub fn set_lane(
        by_saved: &mut [Self],
        lane: usize,
        (shape, state): (&Shape, State),
        mut to_come: impl FnMut(State, &mut [f32]),
    ) {
        let mut values = [0.0; u8::MAX as usize];
        let values = &mut values[..by_saved.len()];
        let mut exits = 0;
        shape.for_each_ending(state, |ending, next, points| {
            to_come(next, values);
            for (endings, value) in by_saved.iter_mut().zip(&*values) {
                endings.values[ending].0[0].0[lane] = f32::from(points) + value;
            }
            exits |= ending.checked_sub(FIRST_EXIT).map_or(0, |exit| 1 << exit);
        });
        for endings in by_saved {
            endings.faces |= u32::from(state.upper.open);
            endings.exits |= exits;
            endings.extra_yahtzee.0[lane] =
                shape.extra_yahtzee(state.lower).unwrap_or(f32::NEG_INFINITY);
        }
    }
}
