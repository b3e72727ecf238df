//! The arena's options, and dealing the map that they ask for.

use hotseat_engine::OptionKind::{File, Number, NumberOr, Switch};
use hotseat_engine::{DealRng, Error, GameOption, Solver, option};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deal::deal;
use super::map::{LONGEST_SIDE, SHORTEST_SIDE};
use super::{Arena, ArenaSolver, Deal, Map, Outcome};

const MOST_WEAPONS: u16 = 4;
const BLOCKED_IN_100: u16 = 12;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ArenaOptions")]
pub struct Options {
    pub size: i64,
    /// How many cells are blocked; without it, 12 in 100.
    pub blocked: Option<i64>,
    pub weapons: i64,
    pub draw_after: DrawAfter,
    pub riposte: bool,
    /// Accepts any dealt map, even one on which a player can force a win.
    pub any_deal: bool,
    /// A map to play on instead of a dealt one.
    #[ts(as = "Option<Vec<String>>")]
    pub map: Option<Map>,
}

/// How many rounds without a battle make a draw.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DrawAfter {
    Never,
    #[serde(untagged)]
    Rounds(i64),
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: 10,
            blocked: None,
            weapons: MOST_WEAPONS.into(),
            draw_after: DrawAfter::Rounds(30),
            riposte: false,
            any_deal: false,
            map: None,
        }
    }
}

pub(super) const ALL: &[GameOption<Options>] =
    &[MAP, SIZE, BLOCKED, WEAPONS, DRAW_AFTER, RIPOSTE, ANY_DEAL];

const MAP: GameOption<Options> = option!(
    Options.map,
    File {
        read: |text| Ok(text.parse::<Map>().map_err(Error::malformed)?.rows().into()),
        replaces: &["size", "blocked", "weapons"],
    },
    "Play on this map: rows of . # 1 2 and the weapons o a b c d",
);
const SIZE: GameOption<Options> = option!(
    Options.size,
    Number(|_| SHORTEST_SIDE as u16..=LONGEST_SIDE as u16),
    "Cells on a side, {range} [default: {default}]",
);
const BLOCKED: GameOption<Options> = option!(
    Options.blocked,
    Number(|options| {
        let side = options.size.clamp(SHORTEST_SIDE as i64, LONGEST_SIDE as i64) as u16;
        0..=side * side / 4
    }),
    "Blocked cells, up to a quarter of all [default: 12 in 100]",
);
const WEAPONS: GameOption<Options> = option!(
    Options.weapons,
    Number(|_| 0..=MOST_WEAPONS),
    "Weapons on the map, {range} [default: {default}]",
);
const DRAW_AFTER: GameOption<Options> = option!(
    Options.draw_after,
    NumberOr("never", |_| 10..=200),
    "Rounds without a battle before a draw, {range} [default: {default}]",
);
const RIPOSTE: GameOption<Options> = option!(
    Options.riposte,
    Switch,
    "A shield that takes an attack doubles its owner's next attack",
);
const ANY_DEAL: GameOption<Options> =
    option!(Options.any_deal, Switch, "Accept a map on which one player can force a win");

impl Options {
    pub(super) fn rounds(&self) -> Result<Option<u16>, Error> {
        match self.draw_after {
            DrawAfter::Never => Ok(None),
            DrawAfter::Rounds(rounds) => DRAW_AFTER.admit(self, rounds).map(Some),
        }
    }

    pub(super) fn deal(&self, rng: &mut DealRng) -> Result<Deal, Error> {
        if let Some(map) = &self.map {
            return Ok(Deal::AsAsked(map.clone()));
        }
        let side = SIZE.admit(self, self.size)?;
        let blocked = match self.blocked {
            Some(blocked) => BLOCKED.admit(self, blocked)?,
            None => side * side * BLOCKED_IN_100 / 100,
        };
        let (weapons, rounds) = (WEAPONS.admit(self, self.weapons)?, self.rounds()?);
        let is_fair = |map: &Map| {
            let opening = Arena::opening(Deal::AsAsked(map.clone()), rounds, self.riposte);
            ArenaSolver::solve(&opening).outcome(&opening) == Outcome::Draw
        };
        let next = || deal(side as u8, blocked.into(), weapons.into(), rng);
        Ok(Deal::first_fair(next, |map| self.any_deal || is_fair(map)))
    }
}
