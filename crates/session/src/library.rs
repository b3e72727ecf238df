//! The saved games: history, people and statistics, as the database has them.

use hotseat_engine::{Losses, Match, Name};
use hotseat_store::{Bookmark, Imported};

use crate::storage::Storage;
use crate::{Database, Error, HistoryFilter, HistoryPage, Host};

pub(crate) struct Library {
    pub storage: Storage,
    host: Host,
    /// The game that `look` last loaded, so that the replay slider need not reload it at each step.
    last_viewed: Option<(Match, Bookmark)>,
}

impl Library {
    pub fn new(host: Host, database: Box<dyn Database>) -> Self {
        Self { storage: Storage::new(database), host, last_viewed: None }
    }

    pub fn history(&mut self, filter: &HistoryFilter) -> Result<HistoryPage, Error> {
        self.storage.with(|store, _| store.history(filter))
    }

    /// A saved game, replayed through the rules.
    pub fn load(&mut self, id: &str) -> Result<(Match, Bookmark), Error> {
        let stored = self.storage.with(|store, _| store.load(id))?;
        let (record, bookmark) = stored.ok_or_else(|| Error::NoSuchGame { id: id.to_owned() })?;
        Ok((self.host.replay(record)?, bookmark))
    }

    /// Like `load`, but asking about the same game again does not replay it again.
    pub fn view(&mut self, id: &str) -> Result<&Match, Error> {
        let viewed = match self.last_viewed.take() {
            Some((game, bookmark))
                if game.record().id == id
                    && self.storage.with(|store, _| store.is_current(&bookmark))? =>
            {
                (game, bookmark)
            }
            _ => self.load(id)?,
        };
        Ok(&self.last_viewed.insert(viewed).0)
    }

    /// Call this before a change that leaves a game's moves as they are, such as a rename.
    pub fn forget_last_viewed(&mut self) {
        self.last_viewed = None;
    }

    /// Returns whether there is such a game.
    pub fn set_date(&mut self, id: &str, played_at: i64) -> Result<bool, Error> {
        self.forget_last_viewed();
        self.storage.with(|store, _| store.set_date(id, played_at, self.host.now()))
    }

    pub fn delete(&mut self, id: &str) -> Result<bool, Error> {
        self.storage.with(|store, _| store.delete(id))
    }

    pub fn import(&mut self, game: &Match) -> Result<Imported, Error> {
        self.forget_last_viewed();
        self.storage.with(|store, _| store.import(game, &self.host.new_id(), self.host.now()))
    }

    pub fn rename(&mut self, from: &Name, to: &Name, merge: bool) -> Result<(), Error> {
        self.forget_last_viewed();
        let taken = self.storage.with(|store, _| store.rename(from, to, merge, self.host.now()))?;
        taken.map_or(Ok(()), |name| Err(Error::NameTaken { name }))
    }

    /// The id of the newest finished game that has no grades yet.
    pub fn next_ungraded(&mut self) -> Result<Option<String>, Error> {
        self.storage.with(|store, _| store.next_ungraded())
    }

    /// Loads a game for grading. If it cannot be replayed, records it as having no decisions, so
    /// that it is not tried again, and returns `None`.
    pub fn load_to_grade(&mut self, id: &str) -> Result<Option<(Match, Bookmark)>, Error> {
        match self.load(id) {
            Ok(loaded) => Ok(Some(loaded)),
            Err(error @ Error::Storage { .. }) => Err(error),
            Err(_) => self.storage.with(|store, _| store.leave_ungraded(id)).map(|()| None),
        }
    }

    pub fn store_grades(&mut self, game: &Bookmark, losses: &[Losses]) -> Result<(), Error> {
        self.storage.with(|store, _| store.grade(game, losses))
    }
}
