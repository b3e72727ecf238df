//! A night as the UI draws it.

use hotseat_engine::Player;
use hotseat_store::Look;
use serde::Serialize;
use ts_rs::TS;

use super::progress::Progress;
use super::state::NightState;
use crate::state::plan::NewRound;

/// Everywhere in it, a player is an index into `players`.
#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct NightView {
    id: String,
    /// In Unix milliseconds.
    begun_at: i64,
    players: Vec<Player>,
    looks: Vec<Look>,
    /// The indexes of the players who have been merged with another of them.
    merged: Vec<usize>,
    /// The list of games. `progress.rounds` has an entry for each.
    setups: Vec<NewRound>,
    real_dice: bool,
    pub(crate) progress: Progress,
}

impl NightView {
    pub(crate) fn new(
        NightState { night, progress, players, merged, .. }: NightState,
        looks: Vec<Look>,
    ) -> Self {
        Self {
            id: night.id.clone(),
            begun_at: night.begun_at,
            players,
            looks,
            merged: merged.iter().map(|seat| seat.index()).collect(),
            setups: night.plan.rounds.iter().map(|round| round.setup.clone()).collect(),
            real_dice: night.plan.real_dice,
            progress,
        }
    }
}
