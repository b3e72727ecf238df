//! Computes, for every position on a map under the classic rules, whether the player to move wins,
//! draws or loses with best play, and in how many moves.
//!
//! A position is the cell of the player to move (the *mover*), the other player's cell, and the
//! *arrangement*: where every weapon is. The default map has 88 open cells and 360 arrangements,
//! which makes 88 × 88 × 360 = 2.8 million positions.
//!
//! # In what order
//!
//! 1. `duel` solves the battle for each pair of weapons. The player who walks up to the other
//!    strikes first, so this tells us whether a walk that starts the battle wins or loses.
//! 2. `search` marks a position as won if the mover can start a winning battle, and as lost if
//!    every walk starts a losing one. Every other position gets a counter: the number of its
//!    *quiet* walks, which are those that start no battle.
//! 3. It then works backwards from the positions just decided, one move at a time. A position is
//!    won as soon as one of its walks leads to a position that the opponent loses. A walk to a
//!    position that the opponent wins lowers the counter, and at zero the position is lost.
//! 4. The positions that are never decided are draws.
//!
//! For example, suppose that the mover has two quiet walks, to A and to B, so the counter is 2. If
//! the opponent wins A in 1 move, the counter falls to 1. If the opponent also wins B, in 3 moves,
//! it falls to 0 and the position is lost in 4. If instead the opponent loses B in 2 moves, the
//! position is won in 3.
//!
//! # Why it is fast
//!
//! This method, retrograde analysis, expands each decided position once and a drawn one never.
//! Sweeping over all positions until nothing changes would visit every one of them again for each
//! move of the longest win.
//!
//! `advice` turns the outcomes into values for the coach and the computer players.

mod advice;
mod arrangements;
mod duel;
mod outcome;
mod search;

pub(super) use advice::ClassicSolver;
pub(in crate::arena) use duel::wins_battle;
pub use outcome::Outcome;
