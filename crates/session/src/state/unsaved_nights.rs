//! The nights in memory: any that could not be saved yet, and the one that was saved last.

use hotseat_store::{Error as StoreError, Store};

use super::plan::Night;
use crate::database::Generation;

#[derive(Default)]
pub(crate) struct UnsavedNights {
    unsaved: Vec<Night>,
    /// With the generation of the database that has it. A new database is given it again.
    last_saved: Option<(Night, Generation)>,
}

impl UnsavedNights {
    /// Takes a new or changed night, for the next save.
    pub fn put(&mut self, night: Night) {
        self.forget(&night.id);
        self.unsaved.push(night);
    }

    pub fn forget(&mut self, id: &str) {
        self.unsaved.retain(|night| night.id != id);
        self.last_saved.take_if(|(night, _)| night.id == id);
    }

    pub fn forget_saved(&mut self) {
        self.last_saved = None;
    }

    /// The latest first.
    pub fn unsaved(&self) -> impl Iterator<Item = &Night> {
        self.unsaved.iter().rev()
    }

    pub fn save(
        &mut self,
        store: &Store,
        generation: Generation,
        now: i64,
    ) -> Result<(), StoreError> {
        if let Some((night, saved_in)) = &mut self.last_saved {
            if *saved_in != generation && store.night(&night.id)?.is_none() {
                night.keep_in(store, &[], now)?;
            }
            *saved_in = generation;
        }
        self.unsaved.iter_mut().try_for_each(|night| night.keep_in(store, &[], now))?;
        if let Some(last) = std::mem::take(&mut self.unsaved).pop() {
            self.last_saved = Some((last, generation));
        }
        Ok(())
    }
}

impl Night {
    /// See [`Store::keep_night`].
    pub fn keep_in(
        &mut self,
        store: &Store,
        replaces: &[&str],
        now: i64,
    ) -> Result<(), StoreError> {
        store.identify(&mut self.plan.players, now)?;
        let games: Vec<_> = self.games().map(|game| game.id.as_str()).collect();
        let mut players = self.plan.players.clone();
        store.update_names(&mut players)?;
        store.keep_night(&self.stored(), &games, &players, replaces)
    }
}
