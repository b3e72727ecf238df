//! Solves every battle of the tournament rules, in one table for each pair of skills.
//!
//! Any blow deals a whole number of halves of the weapon's damage. So all that matters about a
//! weapon and a life is how many halves it still takes to win: a Sword, whose half is 10, needs 10
//! against 100 life. A battle is then just two such numbers and two shields. Without skills, one
//! table serves every pair of weapons.

use std::sync::OnceLock;

use crate::arena::battle::{FULL_LIFE, Fighter, MOST_HANDICAP};
use crate::arena::tournament::{Blow, Stance};
use crate::arena::{Move, Weapon};

/// A sweep that changes no chance by more than this is the last.
const SETTLED: f64 = 1e-15;
/// The ways to fight: without a skill, and with each weapon's.
const STYLES: usize = 1 + Weapon::ALL.len();

/// One fighter's part of a battle.
#[derive(Clone, Copy)]
struct Side {
    /// 0 for the table's first fighter, and 1 for its second.
    fighter: usize,
    halves_to_win: usize,
    stance: Stance,
}

struct Chances {
    /// How many sides each of the two fighters can have.
    sides: [usize; 2],
    /// The mover's chance, by the first fighter's side, the second's, and who is to move.
    values: Vec<f64>,
}

/// The chance of the first of `fighters`, who is to move.
pub(in crate::arena) fn chance(fighters: [Fighter; 2]) -> f64 {
    let (table, sides) = look_up(fighters);
    table.get(sides)
}

/// The same, once that fighter has chosen a legal move and before any die is rolled.
pub(super) fn chance_after(fighters: [Fighter; 2], choice: Move) -> f64 {
    let (table, sides) = look_up(fighters);
    table.after(sides, choice)
}

/// Returns the table of these fighters, solved if it was not yet, and their sides in it.
fn look_up([own, other]: [Fighter; 2]) -> (&'static Chances, [Side; 2]) {
    static TABLES: [[OnceLock<Chances>; STYLES]; STYLES] =
        [const { [const { OnceLock::new() }; STYLES] }; STYLES];
    let style = |fighter: Fighter| fighter.skill().map_or(0, |skill| 1 + skill as usize);
    let mover = usize::from(style(own) > style(other));
    let pair = if mover == 0 { [own, other] } else { [other, own] };
    let table = TABLES[style(pair[0])][style(pair[1])].get_or_init(|| Chances::solve(pair));
    let side = |fighter, striker: Fighter, target: Fighter| Side {
        fighter,
        halves_to_win: halves(target.life, striker.weapon),
        stance: Stance::of(&striker),
    };
    (table, [side(mover, own, other), side(1 - mover, other, own)])
}

fn halves(life: u16, weapon: Weapon) -> usize {
    (2 * life).div_ceil(weapon.damage()).into()
}

impl Side {
    fn index(self) -> usize {
        2 * self.halves_to_win + usize::from(self.stance.shield)
    }
}

impl Chances {
    /// A hit leads to a battle with a smaller number, which is solved already. But misses and
    /// shields go round in circles among the eight battles that have the same two numbers, so we
    /// sweep over those until their chances settle.
    fn solve(pair: [Fighter; 2]) -> Self {
        let weakest = |it: Fighter| if it.is_skilled { it.weapon } else { Weapon::Dagger };
        let most = pair.map(|it| halves(FULL_LIFE + MOST_HANDICAP, weakest(it)));
        let sides = most.map(|halves| 2 * (halves + 1));
        let mut chances = Self { sides, values: vec![0.0; 2 * sides[0] * sides[1]] };
        let with_shields = |fighter: usize, halves_to_win| {
            let stances =
                [false, true].map(|shield| Stance { skill: pair[fighter].skill(), shield });
            stances.map(|stance| Side { fighter, halves_to_win, stance })
        };
        for first in 1..=most[0] {
            for second in 1..=most[1] {
                let mut change = f64::INFINITY;
                while change > SETTLED {
                    change = 0.0;
                    for one in with_shields(0, first) {
                        for other in with_shields(1, second) {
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
    fn update(&mut self, battle @ [own, _]: [Side; 2]) -> f64 {
        let mut best = self.after(battle, Move::Attack).max(self.after(battle, Move::Swing));
        if !own.stance.shield {
            best = best.max(self.after(battle, Move::Defend));
        }
        let place = self.place(battle);
        (best - std::mem::replace(&mut self.values[place], best)).abs()
    }

    fn place(&self, [own, other]: [Side; 2]) -> usize {
        let [first, second] = if own.fighter == 0 { [own, other] } else { [other, own] };
        2 * (first.index() * self.sides[1] + second.index()) + own.fighter
    }

    fn get(&self, battle: [Side; 2]) -> f64 {
        self.values[self.place(battle)]
    }

    fn after(&self, [own, other]: [Side; 2], choice: Move) -> f64 {
        // Against a fighter who needs no more halves the table holds 0, so the last blow gives 1.
        let leaving = |halves: u16, shield| {
            let halves_to_win = own.halves_to_win.saturating_sub(halves.into());
            let stance = Stance { shield, ..own.stance };
            1.0 - self.get([other, Side { halves_to_win, stance, ..own }])
        };
        let hitting = |blow: Blow| leaving(blow.halves(own.stance, other.stance), false);
        match choice {
            Move::Attack => hitting(Blow::Attack),
            Move::Swing => {
                let odds = own.stance.hit_chance();
                odds * hitting(Blow::Swing) + (1.0 - odds) * leaving(0, false)
            }
            Move::Defend => leaving(0, true),
            _ => unreachable!("{choice} is no move of the battle"),
        }
    }
}
