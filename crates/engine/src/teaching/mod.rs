//! Explaining one position: why a move is better, puzzles, and the analysis board.

mod analysis;
mod puzzle;
mod sentence;
mod teach;
pub(crate) mod teacher;
mod why;

pub use analysis::{Analysis, Ranked};
pub use sentence::{Figure, Sentence};
pub use teach::{Candidate, Pair, Teach};
pub use why::Why;
