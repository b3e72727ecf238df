//! A game in memory, and how far the database is behind it.

use std::time::{SystemTime, UNIX_EPOCH};

use hotseat_engine::{Error, Face, Match, Name};
use hotseat_store::{Bookmark, Error as StoreError, Store};

use crate::storage::Opening;
use crate::{Notice, fresh};

pub(crate) struct Seated {
    game: Match,
    /// Whether it is to be saved, which it is from the first move that a person chose.
    kept: bool,
    stored: Option<(Bookmark, Opening)>,
    /// The time of the last change, until that is saved.
    changed_at: Option<i64>,
}

impl Seated {
    pub fn new(game: Match) -> Self {
        Self { game, kept: false, stored: None, changed_at: None }
    }

    pub fn loaded(game: Match, bookmark: Bookmark, opening: Opening) -> Self {
        Self { game, kept: true, stored: Some((bookmark, opening)), changed_at: None }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn id(&self) -> &str {
        &self.game.record().id
    }

    pub fn is_kept(&self) -> bool {
        self.kept
    }

    pub fn was_stored(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether it holds something that the database may lack.
    pub fn is_ahead(&self, opening: Opening) -> bool {
        self.kept && (self.changed_at.is_some() || !self.was_stored_at(opening))
    }

    fn was_stored_at(&self, opening: Opening) -> bool {
        self.stored.as_ref().is_some_and(|(_, stored_at)| *stored_at == opening)
    }

    pub fn play(&mut self, choice: &str, faces: &[Face], asked: bool) -> Result<(), Error> {
        let cursor = self.game.record().cursor;
        self.game.play(choice, faces)?;
        if let Some((bookmark, _)) = &mut self.stored {
            bookmark.played_after(cursor);
        }
        self.kept |= asked;
        self.changed_at = Some(now());
        Ok(())
    }

    /// A change that makes no new move: an undo, a redo, a hint, or a seat handed over.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Match) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let answer = change(&mut self.game)?;
        self.changed_at = Some(now());
        Ok(answer)
    }

    pub fn rename(&mut self, from: &Name, to: &Name) {
        self.game.rename(from, to);
    }

    pub fn save(
        &mut self,
        store: &Store,
        opening: Opening,
        notices: &mut Vec<Notice>,
    ) -> Result<(), StoreError> {
        while self.is_ahead(opening) {
            match (self.write(store, opening)?, &mut self.stored) {
                (Some(bookmark), _) => {
                    (self.stored, self.changed_at) = (Some((bookmark, opening)), None);
                }
                // The database was only opened again, and still has the game.
                (None, Some((_, stored_at))) if self.changed_at.is_none() => *stored_at = opening,
                (None, _) => {
                    self.game.set_id(fresh::id());
                    self.stored = None;
                    notices.push(Notice::Forked { id: self.id().to_owned() });
                }
            }
        }
        Ok(())
    }

    /// Gives nothing if that would overwrite, or bring back, what another process has changed.
    fn write(&self, store: &Store, opening: Opening) -> Result<Option<Bookmark>, StoreError> {
        if let (Some((bookmark, _)), Some(changed_at)) = (&self.stored, self.changed_at) {
            let updated = store.update(bookmark, &self.game, changed_at)?;
            if updated.is_some() || self.was_stored_at(opening) {
                return Ok(updated);
            }
        }
        store.insert(&self.game, self.changed_at.unwrap_or_else(now))
    }
}

/// In Unix milliseconds.
pub(crate) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
