//! Taking a backup of everything that the player has made, and merging one into what is here.

pub(crate) mod backup_file;
mod restore;
mod take;

pub use restore::{LeftOut, Restored};
pub use take::Backups;
