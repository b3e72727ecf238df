//! Finds the choices that best play makes in one turn, and follows them forwards to see how often
//! the turn ends in each way.
//!
//! The choices come from the same steps as the values (see `turn`). A roll's value in a box travels with
//! a *label* that names the ending, so whichever box wins brings its label along. A keep needs no label:
//! it is the subset that has the roll's own value.

use super::endings::Endings;
use super::model::Model;
use super::moments::Moments;
use super::multisets::{Multisets, Sheet, Slot};
use super::scoring::Stop;
use super::shape::{COUNTS, ENDINGS, FIRST_EXIT, bits};
use super::vector::Vector;

/// How likely each multiset is, in each of `N` lanes.
pub(super) type Chances<const N: usize> = Sheet<N>;

pub(super) struct Policy<const N: usize> {
    /// By the rolls left.
    stages: Vec<Stage<N>>,
    /// Room in which to follow a turn.
    chances: Box<Chances<N>>,
}

struct Stage<const N: usize> {
    stop: Option<Stop>,
    /// If there is a `stop`: each roll's value in its best box, labelled with that ending.
    boxes: Box<Sheet<N, 2>>,
    /// The value of each multiset's best subset, itself included.
    best: Box<Sheet<N>>,
}

/// The turns that end with one number of saved rolls, or on the first roll.
pub(super) struct Tally<const N: usize> {
    pub saved: usize,
    /// The chance of each ending.
    pub chances: [Vector<N>; ENDINGS],
    /// The sum of chance times value over the rolls that take each ending, without the bonus for an
    /// extra Yahtzee.
    pub values: [Vector<N>; ENDINGS],
    /// The sum of chance times that bonus.
    pub extra_yahtzees: Vector<N>,
}

/// The ending of a roll's best box. In a lane that no game can reach, it may mean nothing.
#[inline(always)]
pub(super) fn ending_of<const N: usize>(roll: &Moments<N, 2>, lane: usize) -> usize {
    roll.0[1].0[lane] as usize
}

impl<const N: usize> Stage<N> {
    fn blank() -> Self {
        Self { stop: None, boxes: Box::new(Sheet::BLANK), best: Box::new(Sheet::BLANK) }
    }
}

impl<const N: usize> Policy<N> {
    pub fn new() -> Self {
        Self { stages: Vec::new(), chances: Box::new(Sheet::BLANK) }
    }

    /// Solves the rest of a turn from a roll with `rolls_left` after it. `endings` are by saved rolls.
    #[inline(always)]
    pub fn solve(
        &mut self,
        model: &Model,
        endings: &[Endings<N>],
        rolls_left: usize,
        is_first: bool,
    ) {
        let Model { scoring, turn, .. } = model;
        self.stages.resize_with(rolls_left + 1, Stage::blank);
        for left in 0..=rolls_left {
            let (later, [stage, ..]) = self.stages.split_at_mut(left) else { break };
            stage.stop = turn.stop(left, is_first && left == rolls_left);
            if let Some(stop) = stage.stop {
                let Endings { values, faces, exits, extra_yahtzee } = endings[stop.saved];
                let values = std::array::from_fn(|ending| {
                    Moments([values[ending].0[0], Vector::splat(ending as f32)])
                });
                let endings = Endings { values, faces, exits, extra_yahtzee };
                scoring.score_rolls(
                    &endings,
                    Stop { may_roll_on: false, ..stop },
                    &mut stage.boxes,
                );
            }
            let (rolls, best) = (turn.multisets.rolls(), &mut *stage.best);
            if let Some(next) = later.last() {
                best.0[rolls.clone()].copy_from_slice(&next.best.0[rolls.clone()]);
                turn.expect(best);
            }
            if stage.stop.is_some() {
                for roll in rolls {
                    best.0[roll] = stage.boxes.0[roll].first();
                }
            }
            if left > 0 {
                turn.choose_keeps(best);
            }
        }
    }

    /// Follows the rest of a turn in which `kept` is set aside and the other dice are thrown. Calls
    /// `ended` for each point at which the turn can stop, with each roll's labelled box and the chance
    /// that the turn ends there with it.
    pub fn follow_keep(
        &mut self,
        multisets: &Multisets,
        kept: Slot,
        ended: impl FnMut(Stop, &Sheet<N, 2>, &Chances<N>),
    ) {
        self.chances.0.fill(Moments::ZERO);
        self.chances.add(kept, Moments([Vector::splat(1.0)]));
        throw(multisets, &mut self.chances);
        self.follow(multisets, ended);
    }

