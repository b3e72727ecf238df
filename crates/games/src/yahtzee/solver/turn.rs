//! Works backwards through one turn, for a vector of cards: from the value of each box, to that of
//! each roll, to that of each keep.

use super::moments::Moments;
use super::multisets::{ALL, KEEPS, MULTISETS, Multisets, ROLLS, Run, Sheet, Slot, roll_of};
use super::rows::{EXITS, Row, Rows};
use super::vector::Vector;
use crate::yahtzee::{DICE, RuleSet};

/// How many triples of counts there are for up to five dice on three faces. For faces 1 to 3, the
/// roll 11356 has the triple `[2, 0, 1]`.
const TRIPLES: usize = 56;

/// The value of each *ending*, which is a box that the turn can end by filling. It includes all the
/// later turns, and is [`Moments::CLOSED`] for a box that may not be chosen.
pub(super) struct Endings<const N: usize, const K: usize> {
    /// Indexed by face, then by how many dice show it. Includes the box's points and any upper
    /// bonus that they earn.
    pub upper: [[Moments<N, K>; 6]; 6],
    /// Indexed by exit (see [`EXITS`]). Leaves out the box's points, which depend on the roll.
    pub lower: [Moments<N, K>; EXITS],
}

impl<const N: usize, const K: usize> Endings<N, K> {
    pub const CLOSED: Self =
        Self { upper: [[Moments::CLOSED; 6]; 6], lower: [Moments::CLOSED; EXITS] };
}

/// The rolls that score the same points in one lower box.
struct Scorers {
    points: f32,
    rolls: Vec<Slot>,
}

/// The exit and the points of each lower box in which a roll scores more than 0.
type Points = Vec<(usize, f32)>;

/// What each roll scores under one rule set, arranged to find its best box quickly.
///
/// For each vector of cards we fill two small tables: the best of Ones to Threes for each triple of
/// counts, and the same for Fours to Sixes. Many rolls share each entry, and a roll's best upper box
/// is then the better of two entries. Each open lower box visits only the rolls that score in it.
pub(super) struct Scoring {
    multisets: &'static Multisets,
    lower_boxes: usize,
    forced_joker: bool,
    /// For each roll, its entry in each of the two tables.
    entries: Vec<[Slot; 2]>,
    /// By exit.
    scorers: [Vec<Scorers>; EXITS],
    /// For each face: the index of the roll with five of it, and what that roll scores as a joker.
    five_alike: Vec<(usize, Points)>,
}

fn triples() -> impl Iterator<Item = [u8; 3]> {
    (0..=5).flat_map(|a| (0..=5 - a).flat_map(move |b| (0..=5 - a - b).map(move |c| [a, b, c])))
}

impl Scoring {
    pub fn new(rules: RuleSet, rows: &Rows) -> Self {
        let multisets = &*ALL;
        let (mut entries, mut five_alike) = (Vec::new(), Vec::new());
        let mut scorers = <[Vec<Scorers>; EXITS]>::default();
        for (index, counts) in multisets.counts.iter().enumerate().skip(KEEPS) {
            let roll = roll_of(counts);
            let points = |joker: bool| -> Points {
                let scores = rows.boxes.iter().map(|&b| rules.points(b, roll, joker)).enumerate();
                let scores = scores.filter(|&(_, points)| points > 0);
                scores.map(|(b, points)| (rows.exit(b, points), points.into())).collect()
            };
            for (exit, points) in points(false) {
                match scorers[exit].iter_mut().find(|known| known.points == points) {
                    Some(known) => known.rolls.push(Slot::new(index)),
                    None => scorers[exit].push(Scorers { points, rolls: vec![Slot::new(index)] }),
                }
            }
            let triple = |counts: &[u8]| triples().take_while(|triple| triple != counts).count();
            entries.push([triple(&counts[..3]), TRIPLES + triple(&counts[3..])].map(Slot::new));
            five_alike.extend(roll.five_alike().map(|face| (face, (index, points(true)))));
        }
        five_alike.sort_by_key(|&(face, _)| face);
        let five_alike = five_alike.into_iter().map(|(_, entry)| entry).collect();
        Self {
            multisets,
            lower_boxes: rows.boxes.len(),
            forced_joker: rules == RuleSet::Official,
            entries,
            scorers,
            five_alike,
        }
    }

