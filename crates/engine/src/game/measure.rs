//! What a game's values measure, and how a loss of value is graded.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// The chance of winning. The seats' chances add up to 1.
    Chance,
    /// 1, 0 or -1 for a win, a draw or a loss, in a game for two.
    Outcome,
    /// The expected final score. Each seat's stands alone.
    Points,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Best,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Measure {
    /// Whether the game is zero-sum in this measure: what one seat loses, the others gain.
    pub const fn is_contested(self) -> bool {
        !matches!(self, Self::Points)
    }

    /// Returns the values of a loss and of a win. The measure must be contested.
    pub(crate) const fn ends(self) -> [f64; 2] {
        if matches!(self, Self::Outcome) { [-1.0, 1.0] } else { [0.0, 1.0] }
    }

    /// The usual [`Scale::thresholds`] for this measure.
    pub const fn thresholds(self) -> [f64; 3] {
        match self {
            Self::Chance => [1e-9, 0.02, 0.06],
            Self::Outcome => [1.0, 1.0, 2.0],
            Self::Points => [0.001, 2.0, 6.0],
        }
    }

    /// Grades a loss by this measure's usual thresholds.
    pub fn grade(self, lost: f64) -> Grade {
        Scale::exact(self).grade(lost)
    }
}

/// How to read the values of one game with one set of options.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Scale {
    pub measure: Measure,
    /// The least loss that is an inaccuracy, a mistake and a blunder. The first is the solver's
    /// precision: two moves that differ by less are equally good.
    pub thresholds: [f64; 3],
    /// False if the values are estimates, which the front ends then say.
    pub exact: bool,
}

impl Scale {
    /// Exact values, with the measure's usual thresholds.
    pub const fn exact(measure: Measure) -> Self {
        Self { measure, thresholds: measure.thresholds(), exact: true }
    }

    /// Grades a move that is worth `lost` less than the best one.
    pub fn grade(&self, lost: f64) -> Grade {
        let passed = self.thresholds.iter().filter(|&&least| lost >= least).count();
        [Grade::Best, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder][passed]
    }
}
