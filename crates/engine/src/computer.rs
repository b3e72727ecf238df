//! Computer players, and the solutions that they and the coach work from.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rand::RngExt;

use crate::coach::Solved;
use crate::{Choice, DealRng, Game, Level, Memo, Solver};

/// Room for Yahtzee's largest tables beside a few arena maps.
const MEMORY_BOUND: usize = 40 << 20;

impl Level {
    /// Chooses a move. Every level but the expert misjudges each move by a random amount, and takes
    /// the one that then seems best. Like a person, it often errs in a close call and seldom blunders.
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
                // Gumbel noise: a move that is worse by `error` is chosen e times less often.
                appeal.value -= error * (-rng.random_range(f64::MIN_POSITIVE..1.0).ln()).ln();
            }
        }
        Choice::best(appeals).choice
    }
}

/// Solves a game when it is first asked about it, and keeps the solution for later questions. Past
/// 40 MiB, the solutions that have gone unused for longest are dropped.
///
/// Clones share their solutions, so a clone can solve on another thread while play goes on.
#[derive(Clone, Default)]
pub struct Computer(Arc<Mutex<Cache>>);

#[derive(Default)]
struct Cache {
    /// The most recently used is last. One that is in use is taken out of the list.
    solutions: Vec<Solution>,
    /// Questions about one game take turns, so that two never make the same table at once.
    /// Questions about different games do not wait for each other.
    game_locks: HashMap<&'static str, Arc<Mutex<()>>>,
}

struct Solution {
    /// A `SolverAndMemo` of some game.
    parts: Box<dyn Any + Send>,
    bytes: usize,
}

type SolverAndMemo<G> = (<G as Game>::Solver, Memo<G>);

impl Computer {
    pub(crate) fn with<G: Game, T>(&self, game: &G, work: impl FnOnce(Solved<G>) -> T) -> T {
        let game_lock = Arc::clone(lock(&self.0).game_locks.entry(G::ID).or_default());
        let _turn = lock(&game_lock);
        let kept = lock(&self.0).take(game);
        let mut parts = kept.unwrap_or_else(|| Box::new((G::Solver::solve(game), <_>::default())));
        let answer = work(Solved { game, solver: &parts.0, memo: &mut parts.1 });
        // Measured after the work, since a solver may have made more tables for it.
        let bytes = parts.0.bytes();
        lock(&self.0).keep(Solution { parts, bytes });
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
        let mut total = newest.bytes + self.solutions.iter().map(|s| s.bytes).sum::<usize>();
        while total > MEMORY_BOUND && !self.solutions.is_empty() {
            total -= self.solutions.remove(0).bytes;
        }
        self.solutions.push(newest);
    }
}

/// A solver that panics loses only the solution that it had taken out, so the rest is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
