//! Finds each roll's best box, for a vector of columns.

use super::endings::Endings;
use super::moments::Moments;
use super::multisets::{MULTISETS, Multisets, Sheet, Slot};
use super::shape::{COUNTS, FIRST_EXIT, Shape, bits};
use super::vector::Vector;
use crate::yahtzee::{Extra, Joker, Thrown};

/// Which scoring of a turn is wanted.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stop {
    /// How many rolls the player saves by stopping there.
    pub saved: usize,
    pub on_the_first_roll: bool,
    /// Whether the sheet already has a value for each roll, which stays if it is better.
    pub may_roll_on: bool,
}

/// The rolls that score the same points in one lower box.
struct Scorers {
    points: f32,
    rolls: Vec<Slot>,
}

/// The exit and the points of each lower box in which a roll scores more than 0.
type Points = Vec<(usize, f32)>;

/// What the lower boxes give.
struct LowerPoints {
    /// By exit.
    scorers: Vec<Vec<Scorers>>,
    /// By face, for all dice alike.
    jokers: [Points; 6],
}

/// What each roll scores on one card, arranged to find its best box quickly.
///
/// For each vector of columns we fill two small tables: the best of Ones to Threes for each *triple*
/// of counts, and the same for Fours to Sixes. For faces 1 to 3, the roll 11356 has the triple
/// `[2, 0, 1]`. Many rolls share each entry, and a roll's best upper box is then the better of two
/// entries. Each open lower box visits only the rolls that score in it.
pub(super) struct Scoring {
    multisets: &'static Multisets,
    /// One bit for each lower box.
    lower_boxes: u32,
    extra: Option<Extra>,
    /// For each roll, its entry in each of the two tables.
    entries: Vec<[Slot; 2]>,
    /// On a later roll, and on the first.
    lower: [LowerPoints; 2],
    /// For each face, the index of the roll in which all the dice show it.
    pub all_alike: [usize; 6],
    /// The rolls that can take each ending in an upper box, and last all of them.
    takers: Vec<Vec<Slot>>,
}

fn triples(dice: u8) -> impl Iterator<Item = [u8; 3]> {
    let with_first =
        move |a| (0..=dice - a).flat_map(move |b| (0..=dice - a - b).map(move |c| [a, b, c]));
    (0..=dice).flat_map(with_first)
}

impl LowerPoints {
    fn new(shape: &Shape, all_alike: [usize; 6], on_the_first_roll: bool) -> Self {
        let multisets = Multisets::of(shape.card.dice());
        let points = |index: usize, as_a_joker: bool| -> Points {
            let (roll, thrown) = (multisets.roll(index), Thrown { on_the_first_roll, as_a_joker });
            let boxes = shape.lower.iter().map(|&index| &shape.card.boxes()[index]);
            let scores = boxes.map(|it| (it, it.points(roll, thrown))).filter(|it| it.1 > 0);
            scores.map(|(it, points)| (shape.exit(it, points), points.into())).collect()
        };
        let mut scorers: Vec<Vec<Scorers>> = (0..=shape.lower.len()).map(|_| Vec::new()).collect();
        for index in multisets.rolls() {
            for (exit, points) in points(index, false) {
                match scorers[exit].iter_mut().find(|known| known.points == points) {
                    Some(known) => known.rolls.push(Slot::new(index)),
                    None => scorers[exit].push(Scorers { points, rolls: vec![Slot::new(index)] }),
                }
            }
        }
        Self { scorers, jokers: all_alike.map(|index| points(index, true)) }
    }
}

impl Scoring {
    pub fn new(shape: &Shape) -> Self {
        let (dice, multisets) = (shape.card.dice(), Multisets::of(shape.card.dice()));
        let triples: Vec<_> = triples(dice as u8).collect();
        let triple = |counts: &[u8]| triples.partition_point(|triple| triple[..] < *counts);
        let entries = multisets.counts[multisets.rolls()].iter().map(|counts| {
            [triple(&counts[..3]), triples.len() + triple(&counts[3..])].map(Slot::new)
        });
        let all_alike =
            hotseat_engine::Face::ALL.map(|face| multisets.slot_of(vec![face; dice]).index());
        let takers = |ending: usize| {
            let count = |roll: usize| usize::from(multisets.counts[roll][ending / COUNTS]);
            let can_take = |&roll: &usize| ending == FIRST_EXIT || count(roll) == ending % COUNTS;
            multisets.rolls().filter(can_take).map(Slot::new).collect()
        };
        Self {
            takers: (0..=FIRST_EXIT).map(takers).collect(),
            multisets,
            lower_boxes: shape.open_lower(0),
            extra: shape.card.extra,
            entries: entries.collect(),
            lower: [false, true].map(|is_first| LowerPoints::new(shape, all_alike, is_first)),
            all_alike,
        }
    }

