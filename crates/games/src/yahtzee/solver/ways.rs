//! Lists the ways in which one card's turn can end. A *way* is a box together with what is scored
//! in it, so each way leaves a different card.
//!
//! When we play for points, an ending is worth its points plus the value of the rest of the game. A
//! chance of winning or of reaching a total does not add up like that, so `contest` and `reach`
//! have to value each resulting card separately.

use super::moments::Moments;
use super::multisets::{ALL, KEEPS, ROLLS, Sheet, roll_of};
use crate::yahtzee::{Card, Roll, RuleSet, ScoreBox};

/// For each box, the rolls sorted into *kinds* that fare alike in it on any card: one kind for each
/// number of points, and one for each roll of five alike, since that may be a joker.
pub(super) struct Kinds(Vec<BoxKinds>);

struct BoxKinds {
    score_box: ScoreBox,
    /// One roll of each kind.
    examples: Vec<Roll>,
    /// For each roll, an index into `examples`.
    of_roll: [u8; ROLLS],
}

impl Kinds {
    pub fn new(rules: RuleSet) -> Self {
        let of_box = |&score_box: &ScoreBox| {
            let kind = |roll: Roll| (rules.points(score_box, roll, false), roll.five_alike());
            let mut examples = Vec::new();
            let of_roll = std::array::from_fn(|index| {
                let roll = roll_of(&ALL.counts[KEEPS + index]);
                let known = examples.iter().take_while(|&&it| kind(it) != kind(roll)).count();
                examples.extend((known == examples.len()).then_some(roll));
                known as u8
            });
            BoxKinds { score_box, examples, of_roll }
        };
        Self(rules.boxes().iter().map(of_box).collect())
    }
}

pub(super) struct Ways {
    /// Each different card that the turn can leave.
    pub cards: Vec<Card>,
    /// For each open box and each roll, an index into `cards`, or [`NONE`] if the roll may not go
    /// in that box.
    boxes: Vec<(ScoreBox, [u8; ROLLS])>,
}

const NONE: u8 = u8::MAX;
const MOST_POINTS: usize = 50;

impl Ways {
    pub fn of(card: &Card, Kinds(kinds): &Kinds) -> Self {
        let open = kinds.iter().filter(|it| card.points(it.score_box).is_none());
        let mut cards = Vec::with_capacity(open.clone().map(|it| it.examples.len()).sum());
        let mut boxes = Vec::with_capacity(open.clone().count());
        for BoxKinds { score_box, examples, of_roll } in open {
            let (mut known, mut of_kind) = ([[NONE; MOST_POINTS + 1]; 2], [NONE; 256]);
            for (way_of_kind, &roll) in of_kind.iter_mut().zip(examples) {
                let Ok(entry) = card.entry(*score_box, roll) else { continue };
                let way =
                    &mut known[usize::from(entry.yahtzee_bonus > 0)][usize::from(entry.points)];
                if *way == NONE {
                    *way = cards.len() as u8;
                    cards.push(card.with(*score_box, entry));
                }
                *way_of_kind = *way;
            }
            boxes.push((*score_box, of_roll.map(|kind| of_kind[usize::from(kind)])));
        }
        Self { cards, boxes }
    }

    /// The index in `cards` of putting a roll into a box that may take it.
    pub fn taken_by(&self, score_box: ScoreBox, roll: Roll) -> usize {
        let (_, ways) = self.boxes.iter().find(|it| it.0 == score_box).expect("the box is open");
        ways[ALL.slot_of(roll.0).index() - KEEPS].into()
    }

    /// Writes the value of each roll in its best box into `sheet`. `values` has one entry for each
    /// of `cards`.
    #[inline(always)]
    pub fn score_rolls<const N: usize, const K: usize>(
        &self,
        values: &[Moments<N, K>],
        sheet: &mut Sheet<N, K>,
    ) {
        for (index, roll) in sheet.0[KEEPS..].iter_mut().enumerate() {
            let mut best = Moments::CLOSED;
            for (_, ways) in &self.boxes {
                if let Some(&value) = values.get(usize::from(ways[index])) {
                    best = best.max(value);
                }
            }
            *roll = best;
        }
    }
}
