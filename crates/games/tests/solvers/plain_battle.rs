//! A tournament's battle, with skills or without, solved straight from the words of the rules.

use std::collections::HashMap;

use hotseat_engine::Game;
use hotseat_games::arena::Arena;
use hotseat_games::arena::Weapon::{self, *};

/// A weapon, whether its skill counts, the life and the shield.
pub type Fighter = (Weapon, bool, u16, bool);

#[derive(Default)]
pub struct Battles(HashMap<[Fighter; 2], f64>);

/// The mover, and then the other.
pub fn fighters(game: &Arena, skills: bool) -> [Fighter; 2] {
    let (view, seat) = (game.view(), game.turn().seat().expect("the battle is under way"));
    let both = [seat, seat.other()].map(|seat| &view.fighters[seat.index()]);
    both.map(|it| (it.weapon.kind, skills, it.life, it.shield))
}

fn has((weapon, is_skilled, ..): Fighter, wanted: Weapon) -> bool {
    is_skilled && weapon == wanted
}

impl Battles {
    /// The chance of the first fighter, who is to move.
    pub fn chance(&mut self, battle @ [own, other]: [Fighter; 2]) -> f64 {
        if own.2 == 0 {
            return 0.0;
        } else if let Some(&known) = self.0.get(&battle) {
            return known;
        }
        // Misses and shields lead round among the battles with these two lives.
        let mut circle = Vec::new();
        for shields in [[false, false], [false, true], [true, false], [true, true]] {
            let (one, other) =
                ((own.0, own.1, own.2, shields[0]), (other.0, other.1, other.2, shields[1]));
            circle.extend([[one, other], [other, one]]);
        }
        self.0.extend(circle.iter().map(|&each| (each, 0.5)));
        for &each in circle.iter().cycle().take(100 * circle.len()) {
            let best = self.moves(each).into_iter().map(|(_, chance)| chance).fold(0.0, f64::max);
            self.0.insert(each, best);
        }
        self.0[&battle]
    }

    pub fn moves(&mut self, [own, other]: [Fighter; 2]) -> Vec<(&'static str, f64)> {
        let mut after = |damage: u16, shield| {
            let hurt = (other.0, other.1, other.2.saturating_sub(damage), other.3);
            1.0 - self.chance([hurt, (own.0, own.1, own.2, shield)])
        };
        let mut blow = own.0.damage();
        if own.3 {
            blow *= if has(own, Spear) { 4 } else { 2 };
        }
        if has(own, Dagger) && has(other, Dagger) {
            blow *= 3;
        }
        let meets_a_shield = other.3 && !has(own, Hammer);
        let attack = if meets_a_shield { blow / 2 } else { blow };
        let swing = if meets_a_shield && has(other, Sword) { blow } else { 2 * blow };
        let hits = if has(own, Axe) { 4.0 / 6.0 } else { 0.5 };
        let mut moves = vec![
            ("attack", after(attack, false)),
            ("swing", hits * after(swing, false) + (1.0 - hits) * after(0, false)),
        ];
        moves.extend((!own.3).then(|| ("defend", after(0, true))));
        moves
    }

    /// From full life, by the weapon of the fighter who has earned the first blow and then by the other's.
    pub fn first_strikes(&mut self, skills: bool) -> [[f64; 5]; 5] {
        let mut chance = |own: Weapon, other: Weapon| {
            let [own, other] = [own, other].map(|weapon| (weapon, skills, 100, false));
            match has(other, Spear) && !has(own, Spear) {
                true => 1.0 - self.chance([other, own]),
                false => self.chance([own, other]),
            }
        };
        Weapon::ALL.map(|own| Weapon::ALL.map(|other| chance(own, other)))
    }
}
