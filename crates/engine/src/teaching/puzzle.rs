//! Finds a position with one clearly best move, by watching computer players.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Candidate, Teach};
use crate::game::{DealRng, Error, Face, Grade, Level, Seed, Solver, Turn};
use crate::solving::Computer;
use crate::solving::appraisal::Solved;

/// Some options allow no puzzle at all. After this many games without one, the usual options are used.
const PATIENCE: usize = 12;

/// Returns a position and its options: see [`Teach::puzzle_options`]. The same seed always gives the
/// same one.
pub(crate) fn find<G: Teach>(
    computer: &Computer,
    last_played: G::Options,
    seed: Seed,
) -> Result<(G::Options, G), Error> {
    let (mut options, mut rng, mut games) = (G::puzzle_options(last_played), seed.deal_rng(), 0);
    let coin = seed.0.count_ones().is_multiple_of(2);
    loop {
        let opening = G::start(&options, G::deal(&options, &mut rng)?, *G::SEATS.start())?;
        let puzzles = computer.with(&opening, |solved| puzzles_of_one_game(solved, coin, &mut rng));
        if let Some(puzzle) = puzzles.choose(&mut rng) {
            return Ok((options, puzzle.clone()));
        }
        games += 1;
        if games == PATIENCE {
            options = G::puzzle_options(<_>::default());
        }
    }
}

fn puzzles_of_one_game<G: Teach>(solved: Solved<G>, coin: bool, rng: &mut DealRng) -> Vec<G> {
    let Solved { game, solver, memo } = solved;
    let (mut game, mut puzzles) = (game.clone(), Vec::new());
    while let Turn::Of(_) = game.turn() {
        let mut choices = solver.choices(memo, &game);
        choices.sort_by(|a, b| b.value.total_cmp(&a.value));
        if let [best, next, ..] = &choices[..] {
            let lead = best.value - next.value;
            let is_clear = G::Solver::scale(&game).grade(lead) >= Grade::Mistake;
            if game.is_a_puzzle(solver, Candidate { best: &best.choice, lead, is_clear, coin }) {
                puzzles.push(game.clone());
            }
        }
        let choice = Level::Medium.pick(solver, memo, &game, rng);
        let dice = game.check(&choice).expect("a solver offers only legal moves");
        let faces: Vec<_> = (0..dice).map(|_| Face::ALL[rng.random_range(0..6)]).collect();
        game.apply(&choice, &faces);
    }
    puzzles
}
