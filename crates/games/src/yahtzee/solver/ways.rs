//! Lists the ways in which one card's turn can end. A *way* is a box together with what is scored
//! in it, so each way leaves a different card.
//!
//! When we play for points, an ending is worth its points plus the value of the rest of the game. A
//! chance of winning or of reaching a total does not add up like that, so `contest` and `reach`
//! have to value each resulting card separately.

use std::sync::OnceLock;

use super::moments::Moments;
use super::multisets::{ALL, KEEPS, ROLLS, Sheet, roll_of};
use crate::yahtzee::{Card, Entry, Roll, RuleSet, ScoreBox};

/// Chance has the most kinds. It is a power of two, so that `% MOST_KINDS` is a cheap mask that lets
/// the compiler drop the bounds check.
const MOST_KINDS: usize = 32;

/// The rolls, sorted into *kinds* that fare alike in one box on any card: one kind for each number
/// of points, and one for each roll of five alike, since that may be a joker.
struct BoxKinds {
    score_box: ScoreBox,
    /// One roll of each kind, and what it scores without the joker rule.
    examples: Vec<(Roll, u16)>,
    /// For each roll, an index into `examples`.
    of_roll: [u8; ROLLS],
}

impl BoxKinds {
    /// In card order.
    fn all(rules: RuleSet) -> &'static [Self] {
        static BY_RULES: [OnceLock<Vec<BoxKinds>>; RuleSet::ALL.len()] =
            [const { OnceLock::new() }; _];
        BY_RULES[rules as usize]
            .get_or_init(|| rules.boxes().iter().map(|&it| Self::new(rules, it)).collect())
    }

    fn new(rules: RuleSet, score_box: ScoreBox) -> Self {
        let kind = |(roll, points): (Roll, u16)| (roll.five_alike(), points);
        let mut examples = Vec::new();
        let of_roll = std::array::from_fn(|index| {
            let roll = roll_of(&ALL.counts[KEEPS + index]);
            let example = (roll, rules.points(score_box, roll, false));
            let known = examples.iter().take_while(|&&it| kind(it) != kind(example)).count();
            examples.extend((known == examples.len()).then_some(example));
            known as u8
        });
        assert!(examples.len() <= MOST_KINDS);
        Self { score_box, examples, of_roll }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    pub score_box: ScoreBox,
    pub entry: Entry,
}

impl Way {
    pub fn taken_on(self, card: &Card) -> Card {
        card.with(self.score_box, self.entry)
    }
}

pub(super) struct Ways {
    pub all: Vec<Way>,
    /// For each open box and each of its kinds, an index into `all`, or [`NONE`] if such a roll may
    /// not go in that box.
    boxes: Vec<(&'static BoxKinds, [u8; MOST_KINDS])>,
}

const NONE: u8 = u8::MAX;
const MOST_POINTS: usize = 50;

impl Ways {
    pub fn of(card: &Card) -> Self {
        let open = BoxKinds::all(card.rules()).iter();
        let open = open.filter(|it| card.points(it.score_box).is_none());
        let mut all = Vec::with_capacity(open.clone().map(|it| it.examples.len()).sum());
        let mut boxes = Vec::with_capacity(ScoreBox::COUNT);
        for kinds @ &BoxKinds { score_box, .. } in open {
            let (mut known, mut ways) = ([[NONE; MOST_POINTS + 1]; 2], [NONE; MOST_KINDS]);
            // The last example is not five alike. A box that may take it may take any roll,
            // unless that is an extra Yahtzee.
            let allowed = card.entry(score_box, kinds.examples[kinds.examples.len() - 1].0).is_ok();
            for (way_of_kind, &(roll, points)) in ways.iter_mut().zip(&kinds.examples) {
                let entry = match card.extra_yahtzee(roll) {
                    Some(_) => card.entry(score_box, roll).ok(),
                    None => allowed.then_some(Entry { points, yahtzee_bonus: 0 }),
                };
                let Some(entry) = entry else { continue };
                let way =
                    &mut known[usize::from(entry.yahtzee_bonus > 0)][usize::from(entry.points)];
                if *way == NONE {
                    *way = all.len() as u8;
                    all.push(Way { score_box, entry });
                }
                *way_of_kind = *way;
            }
            boxes.push((kinds, ways));
        }
        Self { all, boxes }
    }

    /// The index in `all` of putting a roll into a box that may take it.
    pub fn taken_by(&self, score_box: ScoreBox, roll: Roll) -> usize {
        let open = self.boxes.iter().find(|(kinds, _)| kinds.score_box == score_box);
        let (kinds, ways) = open.expect("the box is open");
        ways[usize::from(kinds.of_roll[ALL.slot_of(roll.0).index() - KEEPS])].into()
    }

    /// Writes the value of each roll in its best box into `sheet`. `values` has one entry for each
    /// way.
    #[inline(always)]
    pub fn score_rolls<const N: usize, const K: usize>(
        &self,
        values: &[Moments<N, K>],
        sheet: &mut Sheet<N, K>,
    ) {
        let mut of_kinds = [[Moments::CLOSED; MOST_KINDS]; 2];
        sheet.0[KEEPS..].fill(Moments::CLOSED);
        // Two boxes at a time halve the writes. An odd one out is paired with itself.
        for pair in self.boxes.chunks(2) {
            let pair = [&pair[0], &pair[pair.len() - 1]];
            for (of_kind, (kinds, ways)) in of_kinds.iter_mut().zip(pair) {
                for (value, &way) in of_kind.iter_mut().zip(&ways[..kinds.examples.len()]) {
                    *value = values.get(usize::from(way)).copied().unwrap_or(Moments::CLOSED);
                }
            }
            for (index, roll) in sheet.0[KEEPS..].iter_mut().enumerate() {
                let first = of_kinds[0][usize::from(pair[0].0.of_roll[index]) % MOST_KINDS];
                let second = of_kinds[1][usize::from(pair[1].0.of_roll[index]) % MOST_KINDS];
                *roll = roll.max(first).max(second);
            }
        }
    }
}
