//! Ranks every move of a position, by one measure.

use serde::Serialize;
use ts_rs::TS;

use crate::game::{Error, Grade, Measure};
use crate::position::Position;
use crate::solving::{Appraisal, Computer};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Analysis {
    /// What the moves are ranked by. That is the chance of winning wherever the expert would give up
    /// points for it.
    pub measure: Measure,
    /// False if the values are estimates.
    pub exact: bool,
    /// The best first.
    pub moves: Vec<Ranked>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Ranked {
    /// Its `value` is in the analysis's measure.
    pub choice: Appraisal,
    /// How much less it is worth than the first move.
    pub cost: f64,
    pub grade: Grade,
}

impl Computer {
    pub fn analyse(&self, position: &dyn Position) -> Result<Analysis, Error> {
        let (hint, mut scale) = (self.hint(position)?, position.scale());
        let mut choices = hint.choices;
        if let Some(experts) = hint.for_the_win {
            let chance = |it: &Appraisal| it.forecast.chance.unwrap_or(0.0);
            // The expert's move stays first where rounding puts another a hair above it.
            choices.iter_mut().for_each(|it| it.value = chance(it).min(chance(&experts)));
            choices.sort_by_key(|it| it.name != experts.name);
            choices.sort_by(|a, b| b.value.total_cmp(&a.value));
            (scale.measure, scale.exact) = (Measure::Chance, false);
            scale.thresholds = Measure::Chance.thresholds();
        }
        let most = choices[0].value;
        let ranked = |choice: Appraisal| {
            let cost = most - choice.value;
            Ranked { choice, cost, grade: scale.grade(cost) }
        };
        let moves = choices.into_iter().map(ranked).collect();
        Ok(Analysis { measure: scale.measure, exact: scale.exact, moves })
    }
}
