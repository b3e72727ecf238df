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
mod bests;
mod bookmark;
mod column;
mod copies;
mod copy_index;
mod database;
mod dates;
mod error;
mod fairness;
mod files;
mod finished;
mod foreign_log;
mod games;
mod history;
mod import;
mod look;
mod merge_people;
mod mistakes;
mod nights;
mod open_file;
mod people;
mod person_id;
mod practice;
mod records;
mod schema;
mod seats;
mod series;
mod settings;
mod skill;
mod spare;
mod statistics;

pub use backup::{BackedUpGame, Backup, BackupError};
pub use bests::NewBest;
pub use bookmark::Bookmark;
pub use database::Store;
pub use error::{Cause, Error};
pub use fairness::{Fairness, Verdict};
pub use files::{FileId, Files};
pub use games::Provenance;
pub use history::{HistoryEntry, HistoryFilter, HistoryPage, Place};
pub use import::{Effect, Imported};
pub use look::{Look, Portrait};
pub use merge_people::Renamed;
pub use mistakes::{SearchedGame, StoredMistake};
pub use nights::StoredNight;
pub use practice::Progress;
pub use records::{AgainstComputer, HighScore, Records};
pub use skill::{SkillResults, Stretch};
pub use statistics::{
    GameResults, HeadToHead, PlayerResults, ScoreResults, Statistics, VariantMeetings,
    VariantResults,
};
