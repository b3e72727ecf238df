//! The 462 ways to hold up to five dice, and how they lead to one another.

use std::sync::LazyLock;

use hotseat_engine::Face;

use super::moments::Moments;
use crate::yahtzee::{DICE, Roll};

pub(super) const MULTISETS: usize = 462;
/// The multisets of fewer than five dice come first, and the rolls after them.
pub(super) const KEEPS: usize = 210;
pub(super) const ROLLS: usize = MULTISETS - KEEPS;

/// How many dice show each face.
pub(super) type Counts = [u8; 6];

/// A place in a [`Sheet`], as eight times its index. An address can scale that by eight for free,
/// which gives the byte offset in a sheet of sixteen lanes, where a shift and a bounds check on
/// every load would double the solver's instructions.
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

/// A worth for each multiset, or for each entry of a smaller table.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Sheet<const N: usize, const K: usize = 1>(pub [Moments<N, K>; MULTISETS]);

impl<const N: usize, const K: usize> Sheet<N, K> {
    pub const BLANK: Self = Self([Moments::CLOSED; MULTISETS]);

    #[inline(always)]
    #[expect(unsafe_code)]
    pub fn at(&self, slot: Slot) -> Moments<N, K> {
        // SAFETY: a slot is only ever eight times an index below `MULTISETS`, and a worth takes
        // `4 * N * K` bytes, so this is the address of that element of the array.
        unsafe { *self.0.as_ptr().byte_add(usize::from(slot.0) * (N * K) / 2) }
    }
}

/// Sorted by size, and then by the number of different faces, so that loops have fixed shapes.
pub(super) struct Multisets {
    pub counts: Vec<Counts>,
    /// For each keep, what it becomes with one more die of each face.
    pub larger: [[Slot; 6]; KEEPS],
    /// For each multiset, what it becomes without one die of each of its faces, padded with repeats.
    pub smaller: Vec<[Slot; DICE]>,
    /// The runs of multisets with the same number of different faces: that number, and the end.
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

    /// `held` and one more die. It must have room for that.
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
