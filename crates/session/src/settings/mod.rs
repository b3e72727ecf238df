//! The settings, the remembered set-ups and the player's own themes and cards.

mod own_cards;
pub(crate) mod own_themes;
mod preferences;
mod setups;
mod stored;

pub(crate) use preferences::OF_THE_DEVICE;
pub use preferences::Preferences;
pub(crate) use stored::Settings;
