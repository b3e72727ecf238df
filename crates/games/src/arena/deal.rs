//! Dealing a random map.

use hotseat_engine::{DealRng, Seat};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::map::Cells;
use super::{Cell, Map, Weapon};

/// About one deal in eleven is decided before the first move, so the usual options all but never
/// need this many. Some, such as a small map with no walls, need more than anyone would wait for.
const TRIES: usize = 24;

/// The map of a game. Crosses JSON as its rows, or as `{"unfair": rows}`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deal {
    /// A fair map was wanted, and none was found.
    Unfair(Map),
    #[serde(untagged)]
    AsAsked(Map),
}

impl Deal {
    /// The first of a bounded number of maps that is `fair`, or else an ordinary one.
    pub(super) fn first_fair(mut deal: impl FnMut() -> Map, fair: impl Fn(&Map) -> bool) -> Self {
        match std::iter::repeat_with(&mut deal).take(TRIES).find(fair) {
            Some(map) => Self::AsAsked(map),
            None => Self::Unfair(deal()),
        }
    }
}

/// Shuffles until the conditions hold, so every map that meets them is equally likely. The hardest
/// options, a quarter of the cells blocked, pass about one shuffle in ten.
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

fn is_playable(map: &Map) -> bool {
    let meets = |path: &[Cell]| path.iter().any(|&cell| map.meets(Seat::FIRST, cell));
    !map.players[0].touches(map.players[1])
        && !map.paths(Seat::FIRST).any(|(.., path)| meets(&path))
        && map.cut_off_cell().is_none()
}
