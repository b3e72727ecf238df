//! Grades finished games for the statistics, the newest first. Games are not graded as they end,
//! since that would make their last move wait for a solver.

use std::time::Duration;

use hotseat_engine::{Losses, Match, Record};
use hotseat_store::Store;

use super::batch::{Batch, ForEachGame, work_through};
use super::saved::Library;
use crate::error::Error;
use crate::solvers::{Solvers, questions};

impl Library<'_> {
    /// The next games to grade, and their records for [`losses`].
    pub(crate) fn ungraded(self) -> Result<(Batch, ForEachGame<Record>), Error> {
        let ids = self.0.storage.with(|store, _| store.ungraded(Batch::SIZE))?;
        Batch::load(self.0, ids)
    }

    /// Returns whether any games are left to grade.
    pub(crate) fn keep_grades(
        self,
        batch: Batch,
        losses: ForEachGame<Vec<Losses>>,
    ) -> Result<bool, Error> {
        batch.keep(self.0, losses, Store::grade, Store::leave_ungraded)?;
        Ok(!self.0.storage.with(|store, _| store.ungraded(1))?.is_empty())
    }
}

questions!(
    pub(crate) fn losses(
        solvers: &Solvers,
        records: ForEachGame<Record>,
        time: Duration,
    ) -> Result<ForEachGame<Vec<Losses>>, Error> {
        work_through(solvers, records, time, Match::losses)
    }
);
