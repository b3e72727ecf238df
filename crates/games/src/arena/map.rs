//! The map: its blocked cells, weapons and players, and the walks that it allows.

use std::collections::BTreeMap;

use hotseat_engine::Seat;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Refusal, Weapon};

pub(super) const SHORTEST_SIDE: u8 = 6;
pub(super) const LONGEST_SIDE: u8 = 12;
pub(super) const LONGEST_WALK: u8 = 3;

/// A set of cells, stored as one bit mask for each row.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Cells([u16; LONGEST_SIDE as usize]);

impl Cells {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)] >> cell.column & 1 == 1
    }

    /// Returns whether the cell is new to the set.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let new = !self.contains(cell);
        self.0[usize::from(cell.row)] |= 1 << cell.column;
        new
    }
}

/// In JSON, a map is the list of the rows of its map file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Map {
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) blocked: Cells,
    pub(super) weapons: BTreeMap<Cell, Weapon>,
    pub(super) players: [Cell; 2],
}

impl Map {
    /// The cells, row by row.
    pub(super) fn grid(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + use<>> + use<> {
        let width = self.width;
        (0..self.height).map(move |row| (0..width).map(move |column| Cell { row, column }))
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.grid().flatten().filter(|&cell| !self.blocked.contains(cell))
    }

    pub(super) fn step(&self, from: Cell, direction: Direction) -> Result<Cell, Refusal> {
        let (down, right) = direction.offset();
        let row = from.row.wrapping_add_signed(down);
        let cell = Cell { row, column: from.column.wrapping_add_signed(right) };
        if !self.contains(cell) {
            Err(Refusal::OffTheMap)
        } else if self.blocked.contains(cell) {
            Err(Refusal::Blocked { cell })
        } else {
            Ok(cell)
        }
    }

    /// The cells that a move enters, in order, if it is legal.
    pub(super) fn path(&self, seat: Seat, way: Direction, steps: u8) -> Result<Vec<Cell>, Refusal> {
        if !(1..=LONGEST_WALK).contains(&steps) {
            return Err(Refusal::Distance { max: LONGEST_WALK });
        }
        let mut cell = self.players[seat.index()];
        let mut path = Vec::new();
        for _ in 0..steps {
            if self.meets(seat, cell) {
                return Err(Refusal::PastTheBattle { cell });
            }
            cell = self.step(cell, way)?;
            path.push(cell);
        }
        Ok(path)
    }

    /// Every legal move of a seat, with its path.
    pub(super) fn paths(&self, seat: Seat) -> impl Iterator<Item = (Direction, u8, Vec<Cell>)> {
        Direction::ALL.into_iter().flat_map(move |way| {
            (1..=LONGEST_WALK)
                .map_while(move |steps| Some((way, steps, self.path(seat, way, steps).ok()?)))
        })
    }

    /// Whether `seat`, standing on `cell`, is in a battle.
    pub(super) fn meets(&self, seat: Seat, cell: Cell) -> bool {
        cell.is_beside(self.players[seat.other().index()])
    }

    /// Whether `seat` has a move that starts the battle.
    pub(super) fn can_meet(&self, seat: Seat) -> bool {
        self.paths(seat).any(|(.., path)| path.iter().any(|&cell| self.meets(seat, cell)))
    }

    /// The cells that seat 1 can reach, in rings: those 0 steps away, those 1 step away, and so on.
    fn rings(&self) -> impl Iterator<Item = Vec<Cell>> {
        let mut seen = Cells::default();
        seen.insert(self.players[0]);
        std::iter::successors(Some(vec![self.players[0]]), move |ring| {
            let around =
                |&cell| Direction::ALL.into_iter().filter_map(move |w| self.step(cell, w).ok());
            let next: Vec<_> = ring.iter().flat_map(around).filter(|&c| seen.insert(c)).collect();
            (!next.is_empty()).then_some(next)
        })
    }

    /// The length of the shortest path between the players.
    pub(super) fn steps_apart(&self) -> usize {
        self.rings().take_while(|ring| !ring.contains(&self.players[1])).count()
    }

    /// Returns an open cell that seat 1 cannot reach, if there is one.
    pub(super) fn cut_off_cell(&self) -> Option<Cell> {
        let mut seen = self.blocked;
        self.rings().flatten().for_each(|cell| _ = seen.insert(cell));
        self.grid().flatten().find(|&cell| !seen.contains(cell))
    }
}
