//! Finds the choices that best play makes in one turn, and follows them forwards to see how often
//! the turn ends with each roll.
//!
//! The choices come from the same steps as the values (see `turn`). Each value travels with a
//! *label* that names the choice it stands for, so whichever value wins brings its label along.

use super::moments::Moments;
use super::multisets::{ALL, KEEPS, MULTISETS, ROLLS, Sheet};
use super::rows::{EXITS, Row};
use super::turn::{Endings, Scoring};
use super::vector::Vector;

/// The labels of the endings: six for each upper box, by the count of its face, and then the exits.
pub(super) const FIRST_EXIT: usize = 36;
pub(super) const ENDINGS: usize = FIRST_EXIT + EXITS;

/// How likely each multiset is, in each of `N` lanes.
pub(super) type Chances<const N: usize> = [Vector<N>; MULTISETS];

pub(super) struct Policy<const N: usize> {
    /// Each roll's value in its best box, labelled with that ending.
    pub boxes: Sheet<N, 2>,
    /// Each roll's value with one roll left and with two, labelled with the multiset to keep. A
    /// roll that is best left alone has its own label.
    keeps: [Sheet<N, 2>; 2],
    values: Sheet<N>,
}

/// A label is a small number in the bits of an `f32`. It is only ever copied.
#[inline(always)]
pub(super) fn labelled<const N: usize>(value: Vector<N>, label: usize) -> Moments<N, 2> {
    Moments([value, Vector::splat(f32::from_bits(label as u32))])
}

#[inline(always)]
fn label<const N: usize>(of: &Moments<N, 2>, lane: usize) -> usize {
    of.0[1].0[lane].to_bits() as usize
}

/// The label of a roll's best box. A lane that no game can reach may have no box to fill, and then
/// gets the last label.
#[inline(always)]
pub(super) fn ending_of<const N: usize>(roll: &Moments<N, 2>, lane: usize) -> usize {
    label(roll, lane).min(ENDINGS - 1)
}

impl<const N: usize> Policy<N> {
    pub fn blank() -> Box<Self> {
        Box::new(Self { boxes: Sheet::BLANK, keeps: [Sheet::BLANK; 2], values: Sheet::BLANK })
    }

    #[inline(always)]
    pub fn solve(&mut self, scoring: &Scoring, row: &Row, endings: &Endings<N, 2>) {
        let Self { boxes, keeps: [one_left, two_left], values } = self;
        scoring.score_rolls(row, endings, boxes);
        choose(scoring, boxes, values, one_left);
        choose(scoring, one_left, values, two_left);
    }

    /// `chances` has the rolls that were just thrown, with `rolls_after` more to come. On return they
    /// have the chance that the turn ends with them.
    #[inline(always)]
    pub fn follow(&self, chances: &mut Chances<N>, rolls_after: usize) {
        for keeps in self.keeps[..rolls_after].iter().rev() {
            chances[..KEEPS].fill(Vector::splat(0.0));
            for roll in KEEPS..MULTISETS {
                let chance = std::mem::replace(&mut chances[roll], Vector::splat(0.0));
                for lane in 0..N {
                    chances[label(&keeps.0[roll], lane)].0[lane] += chance.0[lane];
                }
            }
            throw(chances);
        }
    }
}

/// Given each roll's value in `after`, writes its value with one more roll to spare into `before`.
#[inline(always)]
fn choose<const N: usize>(
    scoring: &Scoring,
    after: &Sheet<N, 2>,
    values: &mut Sheet<N>,
    before: &mut Sheet<N, 2>,
) {
    for roll in KEEPS..KEEPS + ROLLS {
        values.0[roll] = after.0[roll].first();
    }
    scoring.expect(values);
    for held in 0..MULTISETS {
        before.0[held] = labelled(values.0[held].0[0], held);
    }
    scoring.choose_keeps(before);
}

/// Adds the missing dice to every keep, one at a time, from the smallest keep up.
#[inline(always)]
pub(super) fn throw<const N: usize>(chances: &mut Chances<N>) {
    for (keep, larger) in ALL.larger.iter().enumerate() {
        let sixth = chances[keep] * Vector::splat(1.0 / 6.0);
        for slot in larger {
            chances[slot.index()] = chances[slot.index()] + sixth;
        }
    }
}
