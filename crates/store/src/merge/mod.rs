//! Taking in games and people from a record or a backup, and joining two people into one.

pub(crate) mod copies;
mod import;
pub(crate) mod people;

pub use copies::Source;
pub use import::{Effect, Imported};
pub use people::Renamed;
