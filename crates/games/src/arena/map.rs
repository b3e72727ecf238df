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

    /// The cells within 0 steps of `from`, those within 1 step, and so on until no more are reached.
    fn spread(&self, from: Cell) -> impl Iterator<Item = Cells> {
        let mut start = Cells::default();
        start.insert(from);
        let on_the_map = |row| if row < self.height.into() { (1 << self.width) - 1 } else { 0 };
        let open = Cells(std::array::from_fn(|row| on_the_map(row) & !self.blocked.0[row]));
        std::iter::successors(Some(start), move |&Cells(rows)| {
            let at = |row: usize| rows.get(row).copied().unwrap_or(0);
            let around =
                |row| at(row) | at(row) << 1 | at(row) >> 1 | at(row.wrapping_sub(1)) | at(row + 1);
            let further = std::array::from_fn(|row| around(row) & open.0[row]);
            (further != rows).then_some(Cells(further))
        })
    }

    /// The length of the shortest path between two cells.
    pub(super) fn steps_between(&self, from: Cell, to: Cell) -> usize {
        self.spread(from).take_while(|reached| !reached.contains(to)).count()
    }

    pub(super) fn steps_apart(&self) -> usize {
        self.steps_between(self.players[0], self.players[1])
    }

    /// Returns an open cell that seat 1 cannot reach, if there is one.
    pub(super) fn cut_off_cell(&self) -> Option<Cell> {
        let reached = self.spread(self.players[0]).last()?;
        self.open_cells().find(|&cell| !reached.contains(cell))
    }
}
