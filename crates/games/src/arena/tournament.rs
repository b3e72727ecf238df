//! What the tournament rules add: the middle of the map, and the blows of their battle.

use hotseat_engine::{Face, Seat};

use super::battle::Fighter;
use super::{Cell, Map};

impl Map {
    /// The columns plus the rows from `cell` to the middle, through walls. On a side of even length
    /// the middle is two cells wide.
    pub(super) fn steps_to_middle(&self, cell: Cell) -> u8 {
        let along = |place: u8, side: u8| (2 * place + 1).abs_diff(side) / 2;
        along(cell.column, self.width) + along(cell.row, self.height)
    }

    /// Each seat's steps to the middle.
    pub(super) fn players_to_middle(&self) -> [u8; 2] {
        self.players.map(|cell| self.steps_to_middle(cell))
    }
}

/// Who acts first after the trumpet, given each seat's steps to the middle.
pub(super) fn first_to_strike([first, second]: [u8; 2]) -> Seat {
    if first <= second { Seat::FIRST } else { Seat::SECOND }
}

pub(super) fn swing_hits(face: Face) -> bool {
    face.pips() >= 4
}

pub(super) fn hitting_faces() -> impl Iterator<Item = Face> {
    Face::ALL.into_iter().filter(|&face| swing_hits(face))
}

pub(super) fn hit_chance() -> f64 {
    hitting_faces().count() as f64 / Face::ALL.len() as f64
}

#[derive(Clone, Copy)]
pub(super) enum Blow {
    Attack,
    /// A swing that hits.
    Swing,
}

impl Blow {
    /// The damage, in halves of the weapon's. The striker's own shield doubles any blow, and the
    /// target's halves an attack.
    pub fn halves(self, own_shield: bool, other_shield: bool) -> u16 {
        let halves = match self {
            Self::Attack if other_shield => 1,
            Self::Attack => 2,
            Self::Swing => 4,
        };
        if own_shield { 2 * halves } else { halves }
    }

    pub fn damage(self, striker: &Fighter, target: &Fighter) -> u16 {
        self.halves(striker.shield, target.shield) * striker.weapon.damage() / 2
    }
}
