//! Grading finished games for the statistics. It waits until they are asked for, so that no game's
//! last move waits for a solver.

use std::time::{Duration, Instant};

use crate::{Error, Session};

impl Session {
    /// Grades games that are not graded yet, the newest first: one, and then as many as `time`
    /// allows. Gives whether any are left.
    pub fn grade(&mut self, time: Duration) -> Result<bool, Error> {
        let (started, mut begun) = (Instant::now(), false);
        while let Some(id) = self.autosave.with_store(|store| store.next_ungraded())? {
            if std::mem::replace(&mut begun, true) && started.elapsed() >= time {
                return Ok(true);
            }
            match self.replay(&id) {
                Ok((game, bookmark)) => {
                    let rules = (game.record().game.clone(), game.variant());
                    let losses = game.losses(self.graders.entry(rules).or_default());
                    self.autosave.with_store(|store| store.grade(&bookmark, &losses))?;
                }
                Err(error @ Error::Storage { .. }) => return Err(error),
                Err(_) => self.autosave.with_store(|store| store.leave_ungraded(&id))?,
            }
        }
        self.graders.clear();
        Ok(false)
    }
}
