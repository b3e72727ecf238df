//! People's mistakes, and their progress with puzzles.

mod mistakes;
pub(crate) mod progress;

pub use mistakes::{SearchedGame, StoredMistake};
pub use progress::Progress;
