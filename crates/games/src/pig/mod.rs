//! Pig: roll one die as often as you dare, and hold before a 1 takes the turn's points.

mod layout;
mod options;
mod pad;
mod reason;
mod rules;
mod solver;
mod state;
mod teach;

pub use layout::{Layout, LayoutError};
pub use options::Options;
pub use reason::{Cause, Reason};
pub use solver::PigSolver;
pub use state::{Event, Move, Pig, Refusal, View};
pub use teach::WeakSpot;
