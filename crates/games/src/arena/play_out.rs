//! Playing out a battle whose result is certain with best play.
//!
//! Both knights attack. Only where that would give the win away does the winner defend instead. No
//! die is rolled, and the moves follow from the rules alone, so a record need not list them.

use super::solver::{battle_chance, wins_classic_battle};
use super::{Arena, Move};

impl Arena {
    /// Whether one knight can win the battle whatever the other does, and however the die falls.
    pub(super) fn is_decided(&self) -> bool {
        !self.is_tournament() || [0.0, 1.0].contains(&battle_chance(self.mover_and_other()))
    }

    pub(super) fn next_when_played_out(&self) -> Move {
        let gives_the_win_away = self.chance_of_the_mover() == 1.0
            && self.after(Move::Attack).chance_of_the_mover() > 0.0;
        if gives_the_win_away { Move::Defend } else { Move::Attack }
    }

    fn chance_of_the_mover(&self) -> f64 {
        match self.mover_and_other() {
            [mover, _] if mover.life == 0 => 0.0,
            fighters if self.is_tournament() => battle_chance(fighters),
            fighters => f64::from(wins_classic_battle(fighters, self.ripostes())),
        }
    }
}
