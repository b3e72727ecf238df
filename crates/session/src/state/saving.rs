//! Saves each change, and reads from a database that may have been replaced meanwhile.

use hotseat_engine::Match;
use hotseat_store::{Bookmark, Error as StoreError, Store};

use super::unsaved_nights::UnsavedNights;
use crate::database::{Database, Storage};
use crate::error::Error;
use crate::host::Host;
use crate::notice::Notice;
use crate::settings::Settings;
use crate::table::{OpenGame, Table};

pub(crate) struct State {
    pub host: Host,
    pub storage: Storage,
    pub table: Table,
    pub settings: Settings,
    pub nights: UnsavedNights,
    /// The saved game that was read last, so that the replay slider need not reload it at each step.
    pub last_viewed: Option<(Match, Bookmark)>,
    /// The same for a game that was read from a link.
    pub last_linked: Option<Match>,
    /// Why the last save failed.
    pub failure: Option<Error>,
    /// Whether each change retries a failed save, without waiting for a lock. A front end that
    /// retries on a timer turns this off, so that its moves skip the database while saving fails.
    pub retries_at_each_change: bool,
}

impl State {
    pub fn new(host: Host, database: Box<dyn Database>) -> Self {
        let mut state = Self {
            storage: Storage::new(database),
            table: Table::new(host.clone()),
            settings: Settings::default(),
            nights: UnsavedNights::default(),
            last_viewed: None,
            last_linked: None,
            failure: None,
            retries_at_each_change: true,
            host,
        };
        state.save();
        state
    }

    /// Saves all that is not saved yet, waiting up to a second for another program's lock.
    pub fn retry_saving(&mut self) {
        self.storage.set_waiting(true);
        self.save();
    }

    pub fn save_change(&mut self) {
        if self.failure.is_none() || self.retries_at_each_change {
            self.save();
        }
    }

    /// Saves the settings, the nights and the games. After a failure, we stop waiting for other
    /// programs' locks until a save succeeds, so that play does not slow down.
    pub fn save(&mut self) {
        let (storage, mut forks) = (&mut self.storage, Vec::new());
        let now = self.host.now();
        let saved = storage.with(|store, generation| {
            // A night comes before its games, so that a crash in between leaves no game without it.
            let settings = self.settings.save(store, generation, now);
            match settings.and_then(|()| self.nights.save(store, generation, now)) {
                // Trying the games too would mean a second wait for the same lock.
                Err(error) if error.is_locked() => Err(error),
                settings => self.table.save((store, generation), &mut forks).and(settings),
            }
        });
        storage.notices.append(&mut forks);
        if saved.is_ok() && self.failure.is_some() {
            storage.notices.push(Notice::SavingAgain);
        }
        storage.set_waiting(saved.is_ok());
        self.failure = saved.err();
    }

    /// Saves, or fails if it cannot. Call it for a change that needs the database to be up to date.
    pub fn require_saved(&mut self) -> Result<(), Error> {
        self.save();
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Reads from the database. If that reopened it, the new file may lack our games, so we save
    /// them and read again.
    pub fn read<T>(&mut self, read: impl Fn(&Store) -> Result<T, StoreError>) -> Result<T, Error> {
        let generation = self.storage.generation();
        let answer = self.storage.with(|store, _| read(store));
        if self.storage.generation() == generation {
            return answer;
        }
        self.save();
        self.storage.with(|store, _| read(store))
    }

    /// A saved game, replayed through the rules.
    pub fn load(&mut self, id: &str) -> Result<(Match, Bookmark), Error> {
        let stored = self.read(|store| store.load(id))?;
        let (record, bookmark) = stored.ok_or_else(|| Error::NoSuchGame { id: id.to_owned() })?;
        Ok((self.host.replay(record)?, bookmark))
    }

    /// The games with changes that the database lacks, last played first.
    pub fn unsaved_in_memory(&self) -> impl DoubleEndedIterator<Item = &OpenGame> {
        self.table.unsaved(self.storage.generation())
    }

    pub fn unsaved_game(&self, id: &str) -> Option<&OpenGame> {
        self.unsaved_in_memory().find(|open| open.id() == id)
    }

    /// Finds a game that must be read from memory: an unsaved one, or the running one before any
    /// person has moved. The computer may already have won such a game, which can then be reviewed.
    pub fn only_in_memory(&self, id: &str) -> Option<&Match> {
        let running =
            self.table.running().filter(|open| !open.is_worth_saving() && open.id() == id);
        self.unsaved_game(id).or(running).map(OpenGame::game)
    }
}

impl Drop for State {
    fn drop(&mut self) {
        if self.failure.is_some() || self.unsaved_in_memory().next().is_some() {
            self.retry_saving();
        }
    }
}
