//! Keeping a database open: opening it again when it has gone, and replacing it when it is damaged.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use hotseat_engine::Error as GameError;
use hotseat_store::{Error as StoreError, Store};

use crate::error::Error;
use crate::notice::Notice;

/// The longest wait for another program's lock. With the rest of a move, it is under a second.
const LONGEST_WAIT: Duration = Duration::from_millis(800);

/// Where a session's games are kept. An in-memory database needs to implement only `open`.
pub trait Database: Send + 'static {
    /// Called at first use, and again whenever the last store has had to be closed. It must wait
    /// no longer than `wait` for a lock.
    fn open(&mut self, wait: Duration) -> Result<Store, StoreError>;

    /// The database's path, for use in messages to the player.
    fn path(&self) -> Option<&Path> {
        None
    }

    /// Whether `path` is one of the database's own files.
    fn includes(&self, _path: &Path) -> bool {
        false
    }

    /// Moves a damaged database away so that `open` makes a new one. Returns where it went.
    fn set_aside(&mut self) -> io::Result<Option<PathBuf>> {
        Ok(None)
    }

    /// If `open` found what was left of another database, returns where it has put that.
    fn take_leftover(&mut self) -> Option<PathBuf> {
        None
    }

    /// The player's own themes, which are kept beside the games.
    fn themes(&self) -> Option<Box<dyn ThemeStore>> {
        None
    }
}

/// Where a shell keeps the player's own themes, by name.
pub trait ThemeStore {
    /// In alphabetical order.
    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> io::Result<String>;
    /// Fails with [`io::ErrorKind::AlreadyExists`] rather than replace a theme.
    fn create(&self, name: &str, css: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
}

/// Rises each time that the database is opened. What was saved in an earlier generation may have
/// gone with the file, and has to be checked or saved again.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Generation(u32);

pub(crate) struct Storage {
    pub database: Box<dyn Database>,
    store: Option<Store>,
    generation: Generation,
    wait: Duration,
    told_of_newer: bool,
    pub notices: Vec<Notice>,
    /// See [`Session::take_replaced`](crate::Session::take_replaced).
    pub replaced: Option<PathBuf>,
}

impl Storage {
    pub fn new(database: Box<dyn Database>) -> Self {
        Self {
            database,
            store: None,
            generation: Generation::default(),
            wait: LONGEST_WAIT,
            told_of_newer: false,
            notices: Vec::new(),
            replaced: None,
        }
    }

    pub fn generation(&self) -> Generation {
        self.generation
    }

    /// Refuses a path that is to be read or overwritten, if it is one of the database's own files.
    pub fn refuse_own_file(&self, path: &Path) -> Result<(), Error> {
        if self.database.includes(path) { Err(Error::OwnDatabase) } else { Ok(()) }
    }

    /// See [`Store::keep_spare`].
    pub fn keep_spare(&self) {
        self.store.as_ref().inspect(|store| store.keep_spare());
    }

    /// Sets whether to wait for another program's lock, or to fail at once.
    pub fn set_waiting(&mut self, waits: bool) {
        let wait = if waits { LONGEST_WAIT } else { Duration::ZERO };
        if std::mem::replace(&mut self.wait, wait) != wait {
            // If the store rejects the new timeout, close it. It is reopened with that timeout.
            self.store.take_if(|store| store.set_wait(wait).is_err());
        }
    }

    /// Runs `work`, and retries once if the database was damaged or the disk was full. By then a
    /// damaged database has been set aside, and there may be room in the write-ahead log again.
    pub fn with<T>(
        &mut self,
        mut work: impl FnMut(&Store, Generation) -> Result<T, StoreError>,
    ) -> Result<T, Error> {
        let result = match self.attempt(&mut work) {
            Err(error) if matches!(error, StoreError::Damaged) || error.is_disk_full() => {
                self.attempt(&mut work)
            }
            result => result,
        };
        result.map_err(|error| self.explain(error))
    }

    /// Runs `work` without a retry, for work that must not continue in a new, empty database.
    pub fn once<T>(
        &mut self,
        work: impl FnOnce(&Store) -> Result<T, StoreError>,
    ) -> Result<T, Error> {
        self.attempt(|store, _| work(store)).map_err(|error| self.explain(error))
    }

    /// Reads something that play can do without. It returns `None` rather than open the database or
    /// report a failure, which the next save will meet and deal with.
    pub fn peek<T>(&self, read: impl FnOnce(&Store) -> Result<T, StoreError>) -> Option<T> {
        read(self.store.as_ref().filter(|store| !store.is_stale())?).ok()
    }

    fn explain(&self, error: StoreError) -> Error {
        match (error, self.database.path()) {
            (error @ StoreError::Unreadable(_), _) => GameError::malformed(error).into(),
            (error, Some(path)) => Error::Storage {
                cause: error.cause(),
                detail: format!("{}: {error}", path.display()),
            },
            (error, None) => Error::file(error),
        }
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&Store, Generation) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let result = self.connect().and_then(|(store, generation)| work(store, generation));
        if let Err(StoreError::Damaged | StoreError::Newer) = result
            && let Some(store) = self.store.take()
        {
            store.abandon();
        }
        self.store.take_if(|store| store.blocks_others());
        match (&result, self.database.path()) {
            (Err(StoreError::Damaged), _) => {
                let moved = self.database.set_aside()?;
                self.notices.extend(moved.map(|path| Notice::SetAside { path }));
            }
            (Err(StoreError::Newer), Some(path)) if !self.told_of_newer => {
                self.told_of_newer = true;
                self.notices.push(Notice::NewerDatabase { path: path.to_owned() });
            }
            _ => {}
        }
        result
    }

    fn connect(&mut self) -> Result<(&Store, Generation), StoreError> {
        let store = match self.store.take() {
            Some(store) if !store.is_stale() => store,
            stale => {
                let rescued = stale.map(Store::close_stale).transpose()?.flatten();
                let opened = self.database.open(self.wait);
                let leftover = self.database.take_leftover();
                self.replaced = rescued.or(leftover).or(self.replaced.take());
                let store = opened?;
                self.generation.0 += 1;
                store
            }
        };
        Ok((self.store.insert(store), self.generation))
    }
}
