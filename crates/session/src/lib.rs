//! What all front ends share: the running game, the saved games and the settings.
//!
//! The console calls a [`Session`] directly, and the window goes through the [`protocol`]. A
//! session is handed its [`Database`], and its games, clock and randomness in a [`Host`], so it
//! also compiles for WebAssembly. [`Session::open`] hands it those of a desktop.
//!
//! ```
//! use hotseat_session::{Action, HistoryFilter, NewGame, Session};
//!
//! let mut session = Session::in_memory();
//! let names = vec!["Ann".into(), "Bob".into()];
//! let opening = session.start(NewGame { game: "pig".into(), names, ..NewGame::default() })?;
//! session.answer(&opening.ticket, Action::Play { choice: "roll".into(), faces: Vec::new() })?;
//! assert_eq!(session.history(&HistoryFilter::default())?.entries[0].moves, 1);
//!
//! // The game has moved on, so the same ticket is refused a second time.
//! assert!(session.answer(&opening.ticket, Action::Undo).is_err());
//! # Ok::<(), hotseat_session::Error>(())
//! ```

mod action;
mod address;
mod backup;
mod backup_file;
mod company;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod error;
mod history_csv;
mod host;
mod input_file;
pub mod launch;
mod library;
mod listing;
mod new_game;
mod night;
mod notice;
mod open_game;
pub mod output_file;
mod own_themes;
mod people;
mod practice;
mod preferences;
pub mod protocol;
pub mod record_file;
mod record_layout;
mod running_night;
mod saved_games;
mod seat_flags;
mod self_test;
mod session;
mod settings;
mod setups;
mod snapshot;
mod storage;
mod table;
pub mod text_file;

pub use action::Action;
pub use backup::{LeftOut, Restored};
#[cfg(not(target_family = "wasm"))]
pub use desktop::{caller_folder, data_dir, survive_a_file_size_limit};
pub use error::Error;
pub use history_csv::HistoryCsv;
pub use host::Host;
pub use hotseat_store::{
    AgainstComputer, BackupError, Fairness, GameResults, HeadToHead, HighScore, HistoryEntry,
    HistoryFilter, HistoryPage, Look, NewBest, PlayerResults, Portrait, Records, ScoreResults,
    SkillResults, Statistics, Stretch, VariantMeetings, VariantResults, Verdict,
};
pub use listing::Listing;
pub use new_game::NewGame;
pub use notice::Notice;
pub use open_game::UnsavedGame;
pub use own_themes::ThemeStore;
pub use saved_games::ALL_TIME;
pub use self_test::computes_correctly;
pub use session::Session;
pub use snapshot::{Snapshot, Ticket};
pub use storage::Database;
