//! The saved games: History, statistics, and what is worked out from many games in the background.

pub(crate) mod batch;
mod grading;
mod saved;

pub(crate) use grading::{QUESTIONS, losses};
pub use saved::{ALL_TIME, Library};
