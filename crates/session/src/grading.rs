//! Grading finished games for the statistics. It waits until they are asked for, so that no game's
//! last move waits for a solver.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hotseat_engine::Computer;

use crate::{Error, Session};

impl Session {
    /// Grades games that are not graded yet, the newest first: one, and then as many as `time`
    /// allows. Gives whether any are left.
    pub fn grade(&mut self, time: Duration) -> Result<bool, Error> {
        let started = Instant::now();
        let mut computers = HashMap::<_, Computer>::new();
        while let Some(id) = self.autosave.with_store(|store| store.next_ungraded())? {
            match self.replay(&id) {
                Ok((game, bookmark)) => {
                    let rules = (game.record().game.clone(), game.variant());
                    let losses = game.losses(computers.entry(rules).or_default());
                    self.autosave.with_store(|store| store.grade(&bookmark, &losses))?;
                }
                Err(error @ Error::Storage { .. }) => return Err(error),
                Err(_) => self.autosave.with_store(|store| store.leave_ungraded(&id))?,
            }
            if started.elapsed() >= time {
                return Ok(self.autosave.with_store(|store| store.next_ungraded())?.is_some());
            }
        }
        Ok(false)
    }
}
