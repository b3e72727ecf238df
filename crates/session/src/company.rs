//! The facts about a game that are stored beside its record.

use hotseat_store::Look;
use serde::Serialize;
use ts_rs::TS;

/// What a game's record does not say about its table.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub(crate) struct Company {
    /// By seat.
    pub looks: Vec<Look>,
    /// The id of the night that the game is part of.
    pub night: Option<String>,
}
