//! A game to begin, from the set-up screen or from launch flags.

use hotseat_engine::{Daily, Diagram, Dice, Error, Face, Level, Match, Name, Seed, Setup};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::dealing::{dealer, next_seed};
use crate::host::Host;
use crate::solvers::Solvers;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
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
    /// By seat. Seats beyond the list have none.
    #[serde(default)]
    #[ts(as = "Option<Vec<i64>>", optional)]
    pub handicaps: Vec<i64>,
    #[serde(default)]
    pub real_dice: bool,
    #[serde(skip)]
    pub seed: Option<Seed>,
    #[serde(skip)]
    pub listed: Vec<Face>,
    #[serde(skip)]
    pub daily: Option<Daily>,
}

impl NewGame {
    /// Deals the game. An even arena map takes a solver, so this can be slow.
    pub(crate) fn deal(self, solvers: &Solvers) -> Result<Match, crate::error::Error> {
        let (host, rules) = (&solvers.host, solvers.host.rules(&self.game)?);
        rules.check_seats(self.names.len())?;
        let seed = self.seed.map_or_else(|| next_seed(solvers, rules, &self.options), Ok)?;
        let handicaps = self.handicaps.clone();
        let game = Match::dealt_by(dealer(solvers), rules, host.new_id(), self.setup(seed))?;
        Ok(game.with_handicaps(&handicaps)?)
    }

    /// Begins at a set position, which has its own game, options and handicaps.
    pub(crate) fn begin_at(self, diagram: &Diagram, host: &Host) -> Result<Match, Error> {
        let rules = host.rules(&diagram.game)?;
        rules.check_seats(self.names.len())?;
        let seed = self.seed.unwrap_or_else(|| host.new_seed());
        Match::from_diagram(rules, host.new_id(), self.setup(seed), diagram)
    }

    fn setup(self, seed: Seed) -> Setup {
        let names = number_computers(&self.names, &self.levels);
        let dice = Dice {
            seed_given: self.seed.is_some(),
            listed: self.listed,
            real: self.real_dice,
            ..Dice::seeded(seed)
        };
        let dice = self.daily.map_or(dice, Dice::daily);
        Setup { options: self.options, names, levels: self.levels, dice }
    }
}

/// Numbers a computer player whose name a person or an earlier computer has: `Hard`, `Hard 2`.
pub(crate) fn number_computers(names: &[String], levels: &[Option<Level>]) -> Vec<String> {
    let is_computer = |index: usize| levels.get(index).is_some_and(Option::is_some);
    let parsed = names.iter().map(|name| Name::try_from(name.clone()).ok());
    let people = parsed.clone().enumerate().filter(|&(index, _)| !is_computer(index));
    let mut taken: Vec<_> = people.filter_map(|(_, name)| name).collect();
    let numbered = |(index, name): (usize, Option<Name>)| match name {
        Some(name) if is_computer(index) => {
            taken.push(name.numbered(taken.iter()));
            taken[taken.len() - 1].to_string()
        }
        _ => names[index].clone(),
    };
    parsed.enumerate().map(numbered).collect()
}
