//! Solves the battle by trying both moves, attack and defend, in every state. The recursion ends
//! because a fighter whose shield is up must attack, and every attack takes some life.

use std::collections::HashMap;

use super::Outcome;
use crate::arena::Move;
use crate::arena::battle::Fighter;

/// Whether the first of `fighters`, who is to move, wins with best play.
pub(in crate::arena) fn wins_battle(fighters: [Fighter; 2], ripostes: bool) -> bool {
    Duels::new(ripostes).outcome(fighters).value() > 0
}

pub(super) struct Duels {
    ripostes: bool,
    known: HashMap<[Fighter; 2], Outcome>,
}

impl Duels {
    pub fn new(ripostes: bool) -> Self {
        Self { ripostes, known: HashMap::new() }
    }

    pub fn bytes(&self) -> usize {
        self.known.capacity() * size_of::<([Fighter; 2], Outcome)>()
    }

    /// Returns the outcome for the first of `fighters`, who is to move.
    pub fn outcome(&mut self, fighters @ [own, _]: [Fighter; 2]) -> Outcome {
        if own.life == 0 {
            return Outcome::Loss(0);
        }
        if let Some(&known) = self.known.get(&fighters) {
            return known;
        }
        let mut best = self.after(fighters, Move::Attack);
        if !own.shield {
            best = std::cmp::max_by_key(self.after(fighters, Move::Defend), best, |o| o.rank());
        }
        self.known.insert(fighters, best);
        best
    }

    pub fn after(&mut self, [mut own, mut other]: [Fighter; 2], choice: Move) -> Outcome {
        match choice {
            Move::Defend => own.shield = true,
            _ => own.attack(&mut other, self.ripostes),
        }
        self.outcome([other, own]).before()
    }
}
