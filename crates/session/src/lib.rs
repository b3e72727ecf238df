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
//! session.act(Action::Play { choice: "roll".into(), faces: Vec::new() })?;
//! assert_eq!(session.library().history(&HistoryFilter::default())?.entries[0].moves, 1);
//!
//! // The game has moved on, so a command that was meant for the opening is refused.
//! assert!(session.game_at(&opening.ticket).is_err());
//! # Ok::<(), hotseat_session::Error>(())
//! ```

mod backup;
mod database;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod error;
mod files;
mod host;
pub mod launch;
mod library;
pub mod links;
mod nights;
mod notice;
mod people;
mod practice;
pub mod protocol;
mod self_test;
mod session;
mod settings;
mod solvers;
mod state;
mod table;

pub use backup::{Backups, LeftOut, Restored};
pub use database::{Database, ThemeStore};
#[cfg(not(target_family = "wasm"))]
pub use desktop::{caller_folder, data_dir, survive_a_file_size_limit};
pub use error::{Error, LinkError};
pub use files::{HistoryCsv, output_file, record_file, text_file};
pub use host::{Host, SolverWorker};
pub use hotseat_store::{
    AgainstComputer, BackupError, DailyTry, Fairness, GameResults, HeadToHead, HighScore,
    HighScores, HistoryEntry, HistoryFilter, HistoryPage, Look, NewBest, PlayerResults, Portrait,
    RatingResults, ScoreResults, SkillResults, Statistics, Stretch, VariantMeetings,
    VariantResults, Verdict,
};
pub use library::{ALL_TIME, Library};
pub use notice::Notice;
pub use people::People;
pub use self_test::computes_correctly;
pub use session::Session;
pub use settings::Preferences;
pub use solvers::Solvers;
pub use table::{Action, Listing, NewGame, Snapshot, Ticket, UnsavedGame};
