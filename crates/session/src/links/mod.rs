//! Links, which hold a whole game, position, puzzle or card. `docs/reference/links.md` specifies them.

mod code;
mod shared;
mod site;

pub use code::is_in;
pub use shared::Shared;
pub(crate) use site::Site;
