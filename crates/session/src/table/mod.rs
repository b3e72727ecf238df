//! The running game: beginning one, acting on it, and the snapshots that show it.

mod action;
mod context;
pub(crate) mod dealing;
mod listing;
mod new_game;
mod open_game;
mod running;
mod snapshot;

pub use action::Action;
pub(crate) use action::{Change, Job, QUESTIONS, computer_move};
pub(crate) use context::{GameContext, NightTag};
pub use listing::Listing;
pub use new_game::NewGame;
pub(crate) use new_game::number_computers;
pub(crate) use open_game::OpenGame;
pub use open_game::UnsavedGame;
pub(crate) use running::Table;
pub use snapshot::{Snapshot, Ticket};
