//! Lists the ways in which one column's turn can end. A *way* is a box together with what is scored
//! in it, so each way leaves a different column.
//!
//! When we play for points, an ending is worth its points plus the value of the rest of the game. A
//! chance of winning or of reaching a total does not add up like that, so `contest` and `reach`
//! have to value each resulting column separately.

use super::moments::Moments;
use super::multisets::{Multisets, Sheet};
use super::scoring::Stop;
use crate::yahtzee::{Card, Column, Entry, Roll, ScoreBox, Thrown};

/// No box has more kinds. It is a power of two, so that `% MOST_KINDS` is a cheap mask that lets the
/// compiler drop the bounds check.
const MOST_KINDS: usize = 64;
const NONE: u16 = u16::MAX;

/// The rolls, sorted into *kinds* that fare alike in one box on any column: one kind for each number
/// of points, and one for each roll of all dice alike, since that may be a joker.
pub(super) struct BoxKinds {
    /// One roll of each kind, and what it scores without the joker rule, on a later roll and on the
    /// first. The rolls of all dice alike come last.
    examples: Vec<(Roll, [u16; 2])>,
    /// For each roll, an index into `examples`.
    of_roll: Vec<u8>,
}

impl BoxKinds {
    /// In card order.
    pub fn all(card: &Card) -> Vec<Self> {
        let multisets = Multisets::of(card.dice());
        let rolls: Vec<_> = multisets.rolls().map(|index| multisets.roll(index)).collect();
        card.boxes().iter().map(|score_box| Self::new(score_box, &rolls)).collect()
    }

    fn new(score_box: &ScoreBox, rolls: &[Roll]) -> Self {
        let points = |roll, on_the_first_roll| {
            score_box.points(roll, Thrown { on_the_first_roll, as_a_joker: false })
        };
        let scored: Vec<_> =
            rolls.iter().map(|&it| (it, [points(it, false), points(it, true)])).collect();
        let kind = |&(roll, points): &(Roll, _)| (roll.all_alike(), points);
        let mut examples = scored.clone();
        examples.sort_by_key(kind);
        examples.dedup_by_key(|example| kind(example));
        assert!(examples.len() <= MOST_KINDS);
        let index = |roll| examples.partition_point(|example| kind(example) < kind(roll)) as u8;
        Self { of_roll: scored.iter().map(index).collect(), examples }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    /// That of its box on the card.
    pub index: usize,
    pub entry: Entry,
}

pub(super) struct Ways {
    multisets: &'static Multisets,
    pub all: Vec<Way>,
    /// Each box that may be filled, by its index. On a later roll and on the first, each of its kinds
    /// has an index into `all`, or [`NONE`] if such a roll may not go in that box.
    boxes: Vec<(usize, [[u16; MOST_KINDS]; 2])>,
}

impl Ways {
    pub fn of(kinds: &[BoxKinds], column: &Column) -> Self {
        let open = column.open_boxes().take(if column.card().in_order { 1 } else { usize::MAX });
        let mut all =
            Vec::with_capacity(open.clone().map(|it| kinds[it.index].examples.len()).sum());
        let (mut boxes, takes_extras) =
            (Vec::with_capacity(kinds.len()), column.takes_extra_yahtzees());
        for score_box in open {
            let (index, start, mut ways) = (score_box.index, all.len(), [[NONE; MOST_KINDS]; 2]);
            let examples = &kinds[index].examples;
            for is_first in [false, true] {
                if is_first && score_box.first_roll == 0 {
                    ways[1] = ways[0];
                    break;
                }
                for (kind, &(roll, points)) in examples.iter().enumerate() {
                    let is_alike = kind + 6 >= examples.len();
                    let entry = match is_alike && takes_extras {
                        true => column.entry(score_box, roll, is_first).ok(),
                        false => {
                            Some(Entry { points: points[usize::from(is_first)], yahtzee_bonus: 0 })
                        }
                    };
                    let Some(entry) = entry else { continue };
                    let earlier = if is_alike || is_first { &all[start..] } else { &[][..] };
                    let known = earlier.iter().position(|way: &Way| way.entry == entry);
                    ways[usize::from(is_first)][kind] =
                        known.map_or(all.len(), |it| start + it) as u16;
                    all.extend(known.is_none().then_some(Way { index, entry }));
                }
            }
            boxes.push((index, ways));
        }
        Self { multisets: Multisets::of(column.card().dice()), all, boxes }
    }

    /// The index in `all` of an entry that the column may take.
    pub fn index_of(&self, score_box: &ScoreBox, entry: Entry) -> usize {
        let first = self.all.partition_point(|way| way.index < score_box.index);
        first
            + self.all[first..]
                .iter()
                .position(|way| way.entry == entry)
                .expect("the entry is legal")
    }

    /// Writes the value of each roll in its best box into `sheet`. `values` has one entry for each way,
    /// first for no saved rolls, then for one, and so on.
    #[inline(always)]
    pub fn score_rolls<const N: usize, const K: usize>(
        &self,
        kinds: &[BoxKinds],
        values: &[Moments<N, K>],
        stop: Stop,
        sheet: &mut Sheet<N, K>,
    ) {
        let values = &values[stop.saved * self.all.len()..][..self.all.len()];
        let (rolls, mut of_kinds) =
            (&mut sheet.0[self.multisets.rolls()], [[Moments::CLOSED; MOST_KINDS]; 2]);
        if !stop.may_roll_on {
            rolls.fill(Moments::CLOSED);
        }
        // Two boxes at a time halve the writes. An odd one out is paired with itself.
        for pair in self.boxes.chunks(2) {
            let pair = [&pair[0], &pair[pair.len() - 1]];
            for (of_kind, (index, ways)) in of_kinds.iter_mut().zip(pair) {
                let ways =
                    &ways[usize::from(stop.on_the_first_roll)][..kinds[*index].examples.len()];
                for (value, &way) in of_kind.iter_mut().zip(ways) {
                    *value = values.get(usize::from(way)).copied().unwrap_or(Moments::CLOSED);
                }
            }
            let of_rolls = kinds[pair[0].0].of_roll.iter().zip(&kinds[pair[1].0].of_roll);
            for (roll, (&first, &second)) in rolls.iter_mut().zip(of_rolls) {
                let first = of_kinds[0][usize::from(first) % MOST_KINDS];
                *roll = roll.max(first).max(of_kinds[1][usize::from(second) % MOST_KINDS]);
            }
        }
    }
}
