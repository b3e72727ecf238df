//! Who holds a seat: its person or a level of the computer, and from which move.
//!
//! A seat *belongs* to a person if one has ever held it, and otherwise to the computer. A person's
//! seat keeps their name while the computer stands in, its result counts as theirs, and they have
//! it back in a rematch. The computer's seat is named after the level that holds it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Holder {
    Person,
    #[serde(untagged)]
    Computer(Level),
}

/// Who held a seat while the game had fewer than `until` moves, since the holder before them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FormerHolder {
    pub holder: Holder,
    pub until: usize,
}

impl Holder {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl From<Option<Level>> for Holder {
    fn from(level: Option<Level>) -> Self {
        level.map_or(Self::Person, Self::Computer)
    }
}
