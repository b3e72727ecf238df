//! Writing and reading one game, with its seats and dates.

pub(crate) mod bookmark;
mod dates;
pub(crate) mod rows;
pub(crate) mod seats;
pub(crate) mod series;
pub(crate) mod variants;

pub use bookmark::Bookmark;
pub use rows::Provenance;
