//! Everyone's place at the end of a game.

use super::Match;
use crate::game::Seat;

/// Each seat's place, from 1. The winners come first, and the others follow by their scores. Seats
/// that tie share the higher place, and in a draw that is all of them.
///
/// ```
/// # use hotseat_engine::{Seat, places};
/// assert_eq!(places(&[Seat::SECOND], &[40, 102, 75, 75]), [4, 1, 2, 2]);
/// assert_eq!(places(&[], &[100, 70]), [1, 1]);
/// ```
pub fn places(winners: &[Seat], scores: &[u16]) -> Vec<u8> {
    let rank = |(seat, &score): (Seat, &u16)| match winners {
        [] => (false, 0),
        _ => (winners.contains(&seat), score),
    };
    let ranks: Vec<_> = Seat::all().zip(scores).map(rank).collect();
    ranks.iter().map(|own| 1 + ranks.iter().filter(|&other| other > own).count() as u8).collect()
}

impl Match {
    /// See [`places`]. Nothing while the game goes on.
    pub fn places(&self) -> Option<Vec<u8>> {
        let position = self.position();
        position.turn().winners().map(|winners| places(winners, &position.scores()))
    }
}
