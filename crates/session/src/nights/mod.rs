//! A games night: two to six players go through a list of games, and earn points by their places.
//!
//! [`plan`](crate::state::plan) is what is stored: the players, the list, and which games were begun for each *round*,
//! that is for each item of the list. `progress` works everything else out from the results of those
//! games, so an undo or a deletion needs nothing corrected. `bracket` does that for a knock-out.

mod awards;
mod bracket;
mod merge;
mod progress;
mod restore;
mod running;
mod state;
mod status;
mod view;

pub(crate) use awards::{Award, awards};
pub(crate) use running::{NextGame, Nights};
pub(crate) use view::NightView;
