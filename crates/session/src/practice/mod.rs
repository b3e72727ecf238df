//! Practice: a person's own mistakes as puzzles, their weak spots, and the puzzles that the solvers
//! make.

mod puzzles;
mod schedule;
mod search;
mod weak_spots;

pub(crate) use puzzles::{
    Practice, PracticeStanding, PracticeToday, Puzzle, PuzzleKind, PuzzleSet,
};
pub(crate) use search::{QUESTIONS, mistakes};
