//! The arena: two fighters race for weapons on a grid, then meet and fight.

mod battle;
mod cell;
mod deal;
mod event;
mod layout;
mod map;
mod map_file;
mod notation;
mod options;
mod reason;
mod refusal;
mod rule_set;
mod rules;
mod sentences;
mod solver;
mod state;
mod teach;
mod tournament;
mod view;
mod weapon;

pub use cell::{Cell, Direction};
pub use deal::Deal;
pub use event::Event;
pub use layout::{Knight, Layout, LayoutError};
pub use map::Map;
pub use map_file::MapError;
pub use notation::{Move, Plan};
pub use options::{DrawAfter, Options};
pub use reason::{Battle, BattleCause, BlowFacts, Line, MapCause, Reason, Walk};
pub use refusal::Refusal;
pub use rule_set::RuleSet;
pub use solver::{ArenaSolver, Outcome};
pub use state::Arena;
pub use teach::WeakSpot;
pub use view::{FighterView, Route, Tile, TournamentView, View};
pub use weapon::{Armed, Weapon};
