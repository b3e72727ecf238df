//! Dealing a random map.

use hotseat_engine::{DealRng, Seat};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::map::Cells;
use super::{Cell, Map, Weapon};

/// How many maps we try in search of a fair one. Under either rule set most maps are fair, so
/// the limit matters only for options that may allow no fair map at all.
const TRIES: usize = 24;

/// The map of a game. In JSON it is a list of rows, or `{"unfair": rows}`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deal {
    /// A fair map was wanted, and none was found.
    Unfair(Map),
    #[serde(untagged)]
    AsAsked(Map),
}

impl Deal {
    /// Returns the first `fair` map of up to [`TRIES`]. If there is none, deals one more and marks
    /// it as unfair.
    pub(super) fn first_fair(mut deal: impl FnMut() -> Map, fair: impl Fn(&Map) -> bool) -> Self {
        match std::iter::repeat_with(&mut deal).take(TRIES).find(fair) {
            Some(map) => Self::AsAsked(map),
            None => Self::Unfair(deal()),
        }
    }
}

/// Shuffles the cells until the map is playable, so every playable map is equally likely. With the
/// hardest options, a quarter of the cells blocked, about one shuffle in ten is playable.
pub(super) fn deal(side: u8, blocked: usize, weapons: usize, rng: &mut DealRng) -> Map {
    let mut cells: Vec<_> =
        (0..side).flat_map(|row| (0..side).map(move |column| Cell { row, column })).collect();
    loop {
        cells.shuffle(rng);
        let (players, rest) = cells.split_at(2);
        let (armed, rest) = rest.split_at(weapons);
        let mut map = Map {
            width: side,
            height: side,
            blocked: Cells::default(),
            weapons: armed.iter().copied().zip(Weapon::ALL.into_iter().rev()).collect(),
            players: [players[0], players[1]],
        };
        for &cell in &rest[..blocked] {
            map.blocked.insert(cell);
        }
        if is_playable(&map) {
            return map;
        }
    }
}

/// Whether the players start apart, the first move cannot start the battle, and every open cell can
/// be reached.
fn is_playable(map: &Map) -> bool {
    !map.players[0].touches(map.players[1])
        && !map.can_meet(Seat::FIRST)
        && map.cut_off_cell().is_none()
}

#[cfg(test)]
mod tests {
    use hotseat_engine::{Game, Seed};

    use super::*;
    use crate::arena::{Arena, Options};

    #[test]
    fn with_no_fair_map_an_ordinary_one_is_dealt_and_the_record_and_view_say_so() {
        let mut rng = Seed(1).deal_rng();
        let dealt = Deal::first_fair(|| deal(6, 3, 2, &mut rng), |_| false);
        let written = serde_json::to_value(dealt).unwrap();
        assert!(written["unfair"].is_array());
        let read = serde_json::from_value(written).unwrap();
        assert!(Arena::start(&Options::default(), read, 2).unwrap().view().unfair);
    }
}
