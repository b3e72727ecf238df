//! Puts games on the table, and keeps the running one true to the database.

use super::saving::State;
use crate::error::Error;
use crate::table::OpenGame;

impl State {
    /// Makes `game` the running one.
    pub fn seat(&mut self, game: OpenGame) {
        self.table.seat(game, self.storage.generation());
        self.save_change();
        self.storage.keep_spare();
    }

    /// Makes a saved game the running one.
    pub fn resume(&mut self, id: &str) -> Result<(), Error> {
        if self.table.running().is_some_and(|open| !open.is_worth_saving() && open.id() == id) {
            return Ok(());
        }
        let game = match self.unsaved_game(id).is_some().then(|| self.table.take(id)).flatten() {
            Some(in_memory) => in_memory,
            None => {
                let (game, bookmark) = self.load(id)?;
                OpenGame::loaded(game, bookmark, self.storage.generation())
            }
        };
        self.seat(game);
        Ok(())
    }

    /// Call this after changing saved games or people in the database. The running game's ticket
    /// stays good unless more than its names or its date has changed.
    pub fn catch_up(&mut self) -> Result<(), Error> {
        (self.last_viewed, self.table.context) = (None, None);
        let Some(running) = self.table.running_mut() else { return Ok(()) };
        let (id, storage) = (running.id().to_owned(), &mut self.storage);
        if !running.was_stored() {
            let mut players = running.game().record().players.clone();
            storage.with(|store, _| store.update_names(&mut players))?;
            running.identify(&players);
        } else if let Some((record, bookmark)) = storage.with(|store, _| store.load(&id))?
            && !running.adopt(&record, bookmark, storage.generation())
        {
            self.resume(&id)?;
        }
        Ok(())
    }
}
