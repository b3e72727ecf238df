//! The exact expected score still to come, for every card.
//!
//! A card is a *row*, its lower boxes, and a *lane* in that row, its upper section. Cards are
//! solved from the fullest to the empty one, a vector of neighbouring lanes at a time. So what
//! follows a lower box is one load from another row, the joker rule is the same in every lane, and
//! only what follows an upper box has to be gathered. The turn itself works on one array of 462
//! vectors, about the size of the first-level cache. Rows with equally many boxes run in parallel.
//!
//! `contest` builds on it to play for the win.

mod advice;
mod contest;
mod distribution;
mod lanes;
mod moments;
mod multisets;
mod reach;
mod rows;
mod table;
mod turn;
mod vector;
mod ways;

pub use advice::{LastTurns, YahtzeeSolver};
pub use vector::Instructions;
