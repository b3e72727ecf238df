//! Cells and directions.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

/// A place on a map, counted from 0 at the top left, which is written `a1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(type = "string")]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    /// Side by side, not at a corner.
    pub fn is_beside(self, other: Self) -> bool {
        matches!(self.gap(other), (0, 1) | (1, 0))
    }

    /// Side by side or at a corner.
    pub fn touches(self, other: Self) -> bool {
        matches!(self.gap(other), (0..=1, 0..=1))
    }

    fn gap(self, other: Self) -> (u8, u8) {
        (self.row.abs_diff(other.row), self.column.abs_diff(other.column))
    }

    /// Returns the direction and the distance to `other`, if it is another cell of this row or
    /// column.
    pub fn line_to(self, other: Self) -> Option<(Direction, u8)> {
        match self.gap(other) {
            (0, 0) => None,
            (0, steps) if other.column < self.column => Some((Direction::Left, steps)),
            (0, steps) => Some((Direction::Right, steps)),
            (steps, 0) if other.row < self.row => Some((Direction::Up, steps)),
            (steps, 0) => Some((Direction::Down, steps)),
            _ => None,
        }
    }

    pub fn column_letter(self) -> char {
        char::from(b'a'.saturating_add(self.column))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), u16::from(self.row) + 1)
    }
}

impl TryFrom<String> for Cell {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let column = text.bytes().next().filter(u8::is_ascii_lowercase).map(|it| it - b'a');
        let row = text.get(1..).and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
        row.zip(column).map(|(row, column)| Self { row, column }).ok_or("a cell looks like c5")
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The change of row and of column.
    pub(super) const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}
