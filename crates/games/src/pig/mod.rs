//! Pig: roll one die as often as you dare, and hold before a 1 takes the turn's points.

mod rules;
mod solver;

pub use rules::{Event, Move, Options, Pig, Refusal, View};
pub use solver::PigSolver;
