//! All that is to be saved, and catching up after saving has failed.

use hotseat_store::{Error as StoreError, Store};

use crate::seated::Seated;
use crate::settings::Settings;
use crate::storage::Storage;
use crate::{Error, Notice};

pub(crate) struct Autosave {
    pub storage: Storage,
    pub running: Option<Seated>,
    /// Games that were replaced before they could be saved, oldest first.
    queued: Vec<Seated>,
    pub settings: Settings,
    failure: Option<String>,
}

impl Autosave {
    pub fn new(storage: Storage) -> Self {
        let settings = Settings::default();
        let mut new = Self { storage, running: None, queued: Vec::new(), settings, failure: None };
        new.catch_up();
        new
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn seat(&mut self, seated: Seated) {
        let opening = self.storage.opening();
        self.queued.extend(self.running.replace(seated).filter(|left| left.is_ahead(opening)));
    }

    pub fn catch_up(&mut self) {
        let mut forks = Vec::new();
        let saved = self.storage.with(|store, opening| {
            let settings = self.settings.save(store, opening);
            for seated in self.queued.iter_mut().chain(&mut self.running) {
                seated.save(store, opening, &mut forks)?;
            }
            settings
        });
        self.storage.notices.append(&mut forks);
        if saved.is_ok() {
            self.queued.clear();
            self.storage.notices.extend(self.failure.as_ref().map(|_| Notice::SavingAgain));
        }
        self.failure = saved.err().map(|error| error.to_string());
    }

    /// Uses the database. If that means a new one, what is in memory is saved there first.
    pub fn with_store<T>(
        &mut self,
        work: impl Fn(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Error> {
        let known = self.storage.opening();
        let done = self
            .storage
            .with(|store, opening| (opening == known).then(|| work(store)).transpose())?;
        done.map(Ok).unwrap_or_else(|| {
            self.catch_up();
            self.storage.with(|store, _| work(store))
        })
    }

    /// For a change that would be wrong if the database lacked some moves.
    pub fn require_saved(&mut self) -> Result<(), Error> {
        self.catch_up();
        self.failure.clone().map_or(Ok(()), |detail| Err(Error::Storage { detail }))
    }

    /// The games that the database is behind on, last played first.
    pub fn ahead(&self) -> impl Iterator<Item = &Seated> {
        let games = self.queued.iter().chain(&self.running).rev();
        games.filter(|seated| seated.is_ahead(self.storage.opening()))
    }

    /// Removes a game from memory.
    pub fn take(&mut self, id: &str) -> Option<Seated> {
        self.running.take_if(|running| running.is_kept() && running.id() == id).or_else(|| {
            let index = self.queued.iter().rposition(|queued| queued.id() == id)?;
            Some(self.queued.remove(index))
        })
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if self.failure.is_some() || self.ahead().next().is_some() {
            self.catch_up();
        }
    }
}
