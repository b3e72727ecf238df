//! Estimates the points to come, for a column with too many open boxes to solve exactly.
//!
//! The method is *fitted value iteration*. An exact table works back from the full column, and solves
//! one turn for every state with that many open boxes. Here we solve it for some 900 random
//! states only, and fit a formula to their values. The formula then stands in for the table while the
//! states with one more open box are solved.
//!
//! The formula is a weighted sum of a state's `features`, with weights of its own for each number of
//! open boxes and of saved rolls. So a Yahtzee box can be worth little with no rolls in hand and much
//! with twelve, and nothing here knows any particular card.

mod details;
mod features;
mod least_squares;
mod samples;

use rayon::prelude::*;

pub(super) use self::details::Details;
use self::features::Features;
use self::least_squares::{LeastSquares, Weights};
use super::endings::Endings;
use super::model::Model;
use super::multisets::Sheet;
use super::shape::State;
use super::table::NARROW;

/// How many vectors of states are solved for each number of open boxes.
const VECTORS: usize = 112;

pub(super) struct Estimate {
    features: Features,
    /// By the number of open boxes. They give one value for each number of saved rolls.
    weights: Vec<Weights>,
}

impl Estimate {
    pub fn fit(model: &Model) -> Self {
        let (features, boxes) = (Features::new(model), model.card().boxes().len());
        let levels = |open: usize| 1 + usize::from(model.card().most_saved(boxes - open));
        let full = Weights::zero(features.count(), levels(0));
        let mut estimate = Self { features, weights: vec![full] };
        for open in 1..=boxes {
            let samples = samples::vectors(model, open, VECTORS);
            let solve = |sheet: &mut Box<_>, states| {
                model.shape.instructions.run(
                    #[inline(always)]
                    || estimate.solve_turns(model, states, levels(open), sheet),
                )
            };
            let values: Vec<_> =
                samples.par_iter().map_init(|| Box::new(Sheet::BLANK), solve).collect();
            let mut fit = LeastSquares::new(estimate.features.count(), levels(open));
            for (&state, values) in samples.iter().flatten().zip(values.iter().flatten()) {
                fit.add(&estimate.features.of(model, state), values);
            }
            estimate.weights.push(fit.solve(&estimate.weights[open - 1]));
        }
        estimate
    }

    /// Returns each state's value for each number of saved rolls.
    #[inline(always)]
    fn solve_turns(
        &self,
        model: &Model,
        states: &[State; NARROW],
        levels: usize,
        sheet: &mut Sheet<NARROW>,
    ) -> [Vec<f32>; NARROW] {
        let endings = self.endings(model, states, levels - 1);
        let mut values = [(); NARROW].map(|()| vec![0.0; levels]);
        model.turn.values(
            sheet,
            levels - 1,
            #[inline(always)]
            |stop, sheet| model.scoring.score_rolls(&endings[stop.saved], stop, sheet),
            #[inline(always)]
            |saved, value| (0..NARROW).for_each(|lane| values[lane][saved] = value.0[0].0[lane]),
        );
        values
    }

    /// The endings of turns that begin with up to `saved` rolls.
    #[inline(always)]
    fn endings(
        &self,
        model: &Model,
        states: &[State; NARROW],
        saved: usize,
    ) -> Vec<Endings<NARROW>> {
        let mut endings = vec![Endings::CLOSED; model.turn.endings_needed(saved)];
        for (lane, &state) in states.iter().enumerate() {
            Endings::set_lane(
                &mut endings,
                lane,
                (&model.shape, state),
                #[inline(always)]
                |next, values| self.to_come(model, next, 0, values),
            );
        }
        endings
    }

    /// Writes the points to come for each number of saved rolls from `least_saved` up.
    #[inline(always)]
    pub fn to_come(&self, model: &Model, state: State, least_saved: usize, values: &mut [f32]) {
        let weights = &self.weights[model.shape.open(state)];
        weights.apply(&self.features.of(model, state), least_saved, values);
    }
}
