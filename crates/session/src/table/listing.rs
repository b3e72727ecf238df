//! What a set-up screen needs to know of each game.

use hotseat_engine::{Error, Limit, Measure, Rules};
use hotseat_games::GAMES;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
pub struct Listing {
    #[ts(type = "GameId")]
    pub game: &'static str,
    pub fewest_players: usize,
    pub most_players: usize,
    pub measure: Measure,
    /// With the defaults filled in.
    #[ts(type = "unknown")]
    pub options: Value,
    pub limits: Vec<Limit>,
    pub most_handicap: u16,
}

impl Listing {
    /// Every game with its default options.
    pub fn all() -> Result<Vec<Self>, Error> {
        GAMES.iter().map(|rules| Self::of(rules.id, &Value::Null)).collect()
    }

    /// A game with these options, on which the limits may depend.
    pub fn of(game: &str, options: &Value) -> Result<Self, Error> {
        Self::of_rules(hotseat_games::find(game)?, options)
    }

    pub(crate) fn of_rules(rules: &Rules, options: &Value) -> Result<Self, Error> {
        Ok(Self {
            game: rules.id,
            fewest_players: *rules.seats.start(),
            most_players: *rules.seats.end(),
            measure: rules.measure,
            options: (rules.complete)(options)?,
            limits: (rules.limits)(options)?,
            most_handicap: (rules.most_handicap)(options)?,
        })
    }
}
