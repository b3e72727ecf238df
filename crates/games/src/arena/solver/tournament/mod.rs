//! Computes the exact chance of winning under the tournament rules.
//!
//! # In what order
//!
//! 1. `battle` solves every battle, once. That gives the chance of whoever acts first, for each
//!    pair of weapons.
//! 2. On the map there is no die, and every line of play ends in one of those battles within the
//!    rounds. So a position there is worth one of a few dozen chances, and `search` finds which by
//!    asking yes-or-no questions, such as "can the mover be sure of 58% or more?"
//! 3. `advice` turns the chances into values for the coach and the computer players.
//!
//! # Why it is fast
//!
//! A yes needs only one good walk, and a no only one good reply to each. Suppose that the mover asks
//! about 58%, and tries a walk after which the opponent can take the Hammer and hold the mover to
//! 36%. That walk is then out, and the opponent's ten other replies to it are never looked at. This
//! is alpha-beta search. It visits a small part of the positions that a plain search does, and only
//! those that a question needs. A table of fixed size remembers the answers for later questions.

mod advice;
mod battle;
mod search;
mod table;

pub(super) use advice::TournamentSolver;
pub(in crate::arena) use battle::chance as battle_chance;
