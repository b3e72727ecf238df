//! What a night needs to know of each of its games.

use std::collections::HashMap;

use hotseat_engine::{Match, Player, places};
use hotseat_store::HistoryEntry;

#[derive(Debug, Clone)]
pub(crate) struct Status {
    pub players: Vec<Player>,
    pub scores: Vec<u16>,
    /// By seat, if the game is over and counts in the night.
    pub places: Option<Vec<u8>>,
    pub moves: usize,
    pub played_at: i64,
}

/// By the games' ids. A deleted game has no status.
pub(crate) type Statuses = HashMap<String, Status>;

impl From<HistoryEntry> for Status {
    fn from(HistoryEntry { players, scores, winners, moves, played_at, .. }: HistoryEntry) -> Self {
        let places = winners.map(|winners| places(&winners, &scores));
        Self { players, scores, places, moves, played_at }
    }
}

impl From<&Match> for Status {
    fn from(game: &Match) -> Self {
        let record = game.record();
        Self {
            players: record.players.clone(),
            scores: game.position().scores(),
            places: game.places(),
            moves: record.cursor,
            played_at: record.played_at.unwrap_or_default(),
        }
    }
}
