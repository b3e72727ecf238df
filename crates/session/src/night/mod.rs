//! A games night: two to six players go through a list of games, and earn points by their places.
//!
//! `plan` is what is stored: the players, the list, and which games were begun for each *round*,
//! that is for each item of the list. `progress` works everything else out from the results of those
//! games, so an undo or a deletion needs nothing corrected. `bracket` does that for a knock-out.

mod awards;
mod bracket;
mod merge;
mod nights;
mod plan;
mod progress;
mod state;
mod status;
mod view;

pub(crate) use awards::{Award, awards};
pub(crate) use merge::{Reach, to_keep};
pub(crate) use nights::Nights;
pub(crate) use plan::{Abandoned, Begun, NewNight, Night};
#[cfg(test)]
pub(crate) use plan::{MOST_ROUNDS, PLAYERS};
pub(crate) use progress::Next;
pub(crate) use state::NightState;
pub(crate) use status::{Status, Statuses};
pub(crate) use view::NightView;