    /// Writes the value of each roll in its best box into `sheet`. The two tables take the place of
    /// the keeps, which are not needed yet, so that no more memory competes for the cache.
    #[inline(always)]
    pub fn score_rolls<const N: usize, const K: usize>(
        &self,
        row: &Row,
        Endings { upper, lower }: &Endings<N, K>,
        sheet: &mut Sheet<N, K>,
    ) {
        // Any open lower box can take a 0. The exit for 50 in the Yahtzee box is left out here,
        // because only five alike can take it.
        let mut zero = Moments::CLOSED;
        for &next in &lower[..self.lower_boxes] {
            zero = zero.max(next);
        }
        // Every roll has some count of sixes, so that is a place to weigh the 0 for all of them.
        // It is written out, because the compiler would turn a loop into slow gathers and scatters.
        let [a, b, c, d, e, f] = upper[5];
        let sixes = [a.max(zero), b.max(zero), c.max(zero), d.max(zero), e.max(zero), f.max(zero)];
        let mut entry = 0;
        for (first, third) in [(0, &upper[2]), (3, &sixes)] {
            for a in 0..=DICE {
                for b in 0..=DICE - a {
                    let two = upper[first][a].max(upper[first + 1][b]);
                    for &last in &third[..=DICE - a - b] {
                        sheet.0[entry] = two.max(last);
                        entry += 1;
                    }
                }
            }
        }
        for (roll, &[low, high]) in (KEEPS..MULTISETS).zip(&self.entries) {
            sheet.0[roll] = sheet.at(low).max(sheet.at(high));
        }
        for (exit, &next) in lower.iter().enumerate() {
            if row.exits[exit].is_none() {
                continue;
            }
            for Scorers { points, rolls } in &self.scorers[exit] {
                let in_the_box = next.plus(Vector::splat(*points));
                for &roll in rolls {
                    // If the compiler saw that we write where we read, it would emit a masked
                    // store, which is several times slower.
                    sheet.0[roll.index()] = sheet.at(roll).max(in_the_box);
                }
            }
        }

        // Once the Yahtzee box is filled, five alike follows the joker rule: see `Card::entry`.
        let Some(bonus) = row.extra_yahtzee else { return };
        for (face, (index, points)) in self.five_alike.iter().enumerate() {
            let (own, usual) = (upper[face][DICE], sheet.0[*index]);
            let joker = best_lower(zero, lower, points);
            let best = if self.forced_joker {
                own.choose(own, zero.choose(joker, usual))
            } else {
                own.choose(usual, usual.max(joker))
            };
            sheet.0[*index] = best.plus(Vector::splat(bonus));
        }
    }

    /// Where in a sheet the six rolls of five alike are.
    pub fn five_alike(&self) -> impl Iterator<Item = usize> {
        self.five_alike.iter().map(|&(index, _)| index)
    }

    /// Given the value of each roll, writes that of each keep: the mean of the six multisets that
    /// have one more die. The largest keeps go first, so those six are always ready.
    #[inline(always)]
    pub fn expect<const N: usize, const K: usize>(&self, sheet: &mut Sheet<N, K>) {
        let larger = &self.multisets.larger;
        for keep in (0..KEEPS).rev() {
            let [a, b, c, d, e, f] = larger[keep];
            let half = sheet.at(a) + sheet.at(b) + sheet.at(c);
            let rest = sheet.at(d) + sheet.at(e) + sheet.at(f);
            sheet.0[keep] = (half + rest).times(1.0 / 6.0);
        }
    }

