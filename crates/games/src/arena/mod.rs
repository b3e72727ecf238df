//! The arena: two fighters race for weapons on a grid, then meet and fight.

mod battle;
mod cell;
mod deal;
mod map;
mod map_file;
mod notation;
mod options;
mod rules;
mod solver;
mod view;
mod weapon;

pub use cell::{Cell, Direction};
pub use deal::Deal;
pub use map::Map;
pub use map_file::MapError;
pub use notation::{Move, Plan, Refusal};
pub use options::{DrawAfter, Options};
pub use rules::{Arena, Event};
pub use solver::{ArenaSolver, Outcome};
pub use view::{FighterView, Route, Tile, View};
pub use weapon::{Armed, Weapon};
