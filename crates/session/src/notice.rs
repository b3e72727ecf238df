//! One-time messages to the player about the saved games.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};
use ts_rs::TS;

/// Displays in English for the console.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Notice {
    /// The database was damaged, and is now at `path`.
    SetAside {
        #[serde(serialize_with = "lossy")]
        path: PathBuf,
    },
    NewerDatabase {
        #[serde(serialize_with = "lossy")]
        path: PathBuf,
    },
    /// Another process changed or deleted the game first. Ours goes on under `id`.
    Forked {
        id: String,
    },
    SavingAgain,
}

/// Serde refuses a path that is not Unicode, and the notice would be lost.
fn lossy<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SetAside { path } => write!(
                f,
                "The saved games were damaged, and have been set aside as {}. Saving starts afresh.",
                path.display()
            ),
            Self::NewerDatabase { path } => write!(
                f,
                "The saved games in {} are from a newer version of Hotseat, and are left untouched. \
                 Update Hotseat to use them and to save again.",
                path.display()
            ),
            Self::Forked { id } => write!(
                f,
                "This game was changed or deleted in another window or console. Nothing was \
                 overwritten: yours goes on as a new game, {id}."
            ),
            Self::SavingAgain => f.write_str("Saving works again, and has caught up."),
        }
    }
}
