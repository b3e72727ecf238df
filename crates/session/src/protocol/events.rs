//! The events that Rust sends to the UI outside any command's result.

use serde::Serialize;
use ts_rs::TS;

use crate::error::Error;
use crate::files::record_file::RecordError;
use crate::notice::Notice;
use crate::table::{Snapshot, UnsavedGame};

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AppEvent {
    Opened {
        opened: Opened,
    },
    /// Why saving fails, or null once it works again.
    Saving {
        unsaved: Option<Error>,
    },
    Notice {
        notice: Notice,
    },
    /// Someone put another file in the database's place. What was left of the old one is at `path`.
    Replaced {
        path: String,
    },
    /// The window was asked to close, and has stayed open because these games are not saved.
    UnsavedOnQuit {
        games: Vec<UnsavedGame>,
    },
}

/// The result of launch flags, or of opening or dropping files.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Opened {
    Game {
        state: Box<Snapshot>,
    },
    /// Several games were imported, and History lists them.
    Several,
    BadFile {
        file: String,
        problem: RecordError,
    },
    Failed {
        failure: Error,
    },
}
