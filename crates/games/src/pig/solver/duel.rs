//! Computes the exact chance of winning from every position of a game for two, with best play.
//!
//! # What is stored
//!
//! For each pair of banked scores, the table holds the chance of the player who is about to begin a
//! turn. A chance in the middle of a turn is not stored: one [`Pass`] over the turn totals
//! recomputes it.
//!
//! # In what order
//!
//! Holding raises a score, so we solve the pairs from the highest scores down, and the value of
//! holding is always in the table already. Rolling a 1 is the difficulty: it hands the opponent the
//! same two scores, so each player's chance depends on the other's.
//!
//! For example, at 8 all in a game to 10, any face but a 1 wins. The chance `p` of the player to
//! roll is therefore `5/6 + (1 - p)/6`, which gives `p = 6/7`. With unequal scores there are two
//! such equations, one for each player.
//!
//! # Why it is fast
//!
//! Once we fix the turn totals at which each player holds, the two equations are linear, and we
//! solve them directly. The answer may change where it is best to hold, so we repeat until it stops
//! changing. This is Newton's method. It reaches the exact answer in a few steps, whereas value
//! iteration only approaches it.

use crate::pig::options::HIGHEST_TARGET;
use crate::pig::{Move, Pig};

/// A pair of scores is solved once its two equations hold to within this.
const TOLERANCE: f64 = 1e-13;
const SIXTH: f64 = 1.0 / 6.0;

pub(super) struct Duel {
    target: usize,
    /// The chance of winning at the start of a turn, at index `score * target + other_score`.
    chances: Vec<f64>,
}

/// Scratch space for one player's turn. For each turn total it holds `[chance, slope]`: the chance
/// of winning, and its derivative with respect to the player's chance after rolling a 1. That
/// derivative equals the probability that the turn ends in a 1.
struct Pass([[f64; 2]; HIGHEST_TARGET as usize + 6]);

impl Pass {
    fn new() -> Self {
        Self([[0.0; 2]; _])
    }

    /// Returns `[chance, slope]` for rolling at `total`. The higher totals must be filled in.
    fn roll(&self, total: usize, after_a_one: f64) -> [f64; 2] {
        let next = &self.0[total + 2..total + 7];
        // `total + 2` was computed last. Adding it last lets the other additions start sooner.
        let sum =
            |part: usize, one: f64| next.iter().rev().fold(one, |sum, n| sum + n[part]) * SIXTH;
        [sum(0, after_a_one), sum(1, 1.0)]
    }
}

impl Duel {
    /// Returns the chance of winning for the player who has `score` and is about to begin a turn.
    fn chance(&self, score: usize, other: usize) -> f64 {
        self.chances[score * self.target + other]
    }

    /// Returns `[chance, slope]` for rolling at `total`. To get there it fills in the higher turn
    /// totals from the target down, taking the better of rolling and holding at each.
    fn pass(
        &self,
        pass: &mut Pass,
        [score, other]: [usize; 2],
        total: usize,
        after_a_one: f64,
    ) -> [f64; 2] {
        let needed = self.target - score;
        pass.0[needed..needed + 6].fill([1.0, 0.0]);
        for higher in (total + 2..needed).rev() {
            let (roll, hold) =
                (pass.roll(higher, after_a_one), 1.0 - self.chance(other, score + higher));
            pass.0[higher] = if roll[0] > hold { roll } else { [hold, 0.0] };
        }
        pass.roll(total, after_a_one)
    }

    /// Finds `x`, the chance of the player with `high` when it is their turn, and `y`, the chance
    /// of the player with `low` when it is theirs.
    fn solve_pair(&mut self, pass: &mut Pass, high: usize, low: usize) {
        // Start from a neighbouring pair, whose answer is usually close.
        let near = (high + 1).min(self.target - 1);
        let (mut x, mut y) = (self.chance(near, low), self.chance(low, near));
        loop {
            let [at_x, slope_x] = self.pass(pass, [high, low], 0, 1.0 - y);
            let [at_y, slope_y] = self.pass(pass, [low, high], 0, 1.0 - x);
            // A Newton step: solve the two linear equations for the corrections to `x` and `y`.
            let (miss_x, miss_y) = (at_x - x, at_y - y);
            let determinant = 1.0 - slope_x * slope_y;
            x += (miss_x - slope_x * miss_y) / determinant;
            y += (miss_y - slope_y * miss_x) / determinant;
            if miss_x.abs() + miss_y.abs() < TOLERANCE {
                break;
            }
        }
        self.chances[high * self.target + low] = x;
        self.chances[low * self.target + high] = y;
    }

    pub fn solve(target: usize) -> Self {
        let mut solver = Self { target, chances: vec![0.5; target * target] };
        let mut pass = Pass::new();
        for high in (0..target).rev() {
            for low in (0..=high).rev() {
                solver.solve_pair(&mut pass, high, low);
            }
        }
        solver
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.chances.as_slice())
    }

    /// The mover's chance of winning with a legal move.
    pub fn value(&self, game: &Pig, choice: Move) -> f64 {
        let [score, other] = [game.seat, game.seat.other()].map(|s| game.scores[s.index()].into());
        let total = usize::from(game.turn_total);
        match choice {
            Move::Hold => 1.0 - self.chance(other, score + total),
            Move::Roll => {
                let after_a_one = 1.0 - self.chance(other, score);
                self.pass(&mut Pass::new(), [score, other], total, after_a_one)[0]
            }
        }
    }
}
