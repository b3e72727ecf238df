//! What the window and the console both need: launch flags, the running game and its saving.

mod autosave;
mod caller_folder;
mod catalogue;
mod data_dir;
mod error;
mod file_size_limit;
mod fresh;
mod grading;
mod history_csv;
pub mod launch;
mod library;
mod notice;
pub mod record_file;
mod seated;
mod session;
mod settings;
mod snapshot;
mod storage;
pub mod text_file;

pub use caller_folder::caller_folder;
pub use catalogue::Listing;
pub use data_dir::data_dir;
pub use error::Error;
pub use file_size_limit::survive_a_file_size_limit;
pub use history_csv::HistoryCsv;
pub use hotseat_store::{
    Fairness, GameResults, HeadToHead, HistoryEntry, HistoryFilter, HistoryPage, PlayerResults,
    ScoreResults, SkillResults, Statistics, Stretch, Verdict,
};
pub use notice::Notice;
pub use session::{Action, NewGame, Session, Ticket};
pub use snapshot::Snapshot;
