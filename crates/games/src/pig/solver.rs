//! The exact chance of winning from every position.
//!
//! Scores never fall, so pairs of scores are solved from the highest total down. Within a pair the
//! two players' turns depend on each other only through a rolled 1. For fixed decisions that
//! dependence is a straight line, so one pass down the turn totals gives the line, two lines give
//! the answer, and a pass or two more settle the decisions. Only the chances at the start of a turn
//! are kept: any other is one more pass.

use hotseat_engine::{Choice, Game, Measure, Solver, Yardstick};

use super::options::HIGHEST_TARGET;
use super::{Move, Pig};

const SETTLED: f64 = 1e-13;
const SIXTH: f64 = 1.0 / 6.0;

pub struct PigSolver {
    target: usize,
    /// By the score of the player to roll, then the other's.
    chances: Vec<f64>,
}

/// For each turn total, the chance of winning and how fast it grows with the chance after a 1.
struct Pass([[f64; 2]; HIGHEST_TARGET as usize + 6]);

impl Pass {
    fn new() -> Self {
        Self([[0.0; 2]; _])
    }

    /// Rolling at `total`, once the higher totals are known.
    fn roll(&self, total: usize, after_a_one: f64) -> [f64; 2] {
        let next = &self.0[total + 2..total + 7];
        // The nearest total is the last to be known, so it is the last to be added.
        let sum =
            |part: usize, one: f64| next.iter().rev().fold(one, |sum, n| sum + n[part]) * SIXTH;
        [sum(0, after_a_one), sum(1, 1.0)]
    }
}

impl PigSolver {
    /// The chance of the player who is about to begin a turn.
    fn chance(&self, score: usize, other: usize) -> f64 {
        self.chances[score * self.target + other]
    }

    /// Works down from the target, and gives rolling at `total`.
    fn pass(
        &self,
        pass: &mut Pass,
        [score, other]: [usize; 2],
        total: usize,
        one: f64,
    ) -> [f64; 2] {
        let needed = self.target - score;
        pass.0[needed..needed + 6].fill([1.0, 0.0]);
        for higher in (total + 2..needed).rev() {
            let (roll, hold) = (pass.roll(higher, one), 1.0 - self.chance(other, score + higher));
            pass.0[higher] = if roll[0] > hold { roll } else { [hold, 0.0] };
        }
        pass.roll(total, one)
    }

    fn solve_pair(&mut self, pass: &mut Pass, high: usize, low: usize) {
        let near = (high + 1).min(self.target - 1);
        let (mut x, mut y) = (self.chance(near, low), self.chance(low, near));
        loop {
            let [at_x, slope_x] = self.pass(pass, [high, low], 0, 1.0 - y);
            let [at_y, slope_y] = self.pass(pass, [low, high], 0, 1.0 - x);
            let (miss_x, miss_y) = (at_x - x, at_y - y);
            let determinant = 1.0 - slope_x * slope_y;
            x += (miss_x - slope_x * miss_y) / determinant;
            y += (miss_y - slope_y * miss_x) / determinant;
            if miss_x.abs() + miss_y.abs() < SETTLED {
                break;
            }
        }
        self.chances[high * self.target + low] = x;
        self.chances[low * self.target + high] = y;
    }
}

impl Solver<Pig> for PigSolver {
    type Memo = ();

    const MEASURE: Measure = Measure::Chance;
    const ERRORS: [f64; 3] = [0.085, 0.04, 0.017];

    fn solve(game: &Pig) -> Self {
        let target = usize::from(game.target);
        let mut solver = Self { target, chances: vec![0.5; target * target] };
        let mut pass = Pass::new();
        for high in (0..target).rev() {
            for low in (0..=high).rev() {
                solver.solve_pair(&mut pass, high, low);
            }
        }
        solver
    }

    fn covers(&self, game: &Pig) -> bool {
        self.target == usize::from(game.target)
    }

    fn bytes(&self) -> usize {
        size_of_val(self.chances.as_slice())
    }

    fn choices(&self, (): &mut (), game: &Pig) -> Vec<Choice<Move>> {
        let [score, other] = [game.seat, game.seat.other()].map(|s| game.scores[s.index()].into());
        let total = usize::from(game.turn_total);
        let value = |choice| match choice {
            Move::Hold => 1.0 - self.chance(other, score + total),
            Move::Roll => {
                let after_a_one = 1.0 - self.chance(other, score);
                self.pass(&mut Pass::new(), [score, other], total, after_a_one)[0]
            }
        };
        game.moves().into_iter().map(|choice| Choice { choice, value: value(choice) }).collect()
    }

    fn yardsticks() -> Vec<Yardstick<Pig>> {
        vec![Yardstick {
            name: "hold-20",
            pick: |_, (), game| if game.turn_total >= 20 { Move::Hold } else { Move::Roll },
        }]
    }
}
