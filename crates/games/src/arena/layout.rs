//! A position in the arena as a person sets it up.

use std::collections::BTreeMap;

use hotseat_engine::{Error, Game, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::battle::{FULL_LIFE, Fighter};
use super::map::{Cells, LONGEST_SIDE, SHORTEST_SIDE};
use super::options::{MOST_CLASSIC_ROUNDS, MOST_TOURNAMENT_ROUNDS};
use super::state::Rules;
use super::{Arena, Cell, Deal, Map, Options, Weapon};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ArenaLayout")]
pub struct Layout {
    pub width: u8,
    pub height: u8,
    pub walls: Vec<Cell>,
    /// The weapons on the ground. A knight may stand on one.
    pub weapons: BTreeMap<Cell, Weapon>,
    pub knights: [Knight; 2],
    /// The seat to move.
    pub seat: Seat,
    /// The rounds before a draw or the trumpet, counting the one in play. Nothing for no limit.
    pub rounds_left: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Knight {
    pub cell: Cell,
    pub weapon: Weapon,
    pub life: i64,
    pub shield: bool,
    pub riposte: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "ArenaLayoutError")]
pub enum LayoutError {
    #[error("a map has {min} to {max} cells on each side")]
    Size { min: u8, max: u8 },
    #[error("{cell} is not on the map")]
    Outside { cell: Cell },
    #[error("{cell} is a wall, so nothing can stand or lie there")]
    InAWall { cell: Cell },
    #[error("both knights stand on {cell}")]
    SameCell { cell: Cell },
    #[error("walls cut {cell} off from the rest of the map")]
    CutOff { cell: Cell },
    #[error("there is only one {}, in a hand or on the ground", .weapon.name())]
    Twice { weapon: Weapon },
    #[error(
        "there are 2 or 3 Daggers, since each knight began with one, and here there are {count}"
    )]
    Daggers { count: usize },
    #[error("the life of seat {seat} must be from 1 to {max}")]
    Life { seat: Seat, max: u16 },
    #[error("until the battle begins, the knights have their full life and no shield")]
    BeforeTheBattle,
    #[error("these rules have no ripostes")]
    NoRipostes,
    #[error("the rounds left must be from 0 to {max}")]
    Rounds { max: u16 },
    #[error("a map file shows a game's start: the knights stand apart, and on no weapon")]
    NotAnOpening,
}

impl Layout {
    pub(super) fn of(arena: &Arena) -> Self {
        let map = &arena.map;
        let knight = |seat: usize| {
            let Fighter { weapon, life, shield, riposte, .. } = arena.fighters[seat];
            Knight { cell: map.players[seat], weapon, life: life.into(), shield, riposte }
        };
        Self {
            width: map.width,
            height: map.height,
            walls: map.grid().flatten().filter(|&cell| map.blocked.contains(cell)).collect(),
            weapons: map.weapons.clone(),
            knights: [0, 1].map(knight),
            seat: arena.seat,
            rounds_left: arena.walks_left.map(|walks| walks.div_ceil(2).into()),
        }
    }

    /// The text of a map file on which a game would begin with the ground and the knights' cells of
    /// this layout.
    pub fn map_file(&self) -> Result<String, Error> {
        let text = || {
            let map = self.map()?;
            check_single(map.weapons.values())?;
            let text = map.rows().join("\n") + "\n";
            let is_whole = text.parse::<Map>().is_ok_and(|read| read == map);
            is_whole.then_some(text).ok_or(LayoutError::NotAnOpening)
        };
        text().map_err(|reason| Error::refused(Arena::ID, reason))
    }

    pub(super) fn build(self, options: &Options, handicaps: &[u16]) -> Result<Arena, Error> {
        if self.seat > Seat::SECOND {
            return Err(Error::malformed("the seat to move is 1 or 2"));
        }
        let rules = options.checked_rules()?;
        self.arena(rules, handicaps).map_err(|reason| Error::refused(Arena::ID, reason))
    }

