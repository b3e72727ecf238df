//! Estimates the chances at a table of three or more, where an exact table would be too large.
//!
//! The players never touch each other's scores, so a game is a race: whoever needs the fewest turns
//! wins, and of two who need equally many, the one who moves sooner. For each number of points that
//! a player may need, we store a [`Curve`] of how many turns that takes. The chances follow from
//! the players' curves as if they were independent.
//!
//! For example, let Ann be to move, and finish in this turn half of the time and otherwise in the
//! next. Let Bob finish in his next turn one time in five. Ann then wins 0.5 + 0.5 × 0.8 = 90%.
//!
//! The turn in play is solved in full against the rivals' curves, so a player who is far behind
//! rolls on, and one who leads holds early. What makes the result an estimate is that the later
//! turns are not: a curve cannot know how the rivals will have fared by then.

use std::cmp::Ordering;

use super::curves::{Curve, TURNS, endings, values_of_rolling};
use crate::pig::{Move, Pig};

/// Turns that the rivals leave the mover less often than this are ignored.
const NEGLIGIBLE: f64 = 1e-11;

pub(super) struct Race {
    /// By the points that are needed.
    curves: Vec<Curve>,
    /// The same as `[turn][score]`, but with the chance of finishing in exactly that turn. In this
    /// order, one pass along a row serves all the totals that a turn could bank.
    finishing: Vec<Vec<f64>>,
}

impl Race {
    pub fn new(curves: Vec<Curve>) -> Self {
        let in_turn =
            |turn: usize| curves[1..].iter().rev().map(|it| it[turn] - it[turn + 1]).collect();
        Self { finishing: (0..TURNS).map(in_turn).collect(), curves }
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(self.curves.as_slice())
    }

    /// Every player's curve, from the mover's on in the order of play.
    fn curves_of(&self, game: &Pig) -> impl Iterator<Item = &Curve> {
        let scores = game.scores.iter().cycle().skip(game.seat.index()).take(game.scores.len());
        scores.map(|score| &self.curves[usize::from(game.target - score)])
    }

    /// The mover's chance on banking each turn total, and on rolling at each.
    fn solve_turn(&self, game: &Pig) -> (Vec<f64>, Vec<f64>) {
        let score = usize::from(game.scores[game.seat.index()]);
        let rivals: Vec<_> = self.curves_of(game).skip(1).collect();
        let mut banking = vec![0.0; usize::from(game.target) - score];
        for (turn, finishing) in (1..).zip(&self.finishing) {
            let still_open: f64 = rivals.iter().map(|curve| curve[turn]).product();
            if still_open < NEGLIGIBLE {
                break;
            }
            banking.iter_mut().zip(&finishing[score..]).for_each(|(sum, p)| *sum += p * still_open);
        }
        let rolling = values_of_rolling(&banking);
        (banking, rolling)
    }

    /// The mover's chance of winning after rolling and after holding, in the middle of a turn.
    pub fn roll_and_hold(&self, game: &Pig) -> [f64; 2] {
        let ((banking, rolling), total) = (self.solve_turn(game), usize::from(game.turn_total));
        [rolling[total], banking[total]]
    }

    /// Every seat's chance of winning once the mover has chosen a legal move.
    pub fn chances(&self, game: &Pig, choice: Move) -> Vec<f64> {
        let own = self.mover_s_curve(game, choice);
        let curves: Vec<_> = [&own].into_iter().chain(self.curves_of(game).skip(1)).collect();
        let wins_in = |player: usize, turn: usize| -> f64 {
            let part = |(other, curve): (usize, &&Curve)| match other.cmp(&player) {
                Ordering::Less => curve[turn],
                Ordering::Equal => curve[turn - 1] - curve[turn],
                Ordering::Greater => curve[turn - 1],
            };
            curves.iter().enumerate().map(part).product()
        };
        let chance = |player| (1..=TURNS).map(|turn| wins_in(player, turn)).sum();
        let mut chances: Vec<_> = (0..curves.len()).map(chance).collect();
        chances.rotate_right(game.seat.index());
        chances
    }

    /// Counts the turn in play, so it is a mixture of the curves that the turn can leave. Before
    /// the first roll it is the stored curve, so that holding is worth what it leads to.
    fn mover_s_curve(&self, game: &Pig, choice: Move) -> Curve {
        let needed = usize::from(game.target - game.scores[game.seat.index()]);
        let banked = match (usize::from(game.turn_total), choice) {
            (0, _) => return self.curves[needed],
            (total, Move::Hold) => [vec![0.0; total], vec![1.0]].concat(),
            (total, Move::Roll) => {
                let (banking, rolling) = self.solve_turn(game);
                endings(&banking, &rolling, total)
            }
        };
        let mut curve = [0.0; TURNS + 1];
        curve[0] = 1.0;
        for (later, chance) in self.curves[..=needed].iter().rev().zip(banked) {
            curve[1..TURNS].iter_mut().zip(later).for_each(|(sum, short)| *sum += chance * short);
        }
        curve
    }
}
