//! The outcome of each move, and its *appeal*: the number by which a computer player ranks it.
//!
//! Outcomes alone would leave most moves tied as draws, so the appeal adds heuristics.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hotseat_engine::{Choice, Forecast, Game, Level};

use super::Outcome;
use super::duel::Duels;
use super::search::Search;
use crate::arena::{Arena, Move};

pub struct ClassicSolver {
    ripostes: bool,
    search: Search,
    /// The battles that have been asked about so far.
    duels: Mutex<Duels>,
}

/// How many moves ahead each level, from `easy` to `expert`, sees a win or a loss. It treats one
/// that is further off as a draw.
const LOOKAHEAD: [u16; 4] = [1, 2, 4, u16::MAX];

/// The appeal of a win that the level can see. It outweighs all the terms below together.
const OUTCOME: f64 = 10.0;
/// Makes a quick win better than a slow one, and a slow loss better than a quick one.
const PER_MOVE_TO_THE_END: f64 = 0.01;
const PER_DAMAGE_IN_HAND: f64 = 0.05;
const PER_STEP_APART: f64 = 0.1;
/// Multiplied by the share of the opponent's replies that lose.
const ALL_REPLIES_LOSE: f64 = 1.5;
/// What `medium` subtracts for a walk that lets the opponent start a winning battle. It is small
/// enough that `medium` sometimes takes the risk, which keeps its games lively.
const RISK_PENALTY: f64 = 0.7;
/// In a battle whose end the level cannot see, this favours attacking over defending.
const ATTACKING: f64 = 0.3;
/// A distance of more steps than this counts as this many.
const FARTHEST: usize = 40;

impl ClassicSolver {
    pub fn solve(arena: &Arena) -> Self {
        let ripostes = arena.ripostes();
        Self { ripostes, search: Search::run(arena), duels: Duels::new(ripostes).into() }
    }

    pub fn covers(&self, arena: &Arena) -> bool {
        !arena.is_tournament() && self.ripostes == arena.ripostes() && self.search.covers(arena)
    }

    pub fn bytes(&self) -> usize {
        self.search.bytes() + self.duels().bytes()
    }

    /// Every entry is written whole, so they are still good after a panic.
    fn duels(&self) -> MutexGuard<'_, Duels> {
        self.duels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the outcome for the player to move, allowing for the rounds that are left.
    pub fn outcome(&self, arena: &Arena) -> Outcome {
        if arena.in_battle() {
            self.duels().outcome(arena.mover_and_other())
        } else {
            self.search.outcome(arena).within(arena.walks_left)
        }
    }

    /// Every legal move, with its outcome for the player who makes it.
    pub fn outcomes(&self, arena: &Arena) -> Vec<(Move, Outcome)> {
        arena.moves().into_iter().map(|choice| (choice, self.outcome_of(arena, choice))).collect()
    }

    pub fn outcome_of(&self, arena: &Arena, choice: Move) -> Outcome {
        let after = arena.after(choice);
        match (arena.in_battle(), after.in_battle()) {
            (false, true) if self.search.strikes_first_and_wins(&after) => Outcome::Win(1),
            (false, true) => Outcome::Loss(1),
            _ => self.outcome(&after).before(),
        }
    }

    /// Returns the appeal of a walk apart from its outcome. Every level likes to hold a better
    /// weapon and to be nearer the opponent. `hard` and `expert` also like to leave the opponent
    /// many losing replies.
    fn heuristic(&self, arena: &Arena, choice: Move, level: Level) -> f64 {
        let after = arena.after(choice);
        let damage = after.fighters[arena.seat.index()].weapon.damage();
        let mut appeal = PER_DAMAGE_IN_HAND * f64::from(damage);
        appeal -= PER_STEP_APART * after.map.steps_apart().min(FARTHEST) as f64;
        if level >= Level::Hard && after.turn().seat().is_some() {
            let replies = self.outcomes(&after);
            let losing = replies.iter().filter(|(_, outcome)| outcome.value() < 0).count();
            appeal += ALL_REPLIES_LOSE * losing as f64 / replies.len() as f64;
        }
        appeal
    }

    pub fn choices(&self, arena: &Arena) -> Vec<Choice<Move>> {
        let valued =
            |(choice, outcome): (_, Outcome)| Choice { choice, value: outcome.value().into() };
        self.outcomes(arena).into_iter().map(valued).collect()
    }

    pub fn forecast(&self, arena: &Arena, choice: Move) -> Forecast {
        let outcome = self.outcome_of(arena, choice);
        Forecast { moves: (outcome != Outcome::Draw).then_some(outcome.moves()), chance: None }
    }

    pub fn appeals(&self, arena: &Arena, level: Level) -> Vec<Choice<Move>> {
        let appeal = |(choice, outcome): (_, Outcome)| {
            let value = match outcome.within(Some(LOOKAHEAD[level as usize])) {
                Outcome::Draw if choice == Move::Attack => ATTACKING,
                Outcome::Draw if choice == Move::Defend => -ATTACKING,
                Outcome::Draw => self.heuristic(arena, choice, level),
                Outcome::Loss(2..) if level == Level::Medium && !arena.in_battle() => {
                    self.heuristic(arena, choice, level) - RISK_PENALTY
                }
                seen => {
                    let sooner = OUTCOME - PER_MOVE_TO_THE_END * f64::from(seen.moves());
                    f64::from(seen.value()) * sooner
                }
            };
            Choice { choice, value }
        };
        self.outcomes(arena).into_iter().map(appeal).collect()
    }
}
