//! Ending a game without playing it out.

use serde::Serialize;
use ts_rs::TS;

use crate::Seat;

/// A move that ends the game by the players' own wish, such as resigning or agreeing a draw.
///
/// It is recorded and undone like any other move. But no computer makes one, no hint offers one,
/// and the review gives it no grade.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Concession<Move> {
    pub choice: Move,
    /// The seats that must all want it. People must hold them.
    pub seats: Vec<Seat>,
}
