//! The multisets of a card's dice, and how adding or removing a die leads between them.
//!
//! The order of the dice does not matter, so 113 and 311 are one multiset. With five dice, the 252
//! multisets of all five are the *rolls*. The 210 smaller ones are the *keeps*: the dice that a player
//! can set aside before rolling the rest again. Six dice have 462 of each.

use std::ops::Range;
use std::sync::OnceLock;

use hotseat_engine::Face;

use super::moments::Moments;
use crate::yahtzee::Roll;

/// How many there are of up to six dice.
pub(super) const MULTISETS: usize = 924;

/// How many dice show each face.
pub(super) type Counts = [u8; 6];

/// An index into a [`Sheet`], checked when it is made and stored multiplied by eight.
///
/// An entry of 16 lanes takes 64 bytes, and an x86 load can multiply its index by eight at no cost,
/// so the load needs no arithmetic. A shift and a bounds check before every load would double the
/// number of instructions that the solver runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Slot(u16);

impl Slot {
    pub fn new(index: usize) -> Self {
        assert!(index < MULTISETS);
        Self(8 * index as u16)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0 / 8)
    }
}

/// The working array of one turn, with a value for each multiset. Five dice use half of it.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Sheet<const N: usize, const K: usize = 1>(pub [Moments<N, K>; MULTISETS]);

impl<const N: usize, const K: usize> Sheet<N, K> {
    pub const BLANK: Self = Self([Moments::CLOSED; MULTISETS]);

    #[inline(always)]
    #[expect(unsafe_code)]
    pub fn at(&self, slot: Slot) -> Moments<N, K> {
        // SAFETY: a slot is only ever eight times an index below `MULTISETS`, and an element takes
        // `4 * N * K` bytes, so this is the address of that element of the array.
        unsafe { *self.0.as_ptr().byte_add(usize::from(slot.0) * (N * K) / 2) }
    }

    #[inline(always)]
    #[expect(unsafe_code)]
    pub fn add(&mut self, slot: Slot, more: Moments<N, K>) {
        let sum = self.at(slot) + more;
        // SAFETY: this is the address that `at` reads.
        unsafe { *self.0.as_mut_ptr().byte_add(usize::from(slot.0) * (N * K) / 2) = sum }
    }
}

/// Neighbouring multisets with equally many different faces. Each has that many multisets with one
/// die fewer, so a loop over those can have a constant length.
pub(super) struct Run {
    /// The index of its first multiset.
    pub first: usize,
    /// One face counts as two, and is listed twice. For one alone the compiler would emit a masked
    /// store, which is slower than the second load.
    pub faces: usize,
    /// For each multiset in turn, the `faces` multisets with one die fewer.
    pub smaller: Vec<Slot>,
}

/// The multisets, sorted by size and then by the number of different faces.
pub(super) struct Multisets {
    pub dice: usize,
    pub counts: Vec<Counts>,
    /// For each keep, what it becomes with one more die of each face. The keeps are numbered first,
    /// and the rolls after them.
    pub larger: Vec<[Slot; 6]>,
    /// They cover every multiset but the empty one.
    pub runs: Vec<Run>,
    /// For each multiset, the chance of throwing it with all the dice.
    pub chances: [f32; MULTISETS],
}

impl Multisets {
    pub fn of(dice: usize) -> &'static Self {
        static BY_DICE: [OnceLock<Multisets>; 2] = [const { OnceLock::new() }; _];
        BY_DICE[dice - 5].get_or_init(|| Self::new(dice))
    }

    fn new(dice: usize) -> Self {
        let size = |counts: &Counts| usize::from(counts.iter().sum::<u8>());
        let kinds = |counts: &Counts| counts.iter().filter(|&&count| count > 0).count();
        let mut counts = vec![[0; 6]];
        for face in 0..6 {
            let with_more = |&base: &Counts| {
                (0..=dice - size(&base)).map(move |count| changed(base, face, count as i8))
            };
            counts = counts.iter().flat_map(with_more).collect();
        }
        let order = |counts: &Counts| (size(counts), kinds(counts), *counts);
        counts.sort_by_key(order);
        let slot =
            |wanted: Counts| Slot::new(counts.partition_point(|c| order(c) < order(&wanted)));

        let larger = |&keep: &Counts| std::array::from_fn(|face| slot(changed(keep, face, 1)));
        let faces = |held: &Counts| kinds(held).max(2);
        let smaller = |&held: &Counts| {
            let shown = (0..6).filter(move |&face| held[face] > 0);
            shown.map(move |face| slot(changed(held, face, -1))).cycle().take(faces(&held))
        };
        let runs = counts[1..].chunk_by(|a, b| faces(a) == faces(b)).map(|run| Run {
            first: slot(run[0]).index(),
            faces: faces(&run[0]),
            smaller: run.iter().flat_map(smaller).collect(),
        });
        let factorial = |count: &u8| (1..=u32::from(*count)).product::<u32>();
        let orders =
            |roll: &Counts| factorial(&(dice as u8)) / roll.iter().map(factorial).product::<u32>();
        let chance = |held: usize| match counts.get(held) {
            Some(roll) if size(roll) == dice => orders(roll) as f32 / 6_u32.pow(dice as u32) as f32,
            _ => 0.0,
        };
        Self {
            dice,
            larger: counts.iter().filter(|held| size(held) < dice).map(larger).collect(),
            runs: runs.collect(),
            chances: std::array::from_fn(chance),
            counts,
        }
    }

    /// The indexes of the rolls. The `min` lets the compiler drop bounds checks.
    #[inline(always)]
    pub fn rolls(&self) -> Range<usize> {
        self.larger.len().min(MULTISETS)..self.counts.len().min(MULTISETS)
    }

    /// The dice of the roll with that index, in rising order.
    pub fn roll(&self, index: usize) -> Roll {
        let of_face = |(&face, count)| std::iter::repeat_n(face, usize::from(count));
        let faces: Vec<_> = Face::ALL.iter().zip(self.counts[index]).flat_map(of_face).collect();
        Roll::from_fn(self.dice, |die| faces[die])
    }

    /// Finds the multiset of some dice.
    pub fn slot_of(&self, faces: impl IntoIterator<Item = Face>) -> Slot {
        faces.into_iter().fold(Slot::default(), |held, face| self.with(held, face))
    }

    /// Returns `held` with one more die. `held` must be a keep.
    pub fn with(&self, held: Slot, face: Face) -> Slot {
        self.larger[held.index()][face.index()]
    }
}

fn changed(mut counts: Counts, face: usize, by: i8) -> Counts {
    counts[face] = counts[face].wrapping_add_signed(by);
    counts
}
