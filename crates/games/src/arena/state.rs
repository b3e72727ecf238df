//! A position in the arena.

use hotseat_engine::Seat;

use super::battle::Fighter;
use super::{Deal, Map};

#[derive(Debug, Clone)]
pub struct Arena {
    pub(super) map: Map,
    pub(super) fighters: [Fighter; 2],
    pub(super) seat: Seat,
    /// The moves of both players that remain before a draw.
    pub(super) walks_left: Option<u16>,
    pub(super) ripostes: bool,
    pub(super) unfair: bool,
}

impl Arena {
    pub(super) fn opening(deal: Deal, rounds: Option<u16>, ripostes: bool) -> Self {
        let unfair = matches!(deal, Deal::Unfair(_));
        let (Deal::AsAsked(map) | Deal::Unfair(map)) = deal;
        let (fighters, walks_left) = ([Fighter::FRESH; 2], rounds.map(|rounds| 2 * rounds));
        Self { map, fighters, seat: Seat::FIRST, walks_left, ripostes, unfair }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub(super) fn in_battle(&self) -> bool {
        self.map.players[0].is_beside(self.map.players[1])
    }
}
