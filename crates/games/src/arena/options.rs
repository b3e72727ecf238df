//! The arena's options, and dealing the map that they ask for.

use hotseat_engine::OptionKind::{File, Number, NumberOr, OneOf, Switch};
use hotseat_engine::{DealRng, Error, GameOption, GameOptions, Solver, Variant, option};
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use super::battle::MOST_HANDICAP;
use super::deal::deal;
use super::map::{LONGEST_SIDE, SHORTEST_SIDE};
use super::state::Rules;
use super::{Arena, ArenaSolver, Deal, Map, RuleSet};

const MOST_WEAPONS: u16 = 4;
pub(super) const MOST_TOURNAMENT_ROUNDS: u16 = 8;
pub(super) const MOST_CLASSIC_ROUNDS: u16 = 200;
const BLOCKED_IN_100: u16 = 12;

#[derive(Debug, Clone, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ArenaOptions")]
pub struct Options {
    #[ts(as = "Option<RuleSet>", optional)]
    pub rules: RuleSet,
    /// The rounds before the trumpet, under the tournament rules.
    #[ts(as = "Option<i64>", optional)]
    pub rounds: i64,
    /// Under the tournament rules.
    #[ts(as = "Option<bool>", optional)]
    pub skills: bool,
    pub size: i64,
    /// How many cells are blocked; without it, 12 in 100.
    pub blocked: Option<i64>,
    pub weapons: i64,
    /// Under the classic rules.
    #[ts(as = "Option<DrawAfter>", optional)]
    pub draw_after: DrawAfter,
    /// Under the classic rules.
    #[ts(as = "Option<bool>", optional)]
    pub riposte: bool,
    /// Accepts any dealt map, even one that favours a player.
    pub any_deal: bool,
    /// A map to play on instead of a dealt one.
    #[ts(as = "Option<Vec<String>>")]
    pub map: Option<Map>,
}

/// Writes only the options of the chosen rule set. Classic options do not name their rule set,
/// since version 1 of the record has no key for it.
impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if self.is_tournament() {
            object.serialize_entry("rules", &self.rules)?;
            object.serialize_entry("rounds", &self.rounds)?;
        }
        if self.has_skills() {
            object.serialize_entry("skills", &true)?;
        }
        object.serialize_entry("size", &self.size)?;
        object.serialize_entry("blocked", &self.blocked)?;
        object.serialize_entry("weapons", &self.weapons)?;
        if self.is_classic() {
            object.serialize_entry("draw_after", &self.draw_after)?;
            object.serialize_entry("riposte", &self.riposte)?;
        }
        object.serialize_entry("any_deal", &self.any_deal)?;
        object.serialize_entry("map", &self.map)?;
        object.end()
    }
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
            rules: RuleSet::Classic,
            rounds: 6,
            skills: false,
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

impl GameOptions for Options {
    const ALL: &'static [GameOption<Self>] =
        &[RULES, ROUNDS, SKILLS, MAP, SIZE, BLOCKED, WEAPONS, DRAW_AFTER, RIPOSTE, ANY_DEAL];

    /// The classic rules have no name here, as in every game that was saved before there were two.
    fn variant(&self) -> Option<Variant> {
        let key = if self.has_skills() { "skills" } else { RuleSet::Tournament.key() };
        self.is_tournament().then(|| key.into())
    }

    fn most_handicap(&self) -> u16 {
        MOST_HANDICAP
    }

    fn can_go_on_for_ever(&self) -> bool {
        !self.is_tournament() && matches!(self.draw_after, DrawAfter::Never)
    }

    fn with_any_deal(&self) -> Option<Self> {
        (self.map.is_none() && !self.any_deal).then(|| Self { any_deal: true, ..self.clone() })
    }

    fn rule_out_draws(&mut self) {
        self.rules = RuleSet::Tournament;
    }
}

const RULES: GameOption<Options> = option!(
    Options.rules,
    OneOf(|| RuleSet::ALL.map(RuleSet::key).into()),
    "A tournament has a trumpet that forces the battle, and a die [default: {default}]",
);
const ROUNDS: GameOption<Options> = option!(
    Options.rounds,
    Number(|_| 3..=MOST_TOURNAMENT_ROUNDS),
    "Tournament: rounds before the trumpet, {range} [default: {default}]",
)
.only_under(RuleSet::Tournament.key(), Options::is_tournament);
const SKILLS: GameOption<Options> =
    option!(Options.skills, Switch, "Tournament: each weapon has a skill of its own")
        .only_under(RuleSet::Tournament.key(), Options::is_tournament);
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
    NumberOr("never", |_| 10..=MOST_CLASSIC_ROUNDS),
    "Classic: rounds without a battle before a draw, {range} [default: {default}]",
)
.only_under(RuleSet::Classic.key(), Options::is_classic);
const RIPOSTE: GameOption<Options> = option!(
    Options.riposte,
    Switch,
    "Classic: a shield that takes an attack doubles its owner's next attack",
)
.only_under(RuleSet::Classic.key(), Options::is_classic);
const ANY_DEAL: GameOption<Options> =
    option!(Options.any_deal, Switch, "Accept a map that favours one player");

impl Options {
    fn is_classic(&self) -> bool {
        self.rules == RuleSet::Classic
    }

    pub(super) fn is_tournament(&self) -> bool {
        self.rules == RuleSet::Tournament
    }

    fn has_skills(&self) -> bool {
        self.is_tournament() && self.skills
    }

    pub(super) fn checked_rules(&self) -> Result<Rules, Error> {
        if self.is_tournament() {
            let rounds = ROUNDS.admit(self, self.rounds)?;
            return Ok(Rules::Tournament { rounds, skills: self.skills });
        }
        let draw_after = match self.draw_after {
            DrawAfter::Never => None,
            DrawAfter::Rounds(rounds) => Some(DRAW_AFTER.admit(self, rounds)?),
        };
        Ok(Rules::Classic { draw_after, ripostes: self.riposte })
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
        let (weapons, rules) = (WEAPONS.admit(self, self.weapons)?, self.checked_rules()?);
        let is_fair = |map: &Map| {
            let opening = Arena::opening(Deal::AsAsked(map.clone()), rules);
            ArenaSolver::solve(&opening).is_fair(&opening)
        };
        let next = || deal(side as u8, blocked.into(), weapons.into(), rng);
        Ok(Deal::first_fair(next, |map| self.any_deal || is_fair(map)))
    }
}
