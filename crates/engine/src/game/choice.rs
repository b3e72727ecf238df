//! What a solver says of one move.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A legal move, and a number that is higher the better the move is for the player who makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Choice<Move> {
    pub choice: Move,
    pub value: f64,
}

impl<Move> Choice<Move> {
    /// Returns the first choice with the highest value. Panics if there is none, which happens only
    /// once the game is over.
    pub fn best(mut choices: Vec<Self>) -> Self {
        let (mut best, mut highest) = (0, f64::NEG_INFINITY);
        for (index, choice) in choices.iter().enumerate() {
            if choice.value > highest {
                (best, highest) = (index, choice.value);
            }
        }
        choices.swap_remove(best)
    }
}

/// What a game knows of a move besides its value.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Forecast {
    /// How many moves a forced win or loss takes.
    pub moves: Option<u16>,
    /// The estimated chance of winning.
    pub chance: Option<f64>,
}
