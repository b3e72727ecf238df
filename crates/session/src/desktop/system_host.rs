//! Sessions and new games with the system's clock and randomness.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use hotseat_engine::Match;
use hotseat_store::{Error as StoreError, Store};

use super::folder::Folder;
use crate::database::Database;
use crate::error::Error;
use crate::host::Host;
use crate::session::Session;
use crate::solvers::Solvers;
use crate::table::NewGame;

impl Default for Host {
    fn default() -> Self {
        let since_1970 = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            games: hotseat_games::GAMES,
            clock: Arc::new(move || since_1970().as_millis() as i64),
            random: Arc::new(|| getrandom::u64().expect("the system provides random numbers")),
            computes_correctly: crate::computes_correctly,
            solver_worker: None,
        }
    }
}

impl Session {
    /// Keeps games in `dir`. Any failure shows in [`Session::unsaved`] and [`Session::take_notices`].
    pub fn open(dir: PathBuf) -> Self {
        Self::open_with(Host::default(), dir)
    }

    pub fn open_with(host: Host, dir: PathBuf) -> Self {
        Self::new(host, Folder::new(dir))
    }

    /// Keeps games in memory only.
    pub fn in_memory() -> Self {
        Self::new(Host::default(), InMemory)
    }
}

impl NewGame {
    /// Creates the game without a session, so nothing is saved.
    pub fn begin(self) -> Result<Match, Error> {
        self.deal(&Solvers::new(Host::default()))
    }
}

struct InMemory;

impl Database for InMemory {
    fn open(&mut self, _: Duration) -> Result<Store, StoreError> {
        Store::in_memory()
    }
}
