//! Finds the choices that best play makes in one turn, and follows them forwards to see how often
//! the turn ends in each way.
//!
//! The choices come from the same steps as the values (see `turn`). Each value travels with a
//! *label* that names the choice it stands for, so whichever value wins brings its label along.

use super::endings::Endings;
use super::model::Model;
use super::moments::Moments;
use super::multisets::{MULTISETS, Multisets, Sheet};
use super::scoring::Stop;
use super::shape::{COUNTS, ENDINGS};
use super::vector::Vector;

/// How likely each multiset is, in each of `N` lanes.
pub(super) type Chances<const N: usize> = [Vector<N>; MULTISETS];

pub(super) struct Policy<const N: usize> {
    /// By the rolls left.
    stages: Vec<Stage<N>>,
    values: Box<Sheet<N>>,
}

struct Stage<const N: usize> {
    stop: Option<Stop>,
    /// If there is a `stop`: each roll's value in its best box, labelled with that ending.
    boxes: Box<Sheet<N, 2>>,
    /// Each roll's value, labelled with the multiset to keep. A roll that is best left alone has its
    /// own label.
    keeps: Box<Sheet<N, 2>>,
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

/// A label is a small number in the bits of an `f32`. It is only ever copied.
#[inline(always)]
fn labelled<const N: usize>(value: Vector<N>, label: usize) -> Moments<N, 2> {
    Moments([value, Vector::splat(f32::from_bits(label as u32))])
}

#[inline(always)]
fn label<const N: usize>(of: &Moments<N, 2>, lane: usize) -> usize {
    of.0[1].0[lane].to_bits() as usize
}

/// The label of a roll's best box. A lane that no game can reach may have no box to fill, and then
/// gets the last label.
#[inline(always)]
pub(super) fn ending_of<const N: usize>(roll: &Moments<N, 2>, lane: usize) -> usize {
    label(roll, lane).min(ENDINGS - 1)
}

impl<const N: usize> Policy<N> {
    pub fn blank() -> Self {
        Self { stages: Vec::new(), values: Box::new(Sheet::BLANK) }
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
        let blank = || Box::new(Sheet::BLANK);
        self.stages.resize_with(rolls_left + 1, || Stage {
            stop: None,
            boxes: blank(),
            keeps: blank(),
        });
        for left in 0..=rolls_left {
            let (later, [stage, ..]) = self.stages.split_at_mut(left) else { break };
            stage.stop = turn.stop(left, is_first && left == rolls_left);
            if let Some(stop) = stage.stop {
                let Endings { values, faces, exits, extra_yahtzee } = endings[stop.saved];
                let values = std::array::from_fn(|ending| labelled(values[ending].0[0], ending));
                let endings = Endings { values, faces, exits, extra_yahtzee };
                scoring.score_rolls(
                    &endings,
                    Stop { may_roll_on: false, ..stop },
                    &mut stage.boxes,
                );
            }
            let Some(next) = later.last() else { continue };
            let (rolls, next) =
                (turn.multisets.rolls(), if left == 1 { &next.boxes } else { &next.keeps });
            for roll in rolls.clone() {
                self.values.0[roll] = next.0[roll].first();
            }
            turn.expect(&mut self.values);
            if stage.stop.is_some() {
                for roll in rolls.clone() {
                    self.values.0[roll] = stage.boxes.0[roll].first();
                }
            }
            for held in 0..rolls.end {
                stage.keeps.0[held] = labelled(self.values.0[held].0[0], held);
            }
            turn.choose_keeps(&mut stage.keeps);
        }
    }

    /// `chances` has the rolls that were just thrown. Calls `ended` for each point at which the turn
    /// can stop, with each roll's labelled box and the chance that the turn ends there with it.
    #[inline(always)]
    pub fn follow(
        &self,
        multisets: &Multisets,
        chances: &mut Chances<N>,
        mut ended: impl FnMut(Stop, &Sheet<N, 2>, &Chances<N>),
    ) {
        let (rolls, zero) = (multisets.rolls(), Vector::splat(0.0));
        for (left, Stage { stop, boxes, keeps }) in self.stages.iter().enumerate().rev() {
            if left > 0 {
                chances[..rolls.start].fill(zero);
                for roll in rolls.clone() {
                    let chance = std::mem::replace(&mut chances[roll], zero);
                    for lane in 0..N {
                        chances[label(&keeps.0[roll], lane)].0[lane] += chance.0[lane];
                    }
                }
            }
            if let Some(stop) = *stop {
                ended(stop, boxes, chances);
                chances[rolls.clone()].fill(zero);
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
        &self,
        model: &Model,
        extra_yahtzee: Vector<N>,
        mut each: impl FnMut(&Tally<N>),
    ) -> Vector<N> {
        let (multisets, zero) = (model.turn.multisets, Vector::splat(0.0));
        let (mut mean, mut square, mut chances) = (zero, zero, [zero; MULTISETS]);
        for roll in multisets.rolls() {
            chances[roll] = Vector::splat(multisets.chances[roll]);
        }
        self.follow(
            multisets,
            &mut chances,
            #[inline(always)]
            |Stop { saved, .. }, boxes, chances| {
                let mut tally =
                    Tally { saved, chances: [zero; _], values: [zero; _], extra_yahtzees: zero };
                for roll in multisets.rolls() {
                    let (best, chance) = (&boxes.0[roll], chances[roll]);
                    let value = chance * best.0[0];
                    (mean, square) = (mean + value, square + value * best.0[0]);
                    for lane in 0..N {
                        let ending = ending_of(best, lane);
                        tally.chances[ending].0[lane] += chance.0[lane];
                        tally.values[ending].0[lane] += value.0[lane];
                    }
                }
                for (face, &roll) in model.scoring.all_alike.iter().enumerate() {
                    let bonus = chances[roll] * extra_yahtzee.max(zero);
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

impl<const N: usize> Tally<N> {
    /// Adds what these turns score in one lane to `parts` (see `parts`). `ending` is one that they may
    /// take, and `points` are its own as [`Shape::for_each_ending`](super::shape::Shape::for_each_ending)
    /// has them.
    #[inline(always)]
    pub fn add_scored(
        &self,
        model: &Model,
        endings: &Endings<N>,
        (ending, points): (usize, f32),
        lane: usize,
        parts: &mut [f32],
    ) {
        let (chance, boxes) = (self.chances[ending].0[lane], model.card().boxes().len());
        let in_the_box = match ending / COUNTS {
            face @ 0..6 => {
                let in_the_box = (ending % COUNTS * (face + 1)) as f32;
                parts[boxes] += chance * (points - in_the_box);
                chance * in_the_box
            }
            // What the rolls are worth beyond the column that they leave is their points.
            _ => self.values[ending].0[lane] - chance * endings.values[ending].0[0].0[lane],
        };
        parts[model.shape.box_of(ending)] += in_the_box;
    }
}

/// Adds the missing dice to every keep, one at a time, from the smallest keep up.
#[inline(always)]
pub(super) fn throw<const N: usize>(multisets: &Multisets, chances: &mut Chances<N>) {
    for (keep, larger) in multisets.larger.iter().enumerate() {
        let sixth = chances[keep] * Vector::splat(1.0 / 6.0);
        for slot in larger {
            chances[slot.index()] = chances[slot.index()] + sixth;
        }
    }
}