    fn arena(&self, rules: Rules, handicaps: &[u16]) -> Result<Arena, LayoutError> {
        let (rules, walks_left) = self.limit(rules)?;
        let map = self.map()?;
        self.check_weapons()?;
        let mut arena =
            Arena { seat: self.seat, walks_left, ..Arena::opening(Deal::AsAsked(map), rules) };
        for (seat, &Knight { weapon, life, shield, riposte, .. }) in Seat::all().zip(&self.knights)
        {
            let max = FULL_LIFE.saturating_add(handicaps.get(seat.index()).copied().unwrap_or(0));
            let life = u16::try_from(life).ok().filter(|life| (1..=max).contains(life));
            let life = life.ok_or(LayoutError::Life { seat, max })?;
            if riposte && !arena.ripostes() {
                return Err(LayoutError::NoRipostes);
            }
            if !arena.in_battle() && (life < max || shield || riposte) {
                return Err(LayoutError::BeforeTheBattle);
            }
            arena.full_lives[seat.index()] = max;
            let fighter = &mut arena.fighters[seat.index()];
            *fighter = Fighter { weapon, life, shield, riposte, ..*fighter };
        }
        Ok(arena)
    }

    /// Returns the rules with room for the rounds that are left, and the walks that those make.
    fn limit(&self, rules: Rules) -> Result<(Rules, Option<u16>), LayoutError> {
        let up_to = |max: u16| {
            let left = self.rounds_left.and_then(|left| u16::try_from(left).ok());
            left.filter(|&left| left <= max).ok_or(LayoutError::Rounds { max })
        };
        let (rules, left) = match rules {
            Rules::Tournament { rounds, skills } => {
                let left = up_to(MOST_TOURNAMENT_ROUNDS)?;
                (Rules::Tournament { rounds: rounds.max(left), skills }, Some(left))
            }
            classic => (classic, self.rounds_left.map(|_| up_to(MOST_CLASSIC_ROUNDS)).transpose()?),
        };
        // Seat 2 makes the last walk of a round.
        let walked = u16::from(self.seat == Seat::SECOND);
        Ok((rules, left.map(|rounds| (2 * rounds).saturating_sub(walked))))
    }

    fn map(&self) -> Result<Map, LayoutError> {
        let (min, max) = (SHORTEST_SIDE, LONGEST_SIDE);
        if ![self.width, self.height].iter().all(|side| (min..=max).contains(side)) {
            return Err(LayoutError::Size { min, max });
        }
        let (width, height, players) = (self.width, self.height, self.knights.map(|it| it.cell));
        let weapons = self.weapons.clone();
        let mut map = Map { width, height, blocked: Cells::default(), weapons, players };
        let pieces = || players.iter().chain(self.weapons.keys());
        if let Some(&cell) = pieces().chain(&self.walls).find(|&&cell| !map.contains(cell)) {
            return Err(LayoutError::Outside { cell });
        }
        self.walls.iter().for_each(|&cell| _ = map.blocked.insert(cell));
        if let Some(&cell) = pieces().find(|&&cell| map.blocked.contains(cell)) {
            return Err(LayoutError::InAWall { cell });
        }
        if players[0] == players[1] {
            return Err(LayoutError::SameCell { cell: players[0] });
        }
        map.cut_off_cell().map_or(Ok(map), |cell| Err(LayoutError::CutOff { cell }))
    }

    /// A map has at most one of each weapon, and each knight brings a Dagger.
    fn check_weapons(&self) -> Result<(), LayoutError> {
        let all = self.weapons.values().chain(self.knights.iter().map(|knight| &knight.weapon));
        let (daggers, others): (Vec<_>, Vec<_>) = all.partition(|&&it| it == Weapon::Dagger);
        check_single(others.into_iter())?;
        match daggers.len() {
            2 | 3 => Ok(()),
            count => Err(LayoutError::Daggers { count }),
        }
    }
}

fn check_single<'a>(mut weapons: impl Iterator<Item = &'a Weapon>) -> Result<(), LayoutError> {
    let mut seen = [false; Weapon::ALL.len()];
    let twice = weapons.find(|&&weapon| std::mem::replace(&mut seen[weapon as usize], true));
    twice.map_or(Ok(()), |&weapon| Err(LayoutError::Twice { weapon }))
}
