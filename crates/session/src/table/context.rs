//! The facts about a game that are stored beside its record.

use hotseat_engine::{HandOver, Name, Seat};
use hotseat_store::Look;
use serde::Serialize;
use ts_rs::TS;

use crate::error::Error;

/// What a game's record does not say about its table.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub(crate) struct GameContext {
    /// By seat.
    pub looks: Vec<Look>,
    /// The nights that the game is part of. There are several if copies of one have diverged.
    pub nights: Vec<NightTag>,
    /// The id of the one among them that the game leads back to.
    pub night: Option<String>,
    /// The seats whose results count for nobody, since their person was merged with another here.
    pub merged: Vec<Seat>,
    /// The players of that night who are not in this game.
    #[serde(skip)]
    pub onlookers: Vec<Name>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct NightTag {
    pub id: String,
    /// In Unix milliseconds.
    pub begun_at: i64,
}

impl GameContext {
    /// Whoever takes over the computer's seat takes its place in the night, and nobody has two.
    pub fn check_newcomers(&self, seats: &[HandOver]) -> Result<(), Error> {
        let newcomers = seats.iter().flat_map(|it| Name::new(it.newcomer.as_ref()?, it.seat).ok());
        let keys: Vec<_> = newcomers.map(|name| name.key()).collect();
        match self.onlookers.iter().find(|name| keys.contains(&name.key())) {
            Some(name) => Err(Error::AlreadyInNight { name: name.to_string() }),
            None => Ok(()),
        }
    }
}
