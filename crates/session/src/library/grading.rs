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
    /// The next games to grade, and their records for [`losses`]. With `up_to`, they are only those
    /// that the ratings after that game go by.
    pub(crate) fn ungraded(
        mut self,
        up_to: Option<&str>,
    ) -> Result<(Batch, ForEachGame<Record>), Error> {
        let ids = self.ungraded_ids(up_to)?;
        Batch::load(self.0, ids)
    }

    /// Returns whether any such games are left to grade.
    pub(crate) fn keep_grades(
        mut self,
        batch: Batch,
        losses: ForEachGame<Vec<Losses>>,
        up_to: Option<&str>,
    ) -> Result<bool, Error> {
        batch.keep(self.0, losses, Store::grade, Store::leave_ungraded)?;
        Ok(!self.ungraded_ids(up_to)?.is_empty())
    }

    fn ungraded_ids(&mut self, up_to: Option<&str>) -> Result<Vec<String>, Error> {
        self.0.storage.with(|store, _| match up_to {
            Some(id) => store.ungraded_up_to(id),
            None => store.ungraded(Batch::SIZE),
        })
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