    /// The same from the rolls that `self.chances` has.
    #[inline(always)]
    fn follow(
        &mut self,
        multisets: &Multisets,
        mut ended: impl FnMut(Stop, &Sheet<N, 2>, &Chances<N>),
    ) {
        let (rolls, chances) = (multisets.rolls(), &mut *self.chances);
        for (left, Stage { stop, boxes, best }) in self.stages.iter().enumerate().rev() {
            if left > 0 {
                chances.0[..rolls.start].fill(Moments::ZERO);
                set_aside(multisets, best, chances);
            }
            if let Some(stop) = *stop {
                ended(stop, boxes, chances);
                chances.0[rolls.clone()].fill(Moments::ZERO);
            }
            if left > 0 {
                throw(multisets, chances);
            }
        }
    }

    /// Follows a whole turn, which must have been solved from its first roll. Returns the variance of
    /// the value that it ends with.
    #[inline(always)]
    pub fn tally(
        &mut self,
        model: &Model,
        endings: &Endings<N>,
        mut each: impl FnMut(&Tally<N>),
    ) -> Vector<N> {
        let (multisets, zero) = (model.turn.multisets, Vector::splat(0.0));
        let (mut mean, mut square) = (zero, zero);
        for roll in multisets.rolls() {
            self.chances.0[roll] = Moments([Vector::splat(multisets.chances[roll])]);
        }
        self.follow(
            multisets,
            #[inline(always)]
            |Stop { saved, .. }, boxes, chances| {
                let mut tally =
                    Tally { saved, chances: [zero; _], values: [zero; _], extra_yahtzees: zero };
                for roll in multisets.rolls() {
                    let ([value, _], [chance]) = (boxes.0[roll].0, chances.0[roll].0);
                    (mean, square) = (mean + chance * value, square + chance * value * value);
                }
                let uppers =
                    bits(endings.faces).flat_map(|face| COUNTS * face..COUNTS * (face + 1));
                for ending in uppers.chain(bits(endings.exits).map(|exit| FIRST_EXIT + exit)) {
                    let (wanted, mut sum, mut values) = (Vector::splat(ending as f32), zero, zero);
                    for &roll in model.scoring.rolls_for(ending) {
                        let ([value, label], [chance]) = (boxes.at(roll).0, chances.at(roll).0);
                        let chance = label.if_equal(wanted, chance, zero);
                        (sum, values) = (sum + chance, values + chance * value);
                    }
                    (tally.chances[ending], tally.values[ending]) = (sum, values);
                }
                for (face, &roll) in model.scoring.all_alike.iter().enumerate() {
                    let bonus = chances.0[roll].0[0] * endings.extra_yahtzee.max(zero);
                    for lane in 0..N {
                        let ending = ending_of(&boxes.0[roll], lane);
                        if ending / COUNTS == face || !model.scoring.is_bonus_only_in_own_box() {
                            tally.extra_yahtzees.0[lane] += bonus.0[lane];
                            tally.values[ending].0[lane] -= bonus.0[lane];
                        }
                    }
                }
                each(&tally);
            },
        );
        square - mean * mean
    }
}

/// Moves each roll's chance to its best keep. It retraces [`Turn::choose_keeps`](super::turn::Turn::choose_keeps):
/// a multiset hands its chance on to one with a die fewer, if that is as good.
#[inline(always)]
fn set_aside<const N: usize>(multisets: &Multisets, best: &Sheet<N>, chances: &mut Chances<N>) {
    let zero = Vector::splat(0.0);
    for run in multisets.runs.iter().rev() {
        for (index, smaller) in run.smaller.chunks_exact(run.faces).enumerate().rev() {
            let held = run.first + index;
            let ([value], [mut chance]) = (best.0[held].0, chances.0[held].0);
            for &part in smaller.iter().rev() {
                let handed_on = value.if_equal(best.at(part).0[0], chance, zero);
                chances.add(part, Moments([handed_on]));
                chance = chance - handed_on;
            }
            chances.0[held] = Moments([chance]);
        }
    }
}

/// Adds the missing dice to every keep, one at a time, from the smallest keep up.
#[inline(always)]
fn throw<const N: usize>(multisets: &Multisets, chances: &mut Chances<N>) {
    for (keep, larger) in multisets.larger.iter().enumerate() {
        let sixth = chances.0[keep].times(1.0 / 6.0);
        for &slot in larger {
            chances.add(slot, sixth);
        }
    }
}
