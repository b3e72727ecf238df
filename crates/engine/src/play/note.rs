//! A few words that the players add to a game.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::game::Error;
use crate::people::steers_the_display;

/// One line, which is not empty.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Note(String);

impl Note {
    /// In characters.
    pub const MAX_LENGTH: usize = 500;

    /// Line breaks and other control characters become spaces. Blank text is no note.
    pub fn new(text: &str) -> Result<Option<Self>, Error> {
        let text = text.replace(steers_the_display, " ");
        match text.trim() {
            "" => Ok(None),
            long if long.chars().count() > Self::MAX_LENGTH => {
                Err(Error::LongNote { max: Self::MAX_LENGTH })
            }
            text => Ok(Some(Self(text.into()))),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Anything in a record that is not a note is ignored, as it was before records had notes.
    pub(super) fn if_valid<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        Ok(Value::deserialize(from)?.as_str().and_then(|text| Self::new(text).ok()?))
    }
}
