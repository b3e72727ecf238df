//! The nights in memory: the one that was changed last, and any that could not be saved yet.

use hotseat_store::{Error as StoreError, Store};

use super::Night;
use crate::storage::Generation;

/// Each night comes with the generation of the database that has it, if any does.
#[derive(Default)]
pub(crate) struct Nights(Vec<(Night, Option<Generation>)>);

impl Nights {
    /// Takes a new or changed night, for the next save.
    pub fn put(&mut self, mut night: Night) {
        night.revision += 1;
        self.forget(&night.id);
        self.0.push((night, None));
    }

    pub fn forget(&mut self, id: &str) {
        self.0.retain(|(night, _)| night.id != id);
    }

    /// The nights that the database of this generation may lack, the latest first.
    pub fn unsaved(&self, generation: Generation) -> impl Iterator<Item = &Night> {
        let nights = self.0.iter().rev();
        nights.filter(move |(_, saved_in)| *saved_in != Some(generation)).map(|(night, _)| night)
    }

    pub fn save(&mut self, store: &Store, generation: Generation) -> Result<(), StoreError> {
        self.unsaved(generation).try_for_each(|night| night.keep_in(store).map(drop))?;
        self.0.drain(..self.0.len().saturating_sub(1));
        self.0.iter_mut().for_each(|(_, saved_in)| *saved_in = Some(generation));
        Ok(())
    }
}

impl Night {
    /// See [`Store::keep_night`].
    pub fn keep_in(&self, store: &Store) -> Result<bool, StoreError> {
        let games: Vec<_> = self.games().map(|game| game.id.as_str()).collect();
        store.keep_night(&self.stored(), &games, self.players())
    }
}
