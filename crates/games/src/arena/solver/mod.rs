//! Win, draw or loss, and in how many moves, for every position on a map.
//!
//! A position is the mover's cell, the other's cell, and where every weapon is. The positions in
//! which a battle can be won at once are marked first. The search then runs backwards from those
//! already decided, a move at a time, with a count in each open position of the moves not yet known
//! to lose. So a decided position is visited once and a drawn one never, where a plain sweep visits
//! all of them again for every move of the longest win.

mod advice;
mod arrangements;
mod duel;
mod outcome;
mod search;

pub use advice::ArenaSolver;

pub use outcome::Outcome;