    /// Replaces the value of each multiset with that of its best subset, itself included. A roll
    /// then has the value of its best keep, or of stopping. The smallest multisets go first, so
    /// each need only look at those with one die fewer.
    #[inline(always)]
    pub fn choose_keeps<const N: usize, const K: usize>(&self, sheet: &mut Sheet<N, K>) {
        for run in &self.multisets.runs {
            best_subsets(sheet, run, &mut InPlace);
        }
    }

    /// Given the value of each roll in its best box, returns the value of the whole turn.
    #[inline(always)]
    pub fn whole_turn<const N: usize, const K: usize>(
        &self,
        sheet: &mut Sheet<N, K>,
    ) -> Moments<N, K> {
        self.expect(sheet);
        self.choose_keeps(sheet);
        self.expect(sheet);
        // Of the first roll's values we need only the mean, so they are never written down.
        let mut mean = Mean { chances: &self.multisets.chances, sums: [Moments::ZERO; 4] };
        for run in &self.multisets.runs {
            if run.first < KEEPS {
                best_subsets(sheet, run, &mut InPlace);
            } else {
                best_subsets(sheet, run, &mut mean);
            }
        }
        let [a, b, c, d] = mean.sums;
        (a + b) + (c + d)
    }

    /// Given the value of each roll in its best box in `last_roll`, writes the value of each keep:
    /// into `last_roll` for one roll left, and into `two_rolls` for two.
    pub fn keeps<const K: usize>(&self, [last_roll, two_rolls]: &mut [Sheet<1, K>; 2]) {
        self.expect(last_roll);
        two_rolls.clone_from(last_roll);
        self.choose_keeps(two_rolls);
        self.expect(two_rolls);
    }
}

#[inline(always)]
fn best_lower<const N: usize, const K: usize>(
    zero: Moments<N, K>,
    lower: &[Moments<N, K>],
    points: &Points,
) -> Moments<N, K> {
    let mut best = zero;
    for &(exit, points) in points {
        best = best.max(lower[exit].plus(Vector::splat(points)));
    }
    best
}

/// What to do with the value of a multiset's best subset.
trait Sink<const N: usize, const K: usize> {
    fn take(&mut self, sheet: &mut Sheet<N, K>, held: usize, best: Moments<N, K>);
}

struct InPlace;

impl<const N: usize, const K: usize> Sink<N, K> for InPlace {
    #[inline(always)]
    fn take(&mut self, sheet: &mut Sheet<N, K>, held: usize, best: Moments<N, K>) {
        sheet.0[held] = best;
    }
}

/// Adds up the rolls' values, each weighted by the chance of throwing it.
struct Mean<'a, const N: usize, const K: usize> {
    chances: &'a [f32; ROLLS],
    /// Four sums take turns, so that the processor can overlap the additions.
    sums: [Moments<N, K>; 4],
}

impl<const N: usize, const K: usize> Sink<N, K> for Mean<'_, N, K> {
    #[inline(always)]
    fn take(&mut self, _: &mut Sheet<N, K>, held: usize, best: Moments<N, K>) {
        let [a, b, c, d] = self.sums;
        self.sums = [b, c, d, a + best.times(self.chances[held - KEEPS])];
    }
}

#[inline(always)]
fn best_subsets<const N: usize, const K: usize>(
    sheet: &mut Sheet<N, K>,
    run: &Run,
    sink: &mut impl Sink<N, K>,
) {
    match run.faces {
        2 => with_faces::<N, K, 2>(sheet, run, sink),
        3 => with_faces::<N, K, 3>(sheet, run, sink),
        4 => with_faces::<N, K, 4>(sheet, run, sink),
        _ => with_faces::<N, K, 5>(sheet, run, sink),
    }
}

#[inline(always)]
fn with_faces<const N: usize, const K: usize, const FACES: usize>(
    sheet: &mut Sheet<N, K>,
    run: &Run,
    sink: &mut impl Sink<N, K>,
) {
    for (held, smaller) in (run.first..MULTISETS).zip(run.smaller.as_chunks::<FACES>().0) {
        let mut best = sheet.0[held];
        for &part in smaller {
            best = best.max(sheet.at(part));
        }
        sink.take(sheet, held, best);
    }
}
