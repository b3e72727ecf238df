//! The yardstick `heaviest`: the plan that anyone thinks of first.

use std::cmp::Reverse;

use hotseat_engine::Game;

use crate::arena::{Arena, Move};

/// Walks to the heaviest weapon that lies on the map and then to the other knight, and attacks.
pub(super) fn pick(arena: &Arena) -> Move {
    let (own, other) = (arena.seat.index(), arena.seat.other().index());
    let progress = |&choice: &Move| {
        let after = arena.after(choice);
        let held = after.fighters[own].weapon;
        let heavier = after.map.weapons.iter().filter(|(_, weapon)| **weapon > held);
        let heaviest = heavier.max_by_key(|(_, weapon)| **weapon);
        let goal = heaviest.map_or(after.map.players[other], |(&cell, _)| cell);
        // A battle ends the search for a weapon.
        let gives_up = heaviest.is_some() && after.in_contact();
        (
            Reverse(gives_up),
            heaviest.is_none(),
            Reverse(after.map.steps_between(after.map.players[own], goal)),
        )
    };
    let walks = arena.moves().into_iter().filter(|_| !arena.in_battle());
    walks.max_by_key(progress).unwrap_or(Move::Attack)
}
