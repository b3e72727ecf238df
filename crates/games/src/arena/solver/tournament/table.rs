//! Remembers what the search has learnt about positions, in a fixed amount of memory.
//!
//! A position that is pushed out by another is searched again if it is needed, so the size of the
//! table changes only the speed and never an answer.

/// A chance, as its place in the sorted list of the chances that a battle can begin with.
pub(super) type Rank = u8;

/// What is known of a position: its rank is from `lowest` to `highest`.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub lowest: Rank,
    pub highest: Rank,
    /// The cell of the walk that was last found to be good enough, to try first next time.
    pub best_cell: u8,
}

/// Each entry has a position's key in its high bits, above a [`Known`]. No key is 0.
pub(super) struct KnownValues(Vec<u64>);

const RANK_BITS: u32 = 7;
const KNOWN_BITS: u32 = 2 * RANK_BITS + u8::BITS;
pub(super) const KEY_BITS: u32 = u64::BITS - KNOWN_BITS;
pub(super) const MOST_RANKS: usize = 1 << RANK_BITS;

impl KnownValues {
    /// A table with two to the power of `bits` entries.
    pub fn new(bits: u32) -> Self {
        Self(vec![0; 1 << bits])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    /// The first of the two entries that may hold `key`.
    fn place(&self, key: u64) -> usize {
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (u64::BITS - self.0.len().ilog2())) as usize & !1
    }

    pub fn get(&self, key: u64) -> Option<Known> {
        let entry = self.0[self.place(key)..][..2].iter().find(|&&it| it >> KNOWN_BITS == key)?;
        let rank = |shift: u32| (entry >> shift) as Rank % MOST_RANKS as Rank;
        let best_cell = (entry >> (2 * RANK_BITS)) as u8;
        Some(Known { lowest: rank(0), highest: rank(RANK_BITS), best_cell })
    }

    /// Of two entries, the first keeps the larger key and the second takes any other. The search
    /// gives larger keys to positions with more walks left, which take longer to work out again.
    pub fn set(&mut self, key: u64, Known { lowest, highest, best_cell }: Known) {
        let known = (u64::from(best_cell) << RANK_BITS | u64::from(highest)) << RANK_BITS;
        let (place, entry) = (self.place(key), key << KNOWN_BITS | known | u64::from(lowest));
        let first = self.0[place];
        if key > first >> KNOWN_BITS {
            self.0[place + 1] = first;
        }
        self.0[place + usize::from(key < first >> KNOWN_BITS)] = entry;
    }
}
