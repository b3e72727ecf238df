//! The chance of each move, and its *appeal*: the number by which a computer player ranks it.

use std::sync::{Mutex, PoisonError};

use hotseat_engine::{Choice, Game, Level};

use super::battle;
use super::search::Search;
use super::table::KnownValues;
use crate::arena::state::Rules;
use crate::arena::{Arena, Map, Move, Weapon};

/// How much `easy`, `medium` and `hard` make of a move's chance of winning, on the map and in the
/// battle. The less it is, the more they go by their taste and by luck. Tuned with `simulate` so
/// that each level wins 60% to 70% of games against the one below, and so that a rating can tell
/// them apart after ten games.
const INSIGHT_ON_THE_MAP: [f64; 3] = [0.6, 1.3, 1.3];
/// With skills a weapon's damage says little, so the levels need more insight to choose one.
const INSIGHT_AMONG_SKILLS: [f64; 3] = [0.9, 1.9, 2.0];
const INSIGHT_IN_BATTLE: [f64; 3] = [1.0, 2.5, 3.0];
/// Chances are rounded to one part in this many, so that equally good moves have equal values.
const PARTS: f64 = 1e12;

pub struct TournamentSolver {
    map: Map,
    rules: Rules,
    full_lives: [u16; 2],
    search: Search,
    table: Mutex<KnownValues>,
}

impl TournamentSolver {
    pub fn new(arena: &Arena) -> Self {
        let Rules::Tournament { rounds, .. } = arena.rules else {
            unreachable!("it is a tournament")
        };
        // Each round makes the search about four times as large. Eight rounds get 8 MiB.
        let table = Mutex::new(KnownValues::new(2 * u32::from(rounds) + 4));
        let (map, rules, full_lives) = (arena.map.clone(), arena.rules, arena.full_lives);
        Self { search: Search::new(arena), map, rules, full_lives, table }
    }

    pub fn covers(&self, arena: &Arena) -> bool {
        let (own, other) = (&self.map, &arena.map);
        (self.rules, self.full_lives) == (arena.rules, arena.full_lives)
            && (own.width, own.height, own.blocked) == (other.width, other.height, other.blocked)
            && own.weapons.keys().eq(other.weapons.keys())
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes() + self.with_table(|table| table.bytes())
    }

    /// Every entry is written whole, so the table is still good after a panic.
    fn with_table<T>(&self, work: impl FnOnce(&mut KnownValues) -> T) -> T {
        work(&mut self.table.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The chance of the player to move.
    pub fn chance(&self, arena: &Arena) -> f64 {
        if arena.in_battle() {
            battle::chance(arena.mover_and_other())
        } else {
            self.with_table(|table| self.search.chance(table, arena))
        }
    }

    pub fn choices(&self, arena: &Arena) -> Vec<Choice<Move>> {
        let valued = |choice| {
            let chance = if arena.in_battle() {
                battle::chance_after(arena.mover_and_other(), choice)
            } else {
                let after = arena.after(choice);
                let next_movers = self.chance(&after);
                if after.seat == arena.seat { next_movers } else { 1.0 - next_movers }
            };
            Choice { choice, value: (chance * PARTS).round() / PARTS }
        };
        arena.moves().into_iter().map(valued).collect()
    }

    pub fn appeals(&self, arena: &Arena, level: Level) -> Vec<Choice<Move>> {
        let insights = match (arena.in_battle(), arena.has_skills()) {
            (true, _) => INSIGHT_IN_BATTLE,
            (false, true) => INSIGHT_AMONG_SKILLS,
            (false, false) => INSIGHT_ON_THE_MAP,
        };
        let appeal = |Choice { choice, value }| {
            let taste = taste(arena, choice, value);
            let value = match insights.get(level as usize) {
                Some(insight) => insight * value + taste,
                // The expert's taste only breaks ties.
                None => value + taste / (10.0 * PARTS),
            };
            Choice { choice, value }
        };
        self.choices(arena).into_iter().map(appeal).collect()
    }
}

/// How much a person would like a move at first sight, from 0 to about 2. On the map that is for a
/// good weapon and a place near the middle. In a battle whose end is sure, the winner attacks to get
/// it over with, and the loser swings in hope.
fn taste(arena: &Arena, choice: Move, chance: f64) -> f64 {
    match choice {
        Move::Walk(..) => {
            let (after, seat) = (arena.after(choice), arena.seat.index());
            let (weapon, most) = (after.fighters[seat].weapon, f64::from(Weapon::Hammer.damage()));
            let mut damage = f64::from(weapon.damage());
            if arena.has_skills() && weapon != Weapon::Dagger {
                // A skill makes up for most of the damage that a weapon lacks.
                damage += 0.75 * (most - damage);
            }
            let steps = f64::from(after.map.players_to_middle()[seat]);
            damage / most + 1.0 - steps / 10.0
        }
        Move::Attack if chance == 1.0 => 1.0,
        Move::Swing if chance == 0.0 => 1.0,
        _ => 0.0,
    }
}
