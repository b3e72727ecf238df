//! The arena's two rule sets.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ArenaRuleSet")]
pub enum RuleSet {
    Classic,
    /// A trumpet forces the battle, and the battle has a die in it.
    Tournament,
}

impl RuleSet {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Tournament];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Tournament => "tournament",
        }
    }
}
