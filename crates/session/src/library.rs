//! The saved games: finding, resuming, importing and deleting them, and their players.
//!
//! A game that could not be saved yet is served from memory, so it can still be exported.

use hotseat_engine::{Match, Name, Seat};
use hotseat_store::{Bookmark, Store};

use crate::seated::{Seated, now};
use crate::{Error, HistoryFilter, HistoryPage, Session, Snapshot, Statistics, fresh};

impl Session {
    /// Seats a saved game: by default, the unfinished one that was played last.
    pub fn resume(&mut self, id: Option<&str>) -> Result<Snapshot, Error> {
        let id = match id {
            Some(id) => id.to_owned(),
            None => self.last_unfinished()?,
        };
        let in_memory = self.ahead(&id).is_some().then(|| self.autosave.take(&id)).flatten();
        let seated = match in_memory {
            Some(seated) => seated,
            None => {
                let (game, bookmark) = self.replay(&id)?;
                Seated::loaded(game, bookmark, self.autosave.storage.opening())
            }
        };
        self.seat(seated)
    }

    fn last_unfinished(&mut self) -> Result<String, Error> {
        let goes_on = |seated: &&Seated| seated.game().position().turn().seat().is_some();
        if let Some(seated) = self.autosave.ahead().find(goes_on) {
            return Ok(seated.id().to_owned());
        }
        // Any game that is ahead is finished, whatever the database says.
        let limit = self.autosave.ahead().count() as u32 + 1;
        let page =
            self.history(&HistoryFilter { unfinished: true, limit, ..Default::default() })?;
        let mut ids = page.entries.into_iter().map(|entry| entry.id);
        ids.find(|id| self.ahead(id).is_none()).ok_or(Error::NothingToResume)
    }

    fn ahead(&self, id: &str) -> Option<&Seated> {
        self.autosave.ahead().find(|seated| seated.id() == id)
    }

    /// Also a running game in which no person has moved, which the computer may yet have won.
    fn unstored(&self, id: &str) -> Option<&Seated> {
        let running = self.autosave.running.as_ref();
        self.ahead(id).or(running.filter(|running| !running.is_kept() && running.id() == id))
    }

    pub(crate) fn replay(&mut self, id: &str) -> Result<(Match, Bookmark), Error> {
        let stored = self.autosave.with_store(|store| store.load(id))?;
        let (record, bookmark) = stored.ok_or_else(|| Error::NoSuchGame { id: id.to_owned() })?;
        Ok((hotseat_games::replay(record)?, bookmark))
    }

    /// A saved game, replayed through the rules.
    pub fn load(&mut self, id: &str) -> Result<Match, Error> {
        match self.unstored(id) {
            Some(seated) => Ok(hotseat_games::replay(seated.game().record().clone())?),
            None => self.replay(id).map(|(game, _)| game),
        }
    }

    /// A saved game after that many of the moves that stand, with its log up to there.
    pub fn look(&mut self, id: &str, moves: usize) -> Result<Snapshot, Error> {
        if let Some(seated) = self.unstored(id) {
            return Ok(Snapshot::past(seated.game(), moves));
        }
        let looked_at = match self.looked_at.take() {
            Some((game, bookmark))
                if game.record().id == id
                    && self.autosave.with_store(|store| store.is_current(&bookmark))? =>
            {
                (game, bookmark)
            }
            _ => self.replay(id)?,
        };
        Ok(Snapshot::past(&self.looked_at.insert(looked_at).0, moves))
    }

    pub fn history(&mut self, filter: &HistoryFilter) -> Result<HistoryPage, Error> {
        self.autosave.with_store(|store| store.history(filter))
    }

    pub fn statistics(&mut self) -> Result<Statistics, Error> {
        self.autosave.with_store(Store::statistics)
    }

    /// Deletes a saved game, and ends it if it is the running one.
    pub fn delete(&mut self, id: &str) -> Result<(), Error> {
        let only_in_memory = self.ahead(id).is_some_and(|seated| !seated.was_stored());
        let deleted = !only_in_memory && self.autosave.with_store(|store| store.delete(id))?;
        if self.autosave.take(id).is_some() || deleted {
            Ok(())
        } else {
            Err(Error::NoSuchGame { id: id.to_owned() })
        }
    }

    /// Gives the id under which the game is kept. See [`Store::import`].
    pub fn import(&mut self, game: Match) -> Result<String, Error> {
        self.autosave.require_saved()?;
        let imported =
            self.autosave.with_store(|store| store.import(&game, &fresh::id(), now()))?;
        self.looked_at = None;
        if imported.changed && self.game().is_some_and(|game| game.record().id == imported.id) {
            self.resume(Some(&imported.id))?;
        }
        Ok(imported.id)
    }

    /// The people who have played, most recent first.
    pub fn players(&mut self) -> Result<Vec<String>, Error> {
        self.autosave.with_store(Store::players)
    }

    /// Renames a person everywhere. See [`Store::rename`].
    pub fn rename_player(&mut self, from: &str, to: &str, merge: bool) -> Result<(), Error> {
        let (from, to) = (Name::new(from, Seat::FIRST)?, Name::new(to, Seat::FIRST)?);
        self.autosave.require_saved()?;
        if let Some(name) = self.autosave.with_store(|store| store.rename(&from, &to, merge))? {
            return Err(Error::NameTaken { name });
        }
        self.looked_at = None;
        if let Some(running) = &mut self.autosave.running {
            running.rename(&from, &to);
        }
        Ok(())
    }
}
