//! Computer players, and the solutions that they and the coach work from.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::RngExt;

use super::appraisal::Solved;
use crate::game::{Choice, DealRng, Game, Level, Memo, Solver};

/// The size of the cache of solutions: enough for Yahtzee's largest tables and a few arena maps.
const MEMORY_BOUND: usize = 40 << 20;
/// Every rematch in the arena has a new map, so old ones would otherwise fill all of that in an evening.
const MOST_PER_GAME: usize = 4;

/// Every way into a solver calls this first. See the crate's feature `without-solvers`.
#[inline(always)]
pub fn require_solvers() {
    if cfg!(feature = "without-solvers") {
        unreachable!("this build has no solvers");
    }
}

impl Level {
    /// Chooses a move. Every level but `expert` adds random noise to each move's appeal, and takes
    /// the move that then seems best. Like a person, it often errs in a close call and seldom
    /// blunders.
    pub fn pick<G: Game>(
        self,
        solver: &G::Solver,
        memo: &mut Memo<G>,
        game: &G,
        rng: &mut DealRng,
    ) -> G::Move {
        let mut appeals = solver.appeals(memo, game, self);
        if let Some(error) = G::Solver::ERRORS.get(self as usize) {
            for appeal in &mut appeals {
                // Gumbel noise makes this a softmax: a move that is worse by `error` is chosen 1/e
                // times as often.
                appeal.value -= error * (-rng.random_range(f64::MIN_POSITIVE..1.0).ln()).ln();
            }
        }
        Choice::best(appeals).choice
    }

    /// The chance that [`Level::pick`] takes each move, given their appeals. It is not for the expert.
    pub(crate) fn chances<G: Game>(self, appeals: &[Choice<G::Move>]) -> Vec<f64> {
        let error = G::Solver::ERRORS[self as usize];
        let highest = appeals.iter().fold(f64::MIN, |highest, it| highest.max(it.value));
        let weights: Vec<_> =
            appeals.iter().map(|it| ((it.value - highest) / error).exp()).collect();
        let sum: f64 = weights.iter().sum();
        weights.into_iter().map(|weight| weight / sum).collect()
    }
}

/// Solves a game when it is first asked about it, and keeps the solution for later questions. Past
/// four of one game, or 40 MiB in all, those that have gone unused for longest are dropped.
///
/// Clones share their solutions, so a clone can solve on another thread while play goes on.
#[derive(Clone, Default)]
pub struct Computer(Arc<Mutex<Cache>>);

#[derive(Default)]
struct Cache {
    /// The most recently used is last. One that is in use is taken out of the list.
    solutions: Vec<Solution>,
    /// One lock for each game id. It keeps two threads from building the same table at once,
    /// without making work on one game wait for work on another.
    game_locks: HashMap<&'static str, Arc<Mutex<()>>>,
}

struct Solution {
    game: &'static str,
    /// A `SolverAndMemo` of that game.
    parts: Box<dyn Any + Send>,
    bytes: usize,
}

type SolverAndMemo<G> = (<G as Game>::Solver, Memo<G>);

impl Computer {
    pub(crate) fn with<G: Game, T>(&self, game: &G, work: impl FnOnce(Solved<G>) -> T) -> T {
        require_solvers();
        let game_lock = Arc::clone(lock(&self.0).game_locks.entry(G::ID).or_default());
        let _turn = lock(&game_lock);
        let kept = lock(&self.0).take(game);
        let mut parts = kept.unwrap_or_else(|| Box::new((G::Solver::solve(game), <_>::default())));
        let answer = work(Solved { game, solver: &parts.0, memo: &mut parts.1 });
        // Measured after the work, since a solver may have made more tables for it.
        let bytes = parts.0.bytes();
        lock(&self.0).keep(Solution { game: G::ID, parts, bytes });
        answer
    }
}

impl Cache {
    fn take<G: Game>(&mut self, game: &G) -> Option<Box<SolverAndMemo<G>>> {
        let covers = |solution: &Solution| {
            solution.parts.downcast_ref::<SolverAndMemo<G>>().is_some_and(|p| p.0.covers(game))
        };
        let index = self.solutions.iter().rposition(covers)?;
        self.solutions.remove(index).parts.downcast().ok()
    }

    /// The newest solution stays even if it is larger than the bound by itself.
    fn keep(&mut self, newest: Solution) {
        let mut of_its_game =
            (0..self.solutions.len()).filter(|&at| self.solutions[at].game == newest.game);
        if let Some(oldest) = of_its_game.nth_back(MOST_PER_GAME - 1) {
            self.solutions.remove(oldest);
        }
        let mut total = newest.bytes + self.solutions.iter().map(|s| s.bytes).sum::<usize>();
        while total > MEMORY_BOUND && !self.solutions.is_empty() {
            total -= self.solutions.remove(0).bytes;
        }
        self.solutions.push(newest);
    }
}

/// Ignores poisoning. A solution is out of the cache while it is in use, so a panic in a solver
/// loses that solution and leaves the cache valid.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_solutions_of_one_game_give_way_to_each_other_and_not_to_another_games() {
        let mut cache = Cache::default();
        cache.keep(Solution { game: "pig", parts: Box::new(()), bytes: 0 });
        for bytes in 1..=6 {
            cache.keep(Solution { game: "arena", parts: Box::new(()), bytes });
        }
        assert_eq!(Vec::from_iter(cache.solutions.iter().map(|it| it.bytes)), [0, 3, 4, 5, 6]);
    }
}
