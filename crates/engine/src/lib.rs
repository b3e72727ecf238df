//! What all games share. This crate knows no game, does no I/O and reads no clock.
//!
//! A game implements [`Game`]. [`Rules::of`] hides its types, and a [`Match`] gives it dice, a
//! [`Record`], replay, undo and redo. Its [`Solver`] gives it computer players, hints and a
//! [`Review`].

mod coach;
mod computer;
mod dice;
mod erased;
mod error;
mod game;
mod measure;
mod options;
mod play;
mod player;
mod record;
mod review;
mod seed;
mod simulate;
mod solver;

pub use coach::{Appraisal, Decision, Hint, Outlook};
pub use computer::{Computer, Level};
pub use dice::{Dice, Face};
pub use erased::{Position, Rules};
pub use error::{Error, Refusal};
pub use game::{Game, Turn};
pub use measure::{Grade, Measure};
pub use options::{Flag, FlagKind, Limit};
pub use play::{Match, Setup};
pub use player::{Name, Player, Seat, steers_the_display};
pub use record::{Record, Step};
pub use review::{Account, GradedMove, Losses, Review};
pub use seed::{DealRng, Seed};
pub use simulate::{Simulation, Totals};
pub use solver::{Choice, Forecast, Memo, Solver, Yardstick};
