//! Merges a backup's nights with those that are here.

use std::collections::{HashMap, HashSet};

use hotseat_store::Backup;

use super::merge::{Reach, to_keep};
use super::running::Nights;
use super::state::NightState;
use crate::error::Error;
use crate::state::plan::{Begun, Night};

impl Nights<'_> {
    /// The ids of the unfinished games in the copies here of a backup's nights.
    pub fn unfinished_games(&mut self, backup: &Backup) -> Result<HashSet<String>, Error> {
        let mut ids = HashSet::new();
        for night in backup.store().nights(u32::MAX).map_err(Error::file)? {
            for copy in self.copies_of(&night.origin)? {
                let unfinished = copy.statuses.into_iter().filter(|(_, it)| it.places.is_none());
                ids.extend(unfinished.map(|(id, _)| id));
            }
        }
        Ok(ids)
    }

    fn copies_of(&mut self, origin: &str) -> Result<Vec<NightState>, Error> {
        let stored = self.0.storage.once(|store| store.copies_of_night(origin))?;
        stored.into_iter().filter_map(Night::read).map(|copy| self.state_of(copy)).collect()
    }

    /// Merges a backup's nights, once its games are here. `ids` has the id here of each of those, by
    /// its id there, and `unfinished_here` is from before they came. Returns how many nights were
    /// added or replaced.
    pub fn restore(
        &mut self,
        backup: &Backup,
        ids: &HashMap<String, String>,
        unfinished_here: &HashSet<String>,
    ) -> Result<usize, Error> {
        let stored = backup.store().nights(u32::MAX).map_err(Error::file)?;
        let mut taken = 0;
        for mut night in stored.into_iter().rev().filter_map(Night::read) {
            // A game that has been finished since is no result of the backup's copy of the night.
            let mut unfinished_there = Vec::new();
            for Begun { id, .. } in night.games().filter(|_| !night.plan.ended) {
                let entry = backup.store().history_entry(id).map_err(Error::file)?;
                let is_unfinished = entry.is_some_and(|it| it.turn.is_some());
                unfinished_there.extend(ids.get(id).filter(|_| is_unfinished).cloned());
            }
            night.translate(ids);
            let theirs = self.state_of(night)?;
            let reach = Reach::of(&theirs, &unfinished_there);
            // Nor is it a result here, if it was finished there after the night had been ended.
            let abandoned = theirs.night.plan.abandoned.iter().map(|game| game.id.clone());
            let played_out: Vec<_> = abandoned.filter(|id| unfinished_here.contains(id)).collect();
            taken += usize::from(self.merge(theirs.night, reach, &played_out)?);
        }
        Ok(taken)
    }

    /// Returns whether the night was taken. The games that were `played_out` count in no copy here.
    fn merge(
        &mut self,
        mut night: Night,
        reach: Reach,
        played_out: &[String],
    ) -> Result<bool, Error> {
        let (mut ids, mut reaches) = (Vec::new(), Vec::new());
        for copy in self.copies_of(&night.origin)? {
            reaches.push(Reach::of(&copy, played_out));
            ids.push(copy.night.id);
        }
        reaches.push(reach);
        let keeps = to_keep(&reaches);
        let dropped = ids.iter().zip(&keeps).filter(|(_, keep)| !**keep);
        let dropped: Vec<_> = dropped.map(|(id, _)| id.as_str()).collect();
        let is_taken = keeps[ids.len()];
        self.0.storage.once(|store| {
            if !is_taken {
                return dropped.iter().try_for_each(|id| store.delete_night(id));
            }
            night.id = match dropped.first() {
                Some(&id) => id.to_owned(),
                None if store.night(&night.id)?.is_some() => self.0.host.new_id(),
                None => night.id.clone(),
            };
            night.keep_in(store, &dropped, self.0.host.now())
        })?;
        Ok(is_taken)
    }
}
