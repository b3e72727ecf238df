//! Why a link cannot be opened.

use serde::Serialize;
use ts_rs::TS;

use super::record::RecordError;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LinkError {
    #[error("there is no Hotseat link or code in that")]
    NotALink,
    #[error("the link is cut short or has been changed: ask for the whole of it again")]
    Broken,
    #[error("the link holds more than a record may")]
    TooLarge,
    #[error("the link was made by a newer Hotseat")]
    NewerVersion,
    #[error("the link holds a position, a puzzle or a card: open it in the window or a browser")]
    NotAGame,
    /// The link is whole, and what it holds is refused.
    #[error("{cause}")]
    Content { cause: RecordError },
}

impl From<RecordError> for LinkError {
    fn from(cause: RecordError) -> Self {
        match cause {
            RecordError::TooLarge => Self::TooLarge,
            RecordError::NewerVersion { .. } => Self::NewerVersion,
            cause => Self::Content { cause },
        }
    }
}
