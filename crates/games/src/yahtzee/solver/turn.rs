//! Works backwards through one turn, for a vector of columns: from the value of each roll in its best
//! box, to that of each keep, to that of each roll with one more roll to spare, and so on.
//!
//! What a roll is worth with three rolls left does not depend on how many the turn began with. So on a
//! card with saved rolls, one chain of these steps serves every number of them.

use super::moments::Moments;
use super::multisets::{MULTISETS, Multisets, Run, Sheet};
use super::scoring::Stop;
use crate::yahtzee::Card;

/// How a turn goes on one card.
pub(super) struct Turn {
    pub multisets: &'static Multisets,
    /// How many rolls are left after the first, without any saved ones.
    pub rerolls: usize,
    saves: bool,
    has_first_roll_points: bool,
}

impl Turn {
    pub fn new(card: &Card) -> Self {
        Self {
            multisets: Multisets::of(card.dice()),
            rerolls: usize::from(card.rolls()) - 1,
            saves: card.saved_rolls,
            has_first_roll_points: card.has_first_roll_points(),
        }
    }

    /// How to score a roll with that many rolls left, unless it scores just as it will after the next.
    #[inline(always)]
    pub fn stop(&self, rolls_left: usize, is_first: bool) -> Option<Stop> {
        let on_the_first_roll = is_first && self.has_first_roll_points;
        (rolls_left == 0 || self.saves || on_the_first_roll).then_some(Stop {
            saved: if self.saves { rolls_left } else { 0 },
            on_the_first_roll,
            may_roll_on: rolls_left > 0,
        })
    }

    /// For how many numbers of saved rolls, from 0 up, a turn needs its endings if it begins with `saved`.
    pub fn endings_needed(&self, saved: usize) -> usize {
        if self.saves { saved + self.rerolls + 1 } else { 1 }
    }

    /// Given the value of each roll, writes that of each keep: the mean of the six multisets that
    /// have one more die. The largest keeps go first, so those six are always ready.
    #[inline(always)]
    pub fn expect<const N: usize, const K: usize>(&self, sheet: &mut Sheet<N, K>) {
        let larger = &self.multisets.larger;
        for (keep, &[a, b, c, d, e, f]) in
            larger[..self.multisets.rolls().start].iter().enumerate().rev()
        {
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

    /// Calls `found` with each number of saved rolls from 0 to `most_saved`, and the value of a whole
    /// turn that begins with them. `score` writes the value of each roll in its best box.
    #[inline(always)]
    pub fn values<const N: usize, const K: usize>(
        &self,
        sheet: &mut Sheet<N, K>,
        most_saved: usize,
        score: impl Fn(Stop, &mut Sheet<N, K>),
        mut found: impl FnMut(usize, Moments<N, K>),
    ) {
        for rolls_left in 0..=self.rerolls + most_saved {
            let saved = rolls_left.checked_sub(self.rerolls);
            if rolls_left > 0 {
                self.expect(sheet);
                if saved.is_some() && self.stop(rolls_left, true).is_none() {
                    return found(0, self.mean_of_best_keeps(sheet));
                }
                self.choose_keeps(sheet);
            }
            if let Some(stop) = self.stop(rolls_left, false) {
                score(stop, sheet);
            }
            let Some(saved) = saved else { continue };
            match self.stop(rolls_left, true).filter(|stop| stop.on_the_first_roll) {
                Some(stop) => {
                    // These rolls are also the later ones of a turn that begins with more.
                    let mut first_rolls = sheet.clone();
                    score(stop, &mut first_rolls);
                    found(saved, self.mean(&first_rolls));
                }
                None => found(saved, self.mean(sheet)),
            }
        }
    }

    #[inline(always)]
    fn mean<const N: usize, const K: usize>(&self, sheet: &Sheet<N, K>) -> Moments<N, K> {
        let mut mean = Mean::new(self.multisets);
        for roll in self.multisets.rolls() {
            mean.add(roll, sheet.0[roll]);
        }
        mean.total()
    }

    /// [`Turn::choose_keeps`] and then [`Turn::mean`], without writing down the rolls' values.
    #[inline(always)]
    fn mean_of_best_keeps<const N: usize, const K: usize>(
        &self,
        sheet: &mut Sheet<N, K>,
    ) -> Moments<N, K> {
        let mut mean = Mean::new(self.multisets);
        for run in &self.multisets.runs {
            if run.first < self.multisets.rolls().start {
                best_subsets(sheet, run, &mut InPlace);
            } else {
                best_subsets(sheet, run, &mut mean);
            }
        }
        mean.total()
    }

    /// Writes the value of each keep into `keeps`: for one roll left, for two, and so on up to the most
    /// that a turn has if it begins with `saved`.
    pub fn keeps<const K: usize>(
        &self,
        keeps: &mut Vec<Sheet<1, K>>,
        saved: usize,
        score: impl Fn(Stop, &mut Sheet<1, K>),
    ) {
        keeps.resize_with(self.rerolls + saved, || Sheet::BLANK);
        for rolls_after in 0..keeps.len() {
            let (earlier, [sheet, ..]) = keeps.split_at_mut(rolls_after) else { break };
            if let Some(earlier) = earlier.last() {
                let used = ..self.multisets.rolls().end;
                sheet.0[used].copy_from_slice(&earlier.0[used]);
                self.choose_keeps(sheet);
            }
            if let Some(stop) = self.stop(rolls_after, false) {
                score(stop, sheet);
            }
            self.expect(sheet);
        }
    }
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
    chances: &'a [f32; MULTISETS],
    /// Four sums take turns, so that the processor can overlap the additions.
    sums: [Moments<N, K>; 4],
}

impl<'a, const N: usize, const K: usize> Mean<'a, N, K> {
    #[inline(always)]
    fn new(multisets: &'a Multisets) -> Self {
        Self { chances: &multisets.chances, sums: [Moments::ZERO; 4] }
    }

    #[inline(always)]
    fn add(&mut self, roll: usize, value: Moments<N, K>) {
        let [a, b, c, d] = self.sums;
        self.sums = [b, c, d, a + value.times(self.chances[roll])];
    }

    #[inline(always)]
    fn total(self) -> Moments<N, K> {
        let [a, b, c, d] = self.sums;
        (a + b) + (c + d)
    }
}

impl<const N: usize, const K: usize> Sink<N, K> for Mean<'_, N, K> {
    #[inline(always)]
    fn take(&mut self, _: &mut Sheet<N, K>, held: usize, best: Moments<N, K>) {
        self.add(held, best);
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
        5 => with_faces::<N, K, 5>(sheet, run, sink),
        _ => with_faces::<N, K, 6>(sheet, run, sink),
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
