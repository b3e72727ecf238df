//! One game being played: its rules with their types hidden, its dice, its record, undo and rematches.

mod daily;
mod diagram;
mod dice;
mod hand_over;
mod moves;
mod note;
mod places;
mod record;
mod rematch;
mod rules;
mod sharing;
mod undo;

pub use daily::Daily;
pub use diagram::Diagram;
pub use dice::Dice;
pub use hand_over::HandOver;
pub use moves::{Match, Setup};
pub use note::Note;
pub use places::places;
pub use record::{Record, Step};
pub use rules::Rules;
