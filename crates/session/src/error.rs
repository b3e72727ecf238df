//! Why a command is refused.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "Failure")]
pub enum Error {
    /// The command answers an earlier revision or another game. Players are not shown this.
    #[error("the game has moved on")]
    Stale,
    #[error("there is no saved game with the id {id:?}")]
    NoSuchGame { id: String },
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("there is already a player called {name}")]
    NameTaken { name: String },
    #[error("{detail}")]
    Storage { detail: String },
    #[error(transparent)]
    #[serde(untagged)]
    Game(#[from] hotseat_engine::Error),
}
