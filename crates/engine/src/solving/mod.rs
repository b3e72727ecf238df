//! What is built on a game's solver: computer players, the values of moves, and simulations.

pub(crate) mod appraisal;
pub(crate) mod computer;
pub(crate) mod even_deal;
mod rating;
pub(crate) mod simulate;

pub use appraisal::{Appraisal, Decision, GradedMove, Hint, Outlook};
pub use computer::{Computer, require_solvers};
pub use rating::{Par, Rating};
pub use simulate::{Simulation, Totals};
