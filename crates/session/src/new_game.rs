//! A game to begin, from the set-up screen or from launch flags.

use hotseat_engine::{Dice, Error, Face, Level, Match, Seed, Setup};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Host;

#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
pub struct NewGame {
    #[ts(type = "GameId")]
    pub game: String,
    #[ts(type = "unknown")]
    pub options: Value,
    /// Computer players may share a name. The later ones are numbered: `Hard`, `Hard 2`.
    pub names: Vec<String>,
    /// By seat, for those that the computer plays.
    #[serde(default)]
    pub levels: Vec<Option<Level>>,
    #[serde(default)]
    pub real_dice: bool,
    #[serde(skip)]
    pub seed: Option<Seed>,
    #[serde(skip)]
    pub listed: Vec<Face>,
}

impl NewGame {
    /// Deals the game. A fair arena map takes a solver, so this can be slow.
    pub(crate) fn deal(self, host: &Host) -> Result<Match, Error> {
        let rules = host.rules(&self.game)?;
        rules.check_seats(self.names.len())?;
        let names = number_computers(&self.names, &self.levels);
        let dice = Dice {
            seed_given: self.seed.is_some(),
            listed: self.listed,
            real: self.real_dice,
            ..Dice::seeded(self.seed.unwrap_or_else(|| host.new_seed()))
        };
        Match::new(
            rules,
            host.new_id(),
            Setup { options: self.options, names, levels: self.levels, dice },
        )
    }
}

/// Numbers computer players that have the same name: `Hard`, `Hard 2`.
pub(crate) fn number_computers(names: &[String], levels: &[Option<Level>]) -> Vec<String> {
    let is_computer = |index: usize| levels.get(index).is_some_and(Option::is_some);
    let numbered = |(index, name): (usize, &String)| {
        let earlier = (0..index).filter(|&other| is_computer(other) && names[other] == *name);
        match earlier.count() {
            count @ 1.. if is_computer(index) => format!("{name} {}", count + 1),
            _ => name.clone(),
        }
    };
    names.iter().enumerate().map(numbered).collect()
}
