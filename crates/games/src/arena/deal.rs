//! Dealing a random map.

use hotseat_engine::{DealRng, Seat};
use rand::seq::SliceRandom;

use super::map::Cells;
use super::{Cell, Map, Weapon};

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
