//! Looks through a person's finished games for their mistakes.

use std::time::Duration;

use hotseat_engine::{Match, Mistake, Name, Record};
use hotseat_store::Store;

use super::puzzles::Practice;
use crate::error::Error;
use crate::library::batch::{Batch, ForEachGame, work_through};
use crate::solvers::{Solvers, questions};

impl Practice<'_> {
    /// The next games to search, and their records for [`mistakes`].
    pub fn unsearched(self, person: &Name) -> Result<(Batch, ForEachGame<Record>), Error> {
        let ids = self.0.storage.with(|store, _| store.unsearched(person))?;
        Batch::load(self.0, ids)
    }

    /// Returns how many of the person's games are left to search.
    pub fn keep_mistakes(
        self,
        person: &Name,
        batch: Batch,
        mistakes: ForEachGame<Vec<Mistake>>,
    ) -> Result<usize, Error> {
        batch.keep(self.0, mistakes, Store::keep_mistakes, Store::leave_unsearched)?;
        Ok(self.0.storage.with(|store, _| store.unsearched(person))?.len())
    }
}

questions!(
    pub(crate) fn mistakes(
        solvers: &Solvers,
        records: ForEachGame<Record>,
        time: Duration,
    ) -> Result<ForEachGame<Vec<Mistake>>, Error> {
        work_through(solvers, records, time, Match::mistakes)
    }
);