    /// Writes the value of each roll in its best box into `sheet`. The two tables take the place of
    /// the keeps, which are not needed now, so that no more memory competes for the cache.
    #[inline(always)]
    pub fn score_rolls<const N: usize, const K: usize>(
        &self,
        endings: &Endings<N, K>,
        stop: Stop,
        sheet: &mut Sheet<N, K>,
    ) {
        // Any open lower box can take a 0. The second exit of the Yahtzee box is left out here,
        // because only a score can take it.
        let mut zero = Moments::CLOSED;
        for exit in bits(endings.exits & self.lower_boxes) {
            zero = zero.max(endings.exit(exit));
        }
        match self.multisets.dice {
            5 => fill_triples::<N, K, 5>(endings, zero, sheet),
            _ => fill_triples::<N, K, 6>(endings, zero, sheet),
        }
        let rolls = (self.multisets.rolls().start..MULTISETS).zip(&self.entries);
        // The joker rules can forbid a roll's best box, so those rolls get their old values back later.
        let mut rolling_on = [Moments::CLOSED; 6];
        if stop.may_roll_on {
            for (value, &index) in rolling_on.iter_mut().zip(&self.all_alike) {
                *value = std::mem::replace(&mut sheet.0[index], Moments::CLOSED);
            }
            for (roll, &[low, high]) in rolls {
                sheet.0[roll] = sheet.at(Slot::new(roll)).max(sheet.at(low).max(sheet.at(high)));
            }
        } else {
            for (roll, &[low, high]) in rolls {
                sheet.0[roll] = sheet.at(low).max(sheet.at(high));
            }
        }
        let lower = &self.lower[usize::from(stop.on_the_first_roll)];
        for exit in bits(endings.exits) {
            let next = endings.exit(exit);
            for Scorers { points, rolls } in &lower.scorers[exit] {
                let in_the_box = next.plus(Vector::splat(*points));
                for &roll in rolls {
                    // If the compiler saw that we write where we read, it would emit a masked
                    // store, which is several times slower.
                    sheet.0[roll.index()] = sheet.at(roll).max(in_the_box);
                }
            }
        }
        if let Some(extra) = self.extra
            && endings.extra_yahtzee.0.iter().any(|&bonus| bonus >= 0.0)
        {
            self.score_extra_yahtzees(extra, endings, &lower.jokers, zero, sheet);
        }
        if stop.may_roll_on {
            for (&value, &index) in rolling_on.iter().zip(&self.all_alike) {
                sheet.0[index] = sheet.0[index].max(value);
            }
        }
    }

    /// Follows the same rules as [`Column::entry`](crate::yahtzee::Column::entry).
    #[inline(always)]
    fn score_extra_yahtzees<const N: usize, const K: usize>(
        &self,
        extra: Extra,
        endings: &Endings<N, K>,
        jokers: &[Points; 6],
        zero: Moments<N, K>,
        sheet: &mut Sheet<N, K>,
    ) {
        let (none, is_extra) = (Vector::splat(0.0), Moments([endings.extra_yahtzee; K]));
        let bonus = endings.extra_yahtzee.max(none);
        let elsewhere = if extra.only_in_own_box { none } else { bonus };
        for (face, &index) in self.all_alike.iter().enumerate() {
            let mut joker = zero;
            for &(exit, points) in &jokers[face] {
                if endings.exits >> exit & 1 == 1 {
                    joker = joker.max(endings.exit(exit).plus(Vector::splat(points)));
                }
            }
            let own = endings.upper(face)[self.multisets.dice].plus(bonus);
            let (usual, joker) = (sheet.0[index].plus(elsewhere), joker.plus(elsewhere));
            let best = match extra.joker {
                Joker::None => own.max(usual),
                Joker::Free => own.choose(own.max(usual), usual.max(joker)),
                Joker::Forced => own.choose(own, zero.choose(joker, usual)),
            };
            sheet.0[index] = is_extra.choose(best, sheet.0[index]);
        }
    }

    /// The rolls that can take an ending.
    #[inline(always)]
    pub fn rolls_for(&self, ending: usize) -> &[Slot] {
        &self.takers[ending.min(FIRST_EXIT)]
    }

    /// Whether the bonus for an extra Yahtzee is earned only in its own upper box.
    pub fn is_bonus_only_in_own_box(&self) -> bool {
        self.extra.is_some_and(|extra| extra.only_in_own_box)
    }
}

#[inline(always)]
fn fill_triples<const N: usize, const K: usize, const DICE: usize>(
    endings: &Endings<N, K>,
    zero: Moments<N, K>,
    sheet: &mut Sheet<N, K>,
) {
    // Every roll has some count of sixes, so that is a place to weigh the 0 for all of them.
    // It is written out, because the compiler would turn a loop into slow gathers and scatters.
    let [a, b, c, d, e, f, g] = *endings.upper(5);
    let sixes =
        [a.max(zero), b.max(zero), c.max(zero), d.max(zero), e.max(zero), f.max(zero), g.max(zero)];
    let mut entry = 0;
    for (first, third) in [(0, endings.upper(2)), (3, &sixes)] {
        for a in 0..=DICE {
            for b in 0..=DICE - a {
                let two = endings.upper(first)[a].max(endings.upper(first + 1)[b]);
                for &last in &third[..=DICE - a - b] {
                    sheet.0[entry] = two.max(last);
                    entry += 1;
                }
            }
        }
    }
}
