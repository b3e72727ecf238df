//! Estimates where the points to come will be scored, and how much they vary.
//!
//! They are fitted like the points themselves, from the full column back. `policy` says how each
//! sample's turn ends, and its details are what that turn scores plus those of the states that it leaves.
//! Following a turn is slow, so each sample has one number of saved rolls, which is among its features.

use rayon::prelude::*;

use super::features::{Described, Features};
use super::least_squares::{LeastSquares, Weights};
use super::{Estimate, samples};
use crate::yahtzee::solver::model::Model;
use crate::yahtzee::solver::parts::Parts;
use crate::yahtzee::solver::policy::Policy;
use crate::yahtzee::solver::shape::State;
use crate::yahtzee::solver::table::NARROW;

/// How many vectors of states are followed for each number of open boxes.
const VECTORS: usize = 32;
/// The vectors take turns at having this many saved rolls, as far as they can have.
const SAVED: [usize; 8] = [0, 1, 2, 4, 6, 9, 13, 20];

/// A column's details are its parts (see `parts`), and after them the variance of their sum.
pub(in crate::yahtzee::solver) struct Details {
    /// By the number of open boxes, and then by detail.
    weights: Vec<Vec<Weights>>,
}

/// The simple features of an [`Estimate`], and then what saved rolls add to them.
fn described(model: &Model, estimate: &Estimate, state: State, saved: usize) -> Described {
    let (mut described, first) =
        (estimate.features.simple(model, state), estimate.features.simple_count());
    // This rises from 0 towards 1, as more and more rolls bring less and less.
    let ease = saved as f32 / (saved + 2 * model.shape.open(state) + 1) as f32;
    let chances = estimate.features.bonus_chances(model, state).map(|chance| ease * chance);
    for (index, value) in (first..).zip([ease, ease * ease].into_iter().chain(chances)) {
        described.push(index, value);
    }
    described
}

/// The details that need not be 0: the open boxes, the bonuses that are still to be had, and the variance.
fn possible(model: &Model, estimate: &Estimate, state: State) -> impl Iterator<Item = usize> {
    let boxes = model.card().boxes().len();
    let may_earn_the_bonus =
        estimate.features.bonus_chances(model, state).iter().any(|&it| it > 0.0);
    let may_earn_extras =
        model.card().extra.is_some() && model.shape.extra_yahtzee(state.lower) != Some(0.0);
    let others = (boxes..).zip([may_earn_the_bonus, may_earn_extras, true]);
    model.shape.open_boxes(state).chain(others.filter(|it| it.1).map(|it| it.0))
}

impl Details {
    pub fn fit(model: &Model, estimate: &Estimate) -> Self {
        let boxes = model.card().boxes().len();
        let features = estimate.features.simple_count() + 2 + Features::BONUS_CHANCES;
        let full = (0..boxes + 3).map(|_| Weights::zero(features, 1)).collect();
        let mut details = Self { weights: vec![full] };
        for open in 1..=boxes {
            let most_saved = usize::from(model.card().most_saved(boxes - open));
            let saved = SAVED.into_iter().cycle().map(|saved| saved % (most_saved + 1));
            let samples: Vec<_> =
                samples::vectors(model, open, VECTORS).into_iter().zip(saved).collect();
            let follow = |policy: &mut _, (states, saved): &(_, usize)| {
                model.shape.instructions.run(
                    #[inline(always)]
                    || details.follow_turns(model, estimate, states, *saved, policy),
                )
            };
            let found: Vec<_> = samples.par_iter().map_init(Policy::new, follow).collect();
            let mut fits: Vec<_> = (0..boxes + 3).map(|_| LeastSquares::new(features, 1)).collect();
            for ((states, saved), found) in samples.iter().zip(found) {
                for (&state, found) in states.iter().zip(found) {
                    let described = described(model, estimate, state, *saved);
                    possible(model, estimate, state)
                        .for_each(|it| fits[it].add(&described, &[found[it]]));
                }
            }
            let fits = fits.into_iter().zip(&details.weights[open - 1]);
            details.weights.push(fits.map(|(fit, earlier)| fit.solve(earlier)).collect());
        }
        details
    }

    #[inline(always)]
    fn follow_turns(
        &self,
        model: &Model,
        estimate: &Estimate,
        states: &[State; NARROW],
        saved: usize,
        policy: &mut Policy<NARROW>,
    ) -> [Parts; NARROW] {
        /// Rarer endings are not worth looking up.
        const NEGLIGIBLE: f32 = 1e-5;
        let (endings, boxes) = (estimate.endings(model, states, saved), model.card().boxes().len());
        let mut sums = [Parts::default(); NARROW];
        policy.solve(model, &endings, model.turn.rerolls + saved, true);
        let variance = policy.tally(model, &endings[0], |tally| {
            for (lane, sum) in sums.iter_mut().enumerate() {
                model.shape.for_each_ending(states[lane], |ending, next, points| {
                    let chance = tally.chances[ending].0[lane];
                    if chance > NEGLIGIBLE {
                        let later = self.of(model, estimate, next, tally.saved);
                        let taken = (ending, points.into());
                        tally.add(model, &endings[tally.saved], taken, lane, &later, sum);
                    }
                });
                sum[boxes + 1] += tally.extra_yahtzees.0[lane];
            }
        });
        sums.iter_mut().zip(variance.0).for_each(|(sum, variance)| sum[boxes + 2] += variance);
        sums
    }

    fn one(&self, model: &Model, state: State, described: &Described, detail: usize) -> f32 {
        let mut value = [0.0];
        self.weights[model.shape.open(state)][detail].apply(described, 0, &mut value);
        value[0].max(0.0)
    }

    fn of(&self, model: &Model, estimate: &Estimate, state: State, saved: usize) -> Parts {
        let (described, mut details) = (described(model, estimate, state, saved), Parts::default());
        for detail in possible(model, estimate, state) {
            details[detail] = self.one(model, state, &described, detail);
        }
        details
    }

    pub fn variance(&self, model: &Model, estimate: &Estimate, state: State, saved: usize) -> f32 {
        self.one(
            model,
            state,
            &described(model, estimate, state, saved),
            model.card().boxes().len() + 2,
        )
    }

    /// The parts, made to add up to `total`.
    pub fn parts(
        &self,
        model: &Model,
        estimate: &Estimate,
        state: State,
        saved: usize,
        total: f32,
    ) -> Parts {
        let (mut parts, boxes) =
            (self.of(model, estimate, state, saved), model.card().boxes().len());
        let most = model.card().upper_bonus.map_or(0.0, |bonus| f32::from(bonus.points));
        parts[boxes + 2] = 0.0;
        // The bonus is the hardest part to estimate, so it takes up the difference as far as it can.
        if possible(model, estimate, state).any(|detail| detail == boxes) {
            parts[boxes] = (parts[boxes] + total - parts.iter().sum::<f32>()).clamp(0.0, most);
        }
        let bonus = std::mem::take(&mut parts[boxes]);
        model.shape.open_boxes(state).for_each(|index| parts[index] = parts[index].max(1e-6));
        let scale = (total - bonus) / parts.iter().sum::<f32>().max(1e-6);
        parts = parts.map(|part| part * scale);
        parts[boxes] = bonus;
        parts
    }
}
