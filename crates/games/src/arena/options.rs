//! The arena's options, their ranges and their flags.

use hotseat_engine::{DealRng, Error, Flag, FlagKind, Limit, Solver};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deal::deal;
use super::map::{LONGEST_SIDE, SHORTEST_SIDE};
use super::{Arena, ArenaSolver, Deal, Map, Outcome};

const SIZE: Limit = Limit::new("size", SHORTEST_SIDE as u16..=LONGEST_SIDE as u16);
const WEAPONS: Limit = Limit::new("weapons", 0..=4);
const DRAW_AFTER: Limit = Limit::new("draw_after", 10..=200);
const DEFAULT_ROUNDS: i64 = 30;
const BLOCKED_IN_100: u16 = 12;

fn blocked_limit(side: u16) -> Limit {
    Limit::new("blocked", 0..=side * side / 4)
}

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
    /// Waives the demand for a map on which neither player can force a win.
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
            weapons: WEAPONS.max.into(),
            draw_after: DrawAfter::Rounds(DEFAULT_ROUNDS),
            riposte: false,
            any_deal: false,
            map: None,
        }
    }
}

impl Options {
    pub(super) fn limits(&self) -> Vec<Limit> {
        vec![SIZE, blocked_limit(SIZE.nearest(self.size)), WEAPONS, DRAW_AFTER]
    }

    pub(super) fn rounds(&self) -> Result<Option<u16>, Error> {
        match self.draw_after {
            DrawAfter::Never => Ok(None),
            DrawAfter::Rounds(rounds) => DRAW_AFTER.admit(rounds).map(Some),
        }
    }

    pub(super) fn deal(&self, rng: &mut DealRng) -> Result<Deal, Error> {
        if let Some(map) = &self.map {
            return Ok(Deal::AsAsked(map.clone()));
        }
        let side = SIZE.admit(self.size)?;
        let blocked = match self.blocked {
            Some(blocked) => blocked_limit(side).admit(blocked)?,
            None => side * side * BLOCKED_IN_100 / 100,
        };
        let (weapons, rounds) = (WEAPONS.admit(self.weapons)?, self.rounds()?);
        let is_fair = |map: &Map| {
            let opening = Arena::opening(Deal::AsAsked(map.clone()), rounds, self.riposte);
            ArenaSolver::solve(&opening).outcome(&opening) == Outcome::Draw
        };
        let next = || deal(side as u8, blocked.into(), weapons.into(), rng);
        Ok(Deal::first_fair(next, |map| self.any_deal || is_fair(map)))
    }

    pub(super) fn flags() -> Vec<Flag> {
        let default = Self::default();
        let ranged = |what: &str, Limit { min, max, .. }, default: i64| {
            format!("{what}, {min} to {max} [default: {default}]")
        };
        let map = FlagKind::File {
            read: |text| Ok(text.parse::<Map>().map_err(Error::malformed)?.rows().into()),
            replaces: &["size", "blocked", "weapons"],
        };
        vec![
            Flag::new("map", map, "Play on this map: rows of . # 1 2 and the weapons o a b c d"),
            Flag::new("size", FlagKind::Number, ranged("Cells on a side", SIZE, default.size)),
            Flag::new(
                "blocked",
                FlagKind::Number,
                format!("Blocked cells, up to a quarter of all [default: {BLOCKED_IN_100} in 100]"),
            ),
            Flag::new(
                "weapons",
                FlagKind::Number,
                ranged("Weapons on the map", WEAPONS, default.weapons),
            ),
            Flag::new(
                "draw-after",
                FlagKind::NumberOr("never"),
                ranged("Rounds without a battle before a draw", DRAW_AFTER, DEFAULT_ROUNDS),
            ),
            Flag::new(
                "riposte",
                FlagKind::Switch,
                "A shield that takes an attack doubles its owner's next attack",
            ),
            Flag::new(
                "any-deal",
                FlagKind::Switch,
                "Accept a map on which one player can force a win",
            ),
        ]
    }
}
