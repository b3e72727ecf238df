//! Who sits at a game: names, ids, and whether a person or the computer holds a seat.

mod holder;
mod name;
mod person_id;
mod player;

pub use holder::{FormerHolder, Holder};
pub use name::{Name, steers_the_display};
pub use person_id::PersonId;
pub use player::Player;
