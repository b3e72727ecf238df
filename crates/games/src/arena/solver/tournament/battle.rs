//! Solves every battle of the tournament rules in one table.
//!
//! Any blow deals a whole number of halves of the weapon's damage. So all that matters about a
//! weapon and a life is how many halves it still takes to win: a Sword, whose half is 10, needs 10
//! against 100 life. A battle is then just two such numbers and two shields.

use std::sync::LazyLock;

use crate::arena::battle::{FULL_LIFE, Fighter, MOST_HANDICAP};
use crate::arena::tournament::{Blow, hit_chance};
use crate::arena::{Move, Weapon};

const MOST_HALVES: usize =
    (2 * (FULL_LIFE + MOST_HANDICAP)).div_ceil(Weapon::Dagger.damage()) as usize;
/// A sweep that changes no chance by more than this is the last.
const SETTLED: f64 = 1e-15;

/// One fighter's part of a battle.
#[derive(Clone, Copy)]
struct Side {
    halves_to_win: usize,
    shield: bool,
}

/// The mover's chance, by the mover's side and then the other's.
struct Chances([[f64; 2 * (MOST_HALVES + 1)]; 2 * (MOST_HALVES + 1)]);

static CHANCES: LazyLock<Chances> = LazyLock::new(Chances::solve);

/// The chance of the first of `fighters`, who is to move.
pub(in crate::arena) fn chance(fighters: [Fighter; 2]) -> f64 {
    CHANCES.get(sides(fighters))
}

/// The same, once that fighter has chosen a legal move and before any die is rolled.
pub(super) fn chance_after(fighters: [Fighter; 2], choice: Move) -> f64 {
    CHANCES.after(sides(fighters), choice)
}

fn sides([own, other]: [Fighter; 2]) -> [Side; 2] {
    [(own, other), (other, own)].map(|(fighter, target)| Side {
        halves_to_win: (2 * target.life).div_ceil(fighter.weapon.damage()).into(),
        shield: fighter.shield,
    })
}

impl Side {
    fn index(self) -> usize {
        2 * self.halves_to_win + usize::from(self.shield)
    }
}

impl Chances {
    /// A hit leads to a battle with a smaller number, which is solved already. But misses and
    /// shields go round in circles among the eight battles that have the same two numbers, so we
    /// sweep over those until their chances settle.
    fn solve() -> Self {
        let mut chances = Self([[0.0; _]; _]);
        let with_shields =
            |halves_to_win| [false, true].map(|shield| Side { halves_to_win, shield });
        for more in 1..=MOST_HALVES {
            for fewer in 1..=more {
                let mut change = f64::INFINITY;
                while change > SETTLED {
                    change = 0.0;
                    for one in with_shields(more) {
                        for other in with_shields(fewer) {
                            change = change.max(chances.update([one, other]));
                            change = change.max(chances.update([other, one]));
                        }
                    }
                }
            }
        }
        chances
    }

    /// Sets a battle's chance to that of its best move, and returns by how much it changed.
    fn update(&mut self, battle @ [own, other]: [Side; 2]) -> f64 {
        let mut best = self.after(battle, Move::Attack).max(self.after(battle, Move::Swing));
        if !own.shield {
            best = best.max(self.after(battle, Move::Defend));
        }
        (best - std::mem::replace(&mut self.0[own.index()][other.index()], best)).abs()
    }

    fn get(&self, [own, other]: [Side; 2]) -> f64 {
        self.0[own.index()][other.index()]
    }

    fn after(&self, [own, other]: [Side; 2], choice: Move) -> f64 {
        // Against a fighter who needs no more halves the table holds 0, so the last blow gives 1.
        let leaving = |halves: u16, shield| {
            let halves_to_win = own.halves_to_win.saturating_sub(halves.into());
            1.0 - self.get([other, Side { halves_to_win, shield }])
        };
        let hitting = |blow: Blow| leaving(blow.halves(own.shield, other.shield), false);
        match choice {
            Move::Attack => hitting(Blow::Attack),
            Move::Swing => {
                let odds = hit_chance();
                odds * hitting(Blow::Swing) + (1.0 - odds) * leaving(0, false)
            }
            Move::Defend => leaving(0, true),
            _ => unreachable!("{choice} is no move of the battle"),
        }
    }
}
