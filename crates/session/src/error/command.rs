//! Why a command is refused.

use hotseat_games::yahtzee::CardError;
use hotseat_store::Cause;
use serde::Serialize;
use ts_rs::TS;

use super::link::LinkError;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "Failure")]
pub enum Error {
    /// The command was meant for an earlier position or another game. Players are not shown this.
    #[error("the game has moved on")]
    Stale,
    #[error("there is no saved game with the id {id:?}")]
    NoSuchGame { id: String },
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("there is already a player called {name}")]
    NameTaken { name: String },
    #[error("there is no such games night")]
    NoSuchNight,
    #[error("the games night is over")]
    NightOver,
    #[error("a games night takes {min} to {max} players")]
    NightPlayers { min: usize, max: usize },
    #[error("a games night has 1 to {max} games")]
    NightLength { max: usize },
    /// The players cannot play the night's game of this number, counted from 1.
    #[error("game {number} of the night: {cause}")]
    NightGame { number: usize, cause: hotseat_engine::Error },
    /// Someone was to take over the computer's seat, and has a seat of their own in the night.
    #[error("{name} is one of the night's players already")]
    AlreadyInNight { name: String },
    #[error("only a game with real dice can be given a date")]
    DateNeedsRealDice,
    #[error("a game's date must be from 1900 to today")]
    DateOutOfRange,
    /// `detail` is in English, and may have a path.
    #[error("{detail}")]
    Storage { cause: Cause, detail: String },
    #[error("{problem}")]
    BadBackup { problem: hotseat_store::BackupError },
    /// The path chosen for a backup holds some other file, which must not be replaced.
    #[error("there is already a file of that name, and it is not a Hotseat backup")]
    WouldOverwrite,
    /// A backup with no games was to replace one with games, or the earlier one is a newer version's.
    #[error("there is already a backup of that name, and its games would be lost: choose another")]
    WouldLoseBackup,
    #[error("that is the database that Hotseat is using")]
    OwnDatabase,
    #[error("this game is too long for a record, but a backup can hold it")]
    TooLongToExport,
    #[error("{cause}")]
    BadCard {
        #[from]
        cause: CardError,
    },
    #[error("{problem}")]
    BadLink {
        #[from]
        problem: LinkError,
    },
    #[error("that is not the address of a site")]
    NotAnAddress,
    #[error("a card file is text of at most {max} KiB")]
    NotACardFile { max: usize },
    #[error("there is room for {max} cards of your own")]
    TooManyCards { max: usize },
    #[error("this browser computes wrongly, so the coach would mislead")]
    WrongArithmetic,
    /// A fault in Hotseat, and not in what it was given.
    #[error("Hotseat failed by a fault of its own: {detail}")]
    Internal { detail: String },
    #[error(transparent)]
    #[serde(untagged)]
    Game(#[from] hotseat_engine::Error),
}

impl Error {
    pub fn internal(error: impl ToString) -> Self {
        Self::Internal { detail: error.to_string() }
    }

    /// A file could not be read or written.
    pub fn file(error: impl Into<hotseat_store::Error>) -> Self {
        let error = error.into();
        Self::Storage { cause: error.cause(), detail: error.to_string() }
    }
}
