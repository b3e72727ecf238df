//! Saved games, settings and statistics, in one SQLite database that processes can share.
//!
//! This crate knows no game and reads no clock. It stores a [`Match`](hotseat_engine::Match), and
//! gives back a [`Record`](hotseat_engine::Record) for the caller to replay.

mod bookmark;
mod column;
mod database;
mod error;
mod fairness;
mod files;
mod games;
mod history;
mod import;
mod people;
mod schema;
mod settings;
mod skill;
mod statistics;

pub use bookmark::Bookmark;
pub use database::Store;
pub use error::Error;
pub use fairness::{Fairness, Verdict};
pub use files::{FileId, Files};
pub use history::{HistoryEntry, HistoryFilter, HistoryPage};
pub use import::Imported;
pub use skill::{SkillResults, Stretch};
pub use statistics::{GameResults, HeadToHead, PlayerResults, ScoreResults, Statistics};
