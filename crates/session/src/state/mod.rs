//! What a session holds, and keeping the database in step with it.
//!
//! Whatever cannot be saved waits in memory, so play goes on while the disk is full. The library,
//! people, nights, practice and backups all work on this state.

pub(crate) mod plan;
mod running;
mod saving;
mod unsaved_nights;

pub(crate) use saving::State;
