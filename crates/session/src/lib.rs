//! What the window and the console both need: launch flags and the running game.

mod catalogue;
mod error;
mod fresh;
pub mod launch;
pub mod record_file;
mod session;
mod snapshot;
pub mod text_file;

pub use catalogue::Listing;
pub use error::Error;
pub use session::{Action, NewGame, Session, Ticket};
pub use snapshot::Snapshot;
