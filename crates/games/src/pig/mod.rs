//! Pig: roll one die as often as you dare, and hold before a 1 takes the turn's points.

mod options;
mod pad;
mod rules;
mod solver;
mod state;

pub use options::Options;
pub use solver::PigSolver;
pub use state::{Event, Move, Pig, Refusal, View};
