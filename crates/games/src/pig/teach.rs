//! What the coach teaches in Pig.

use hotseat_engine::{Error, Pair, Teach};
use serde::Serialize;
use ts_rs::TS;

use super::reason::GOOD_FACES;
use super::{Layout, LayoutError, Move, Options, Pig, PigSolver, Reason};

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

    fn weak_spot(&self, _: &PigSolver, moves: Pair<&Move>) -> WeakSpot {
        match moves.worse {
            Move::Hold if self.turn_total < GOOD_FACES => WeakSpot::HoldingEarly,
            Move::Hold => WeakSpot::NotPushing,
            Move::Roll => WeakSpot::RollingTooLong,
        }
    }

    /// Everyone rolls on a small total, so that is no puzzle.
    fn is_a_puzzle(&self, _: &PigSolver, &best: &Move) -> bool {
        match best {
            Move::Roll => self.turn_total >= GOOD_FACES,
            Move::Hold => true,
        }
    }
}
