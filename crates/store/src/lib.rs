//! Saved games, people, nights, practice, settings and statistics, in one SQLite database that
//! processes can share.
//!
//! This crate knows no particular game and does not read the date: callers pass it in. It stores a
//! [`Match`](hotseat_engine::Match), and returns a [`Record`](hotseat_engine::Record) for the
//! caller to replay.
//!
//! These words recur:
//!
//! - The *log* is SQLite's write-ahead log, `hotseat.db-wal`. To *fold* it is to checkpoint it,
//!   which copies its commits into the database's file.
//! - A game's *origin* is the id that it began with, which is the same on every device. A copy that
//!   has gone another way is stored under a new id.
//! - A game's *stamp* rises with each save, so a process can tell that another has saved the game.
//! - A *mark* is a seat's `assisted` flag.

mod backup;
mod column;
mod database;
mod error;
mod games;
mod library;
mod look;
mod merge;
mod nights;
mod people;
mod person_id;
mod practice;
mod settings;

pub use backup::{BackedUpGame, Backup, BackupError};
pub use database::*;
pub use error::{Cause, Error};
pub use games::*;
pub use library::*;
pub use look::{Look, Portrait};
pub use merge::*;
pub use nights::StoredNight;
pub use practice::*;
