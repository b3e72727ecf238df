//! What all games share. This crate knows no particular game, does no I/O and reads no clock.
//!
//! A game implements [`Game`]. [`Rules::of`] erases its types, so that other code can treat all
//! games alike. A [`Match`] adds dice, a [`Record`], replay, undo and redo. The game's [`Solver`]
//! provides the values behind computer players, hints and the [`Review`]. With [`Teach`], a game
//! also says [`Why`] a move is better, and its positions can stand alone as a [`Diagram`].

mod coach;
mod game;
mod people;
mod play;
mod position;
mod solving;
mod teaching;

pub use coach::*;
pub use game::*;
pub use people::*;
pub use play::*;
pub use position::Position;
pub use solving::*;
pub use teaching::*;
