//! Computer players.

use std::any::Any;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, Mutex, PoisonError};

use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::coach::{Coach, Solved};
use crate::{Choice, DealRng, Game, Memo, Outlook, Position, Solver};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// Misjudges each move by a random amount, and takes the one that then seems best. So a close
    /// call is often got wrong and a gross blunder is rare, as with people.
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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|level| text.eq_ignore_ascii_case(level.key()));
        found.ok_or_else(|| format!("{text:?} is none of easy, medium, hard and expert"))
    }
}

/// Keeps the last solution ready, whatever its game. It solves when it is first asked.
///
/// Clones share the solution, so that one can solve while the game's owner takes moves.
#[derive(Clone, Default)]
pub struct Computer(Arc<Mutex<Option<Box<dyn Any + Send>>>>);

impl Computer {
    pub fn outlook(&self, position: &dyn Position) -> Outlook {
        self.ask(position, |coach| coach.outlook())
    }

    pub(crate) fn ask<T>(
        &self,
        position: &dyn Position,
        question: impl Fn(&mut dyn Coach) -> T,
    ) -> T {
        let mut answer = None;
        position.coach(self, &mut |coach| answer = Some(question(coach)));
        answer.expect("a position always calls its coach")
    }

    pub(crate) fn with<G: Game, T>(&self, game: &G, work: impl FnOnce(Solved<G>) -> T) -> T {
        let mut slot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = slot.take().and_then(|any| any.downcast::<(G::Solver, Memo<G>)>().ok());
        let mut ready = kept
            .filter(|kept| kept.0.covers(game))
            .unwrap_or_else(|| Box::new((G::Solver::solve(game), Memo::<G>::default())));
        let answer = work(Solved { game, solver: &ready.0, memo: &mut ready.1 });
        *slot = Some(ready);
        answer
    }
}
