//! Maps as text: rows of `.`, `#`, `1`, `2` and weapon letters.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::map::{Cells, LONGEST_SIDE, SHORTEST_SIDE};
use super::{Cell, Map, Weapon};

const EMPTY: char = '.';
const BLOCKED: char = '#';
const PLAYERS: [char; 2] = ['1', '2'];

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    #[error("a map has {SHORTEST_SIDE} to {LONGEST_SIDE} rows, and this one has {0}")]
    Height(usize),
    #[error("row 1: a row has {SHORTEST_SIDE} to {LONGEST_SIDE} columns, and this one has {0}")]
    Width(usize),
    #[error("{}: this row has {found} cells, and row 1 has {width}", place(*.cell))]
    Ragged { cell: Cell, found: usize, width: usize },
    #[error("{}: {symbol:?} is none of . # 1 2 o a b c d", place(*.cell))]
    UnknownSymbol { cell: Cell, symbol: char },
    #[error("{}: {symbol:?} is already at {first}", place(*.cell))]
    Repeated { cell: Cell, symbol: char, first: Cell },
    #[error("player {0} is not on the map")]
    MissingPlayer(char),
    #[error("{}: player 2 touches player 1", place(*.0))]
    Touching(Cell),
    #[error("{}: blocked cells cut this cell off from player 1", place(*.0))]
    CutOff(Cell),
}

fn place(cell: Cell) -> String {
    format!("row {}, column {} ({cell})", cell.row + 1, cell.column + 1)
}

impl Map {
    /// Returns the rows of the map's file. A weapon that a player stands on is not shown.
    pub fn rows(&self) -> Vec<String> {
        self.grid().map(|row| row.map(|cell| self.symbol(cell)).collect()).collect()
    }

    fn symbol(&self, cell: Cell) -> char {
        if let Some(index) = self.players.iter().position(|&player| player == cell) {
            PLAYERS[index]
        } else if self.blocked.contains(cell) {
            BLOCKED
        } else {
            self.weapons.get(&cell).map_or(EMPTY, |weapon| weapon.letter())
        }
    }
}

/// Splits `text` into rows of symbols, and checks that they make a rectangle of a legal size.
fn rectangle(text: &str) -> Result<Vec<Vec<char>>, MapError> {
    let rows: Vec<Vec<char>> = text
        .split(['\n', '\r'])
        .map(|line| line.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>())
        .filter(|row| !row.is_empty())
        .collect();
    let sides = usize::from(SHORTEST_SIDE)..=usize::from(LONGEST_SIDE);
    if !sides.contains(&rows.len()) {
        return Err(MapError::Height(rows.len()));
    }
    let width = rows[0].len();
    if !sides.contains(&width) {
        return Err(MapError::Width(width));
    }
    if let Some((row, found)) = (0..).zip(rows.iter().map(Vec::len)).find(|&(_, n)| n != width) {
        let cell = Cell { row, column: found.min(width) as u8 };
        return Err(MapError::Ragged { cell, found, width });
    }
    Ok(rows)
}

/// Spaces, blank lines and capital letters make no difference.
impl FromStr for Map {
    type Err = MapError;

    fn from_str(text: &str) -> Result<Self, MapError> {
        let rows = rectangle(text)?;
        let mut blocked = Cells::default();
        let mut weapons = BTreeMap::new();
        let mut placed = BTreeMap::new();
        for (row, symbols) in (0..).zip(&rows) {
            for (column, &symbol) in (0..).zip(symbols) {
                let (cell, lower) = (Cell { row, column }, symbol.to_ascii_lowercase());
                match Weapon::ALL.into_iter().find(|weapon| weapon.letter() == lower) {
                    Some(weapon) => _ = weapons.insert(cell, weapon),
                    None if symbol == BLOCKED => _ = blocked.insert(cell),
                    None if symbol == EMPTY || PLAYERS.contains(&symbol) => {}
                    None => return Err(MapError::UnknownSymbol { cell, symbol }),
                }
                if symbol.is_alphanumeric()
                    && let Some(first) = placed.insert(lower, cell)
                {
                    return Err(MapError::Repeated { cell, symbol, first });
                }
            }
        }
        let [first, second] = PLAYERS
            .map(|player| placed.get(&player).copied().ok_or(MapError::MissingPlayer(player)));
        let players = [first?, second?];
        if players[0].touches(players[1]) {
            return Err(MapError::Touching(players[1]));
        }
        let (width, height) = (rows[0].len() as u8, rows.len() as u8);
        let map = Self { width, height, blocked, weapons, players };
        map.cut_off_cell().map_or(Ok(map), |cell| Err(MapError::CutOff(cell)))
    }
}

impl TryFrom<Vec<String>> for Map {
    type Error = MapError;

    fn try_from(rows: Vec<String>) -> Result<Self, MapError> {
        rows.join("\n").parse()
    }
}

impl From<Map> for Vec<String> {
    fn from(map: Map) -> Self {
        map.rows()
    }
}
