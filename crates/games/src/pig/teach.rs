//! What the coach teaches in Pig.

use hotseat_engine::{Appraisal, Candidate, Error, Pair, Sentence, Teach};
use serde::Serialize;
use ts_rs::TS;

use super::reason::GOOD_FACES;
use super::{Layout, LayoutError, Move, Options, Pig, PigSolver, Reason};

/// Everyone rolls on a smaller turn total, and holds on a larger one.
const PUZZLE_TOTALS: std::ops::RangeInclusive<u16> = GOOD_FACES..=30;
/// The least chance of winning that the wrong answer to a puzzle costs.
const PUZZLE_LEAD: f64 = 0.005;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PigWeakSpot")]
pub enum WeakSpot {
    HoldingEarly,
    /// Holding at a total that is usually enough, when the score calls for more.
    NotPushing,
    RollingTooLong,
}

impl Teach for Pig {
    type Layout = Layout;
    type Impossible = LayoutError;
    type Reason = Reason;
    type WeakSpot = WeakSpot;

    fn layout(&self) -> Layout {
        Layout::of(self)
    }

    /// The scores already include the handicaps.
    fn laid_out(options: &Options, layout: Layout, _: &[u16]) -> Result<Self, Error> {
        layout.build(options)
    }

    fn reason(&self, solver: &PigSolver, (): &mut (), moves: Pair<&Move>) -> Reason {
        Reason::of(self, solver, *moves.better)
    }

    fn sentences(reason: &Reason, _: [&Appraisal; 2]) -> Vec<Sentence> {
        reason.sentences()
    }

    fn weak_spot(&self, _: &PigSolver, moves: Pair<&Move>) -> WeakSpot {
        match moves.worse {
            Move::Hold if self.turn_total < GOOD_FACES => WeakSpot::HoldingEarly,
            Move::Hold => WeakSpot::NotPushing,
            Move::Roll => WeakSpot::RollingTooLong,
        }
    }

    /// Both answers are asked for as often, and at the same totals, so only the score tells which
    /// is right.
    fn is_a_puzzle(&self, _: &PigSolver, candidate: Candidate<&Move>) -> bool {
        (*candidate.best == Move::Roll) == candidate.coin
            && PUZZLE_TOTALS.contains(&self.turn_total)
            && candidate.lead >= PUZZLE_LEAD
    }
}
