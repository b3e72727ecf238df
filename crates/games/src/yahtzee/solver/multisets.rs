//! The 462 multisets of up to five dice, and how adding or removing a die leads between them.
//!
//! The order of the dice does not matter, so 113 and 311 are one multiset. The 252 multisets of
//! five dice are the *rolls*. The 210 smaller ones are the *keeps*: the dice that a player can set
//! aside before rolling the rest again.

use std::sync::LazyLock;

use hotseat_engine::Face;

use super::moments::Moments;
use crate::yahtzee::{DICE, Roll};

pub(super) const MULTISETS: usize = 462;
/// How many keeps there are. They are numbered first, and the rolls after them.
pub(super) const KEEPS: usize = 210;
pub(super) const ROLLS: usize = MULTISETS - KEEPS;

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

    pub fn index(self) -> usize {
        usize::from(self.0 / 8)
    }
}

/// The working array of one turn, with a value for each multiset. `Scoring::score_rolls` uses a
/// second sheet as scratch space for its smaller tables.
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
}

/// The multisets, sorted by size and then by the number of different faces. Neighbours then have
/// equally many `smaller` multisets, so a loop over those can have a constant length.
pub(super) struct Multisets {
    pub counts: Vec<Counts>,
    /// For each keep, what it becomes with one more die of each face.
    pub larger: [[Slot; 6]; KEEPS],
    /// For each multiset, those with one die fewer. The list is padded to five by repeating it.
    pub smaller: Vec<[Slot; DICE]>,
    /// For each run of multisets with equally many different faces: that number of faces, and the
    /// index at which the run ends.
    pub runs: Vec<(usize, usize)>,
    /// For each roll, the chance of throwing it.
    pub chances: Vec<f32>,
}

pub(super) static ALL: LazyLock<Multisets> = LazyLock::new(Multisets::new);

impl Multisets {
    fn new() -> Self {
        let size = |counts: &Counts| usize::from(counts.iter().sum::<u8>());
        let kinds = |counts: &Counts| counts.iter().filter(|&&count| count > 0).count();
        let mut counts = vec![[0; 6]];
        for face in 0..6 {
            let with_more = |&base: &Counts| {
                (0..=DICE - size(&base)).map(move |count| changed(base, face, count as i8))
            };
            counts = counts.iter().flat_map(with_more).collect();
        }
        let order = |counts: &Counts| (size(counts), kinds(counts), *counts);
        counts.sort_by_key(order);
        let slot =
            |wanted: Counts| Slot::new(counts.partition_point(|c| order(c) < order(&wanted)));

        let larger = |&keep: &Counts| std::array::from_fn(|face| slot(changed(keep, face, 1)));
        let smaller = |&held: &Counts| {
            let slots = (0..6).filter(|&f| held[f] > 0).map(|f| slot(changed(held, f, -1)));
            let mut slots = slots.cycle();
            std::array::from_fn(|_| slots.next().unwrap_or_default())
        };
        let mut end = 0;
        let runs = counts.chunk_by(|a, b| kinds(a) == kinds(b)).map(|run| {
            end += run.len();
            (kinds(&run[0]), end)
        });
        let factorial = |count: &u8| (1..=u32::from(*count)).product::<u32>();
        let orders = |roll: &Counts| 120 / roll.iter().map(factorial).product::<u32>();
        Self {
            larger: std::array::from_fn(|keep| larger(&counts[keep])),
            smaller: counts.iter().map(smaller).collect(),
            runs: runs.collect(),
            chances: counts[KEEPS..].iter().map(|roll| orders(roll) as f32 / 7776.0).collect(),
            counts,
        }
    }

    /// Returns `held` with one more die. `held` must have fewer than five.
    pub fn with(&self, held: Slot, face: Face) -> Slot {
        self.larger[held.index()][face.index()]
    }
}

fn changed(mut counts: Counts, face: usize, by: i8) -> Counts {
    counts[face] = counts[face].wrapping_add_signed(by);
    counts
}

pub(super) fn roll_of(counts: &Counts) -> Roll {
    let of_face = |(&face, &count)| std::iter::repeat_n(face, usize::from(count));
    let mut faces = Face::ALL.iter().zip(counts).flat_map(of_face);
    Roll(std::array::from_fn(|_| faces.next().expect("a roll has five dice")))
}
