//! The session as the commands share it, and the events that are waiting for the UI.

use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};

use super::{AppEvent, Platform};
use crate::error::Error;
use crate::files::input_file::InputFile;
use crate::host::Host;
use crate::session::Session;
use crate::solvers::Solvers;
use crate::table::{NewGame, Snapshot, UnsavedGame};

/// Commands run on many threads. Each locks the session only for quick work, and never while a
/// solver runs or a dialog is open.
pub struct AppState {
    locked: Mutex<Locked>,
    pub(super) host: Host,
    pub(super) solvers: Solvers,
    pub(super) platform: Box<dyn Platform>,
}

struct Locked {
    /// `None` once the app has closed.
    session: Option<Session>,
    /// Queues events until the UI listens, and is `None` from then on.
    early_events: Option<Vec<AppEvent>>,
    /// Why saving fails, as the UI was last told.
    told_failure: Option<Error>,
    /// The unsaved games that the player was warned of when they last tried to quit.
    warned_of: Vec<UnsavedGame>,
}

impl AppState {
    pub fn new(mut session: Session, platform: impl Platform) -> Self {
        session.state.retries_at_each_change = false;
        let (host, solvers) = (session.state.host.clone(), session.solvers.clone());
        let locked = Locked {
            session: Some(session),
            early_events: Some(Vec::new()),
            told_failure: None,
            warned_of: Vec::new(),
        };
        Self { locked: Mutex::new(locked), host, solvers, platform: Box::new(platform) }
    }

    /// Locks the session for `work`, then sends the UI any notices and any change in saving status.
    pub(super) fn with<T>(
        &self,
        work: impl FnOnce(&mut Session) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut locked = self.lock();
        let answer = work(locked.session.as_mut().ok_or(Error::Stale)?);
        locked.report(&*self.platform);
        answer
    }

    /// Starts a game. It deals before locking the session, since a fair deal runs a solver.
    pub(super) fn start(&self, new: NewGame) -> Result<Snapshot, Error> {
        let game = new.deal(&self.solvers)?;
        self.with(|session| session.open_game(game))
    }

    pub(super) fn refuse_own_database(&self, file: &dyn InputFile) -> Result<(), Error> {
        file.path().map_or(Ok(()), |path| self.with(|session| session.refuse_own_database(path)))
    }

    pub(super) fn send(&self, event: AppEvent) {
        self.lock().send(event, &*self.platform);
    }

    /// Returns the events so far. Later ones go to [`Platform::send`].
    pub(super) fn start_listening(&self) -> Vec<AppEvent> {
        self.lock().early_events.take().unwrap_or_default()
    }

    /// Tries to save without waiting for any lock. Returns whether all is saved.
    pub fn retry_saving(&self) -> bool {
        // If a command holds the session, skip this retry, so that it cannot delay a waiting move.
        let mut locked = match self.locked.try_lock() {
            Ok(locked) => locked,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => return false,
        };
        if let Some(session) = locked.session.as_mut().filter(|session| session.unsaved().is_some())
        {
            session.state.save();
        }
        locked.report(&*self.platform);
        locked.session.as_ref().is_none_or(|session| session.unsaved().is_none())
    }

    /// Whether the window may close. If moves cannot be saved, the UI is told which, and the answer
    /// is no. Asking again, with no move in between, is taken to mean "quit anyway".
    pub fn may_quit(&self) -> bool {
        let mut locked = self.lock();
        let Locked { session: Some(session), early_events: None, warned_of, .. } = &mut *locked
        else {
            return true;
        };
        if session.unsaved_games() == *warned_of {
            return true;
        }
        session.retry_saving();
        let games = session.unsaved_games();
        warned_of.clone_from(&games);
        if !games.is_empty() {
            self.platform.send(AppEvent::UnsavedOnQuit { games });
        }
        warned_of.is_empty()
    }

    /// The player has chosen to stay after a warning, so the next attempt to quit warns again.
    pub(super) fn forget_warning(&self) {
        self.lock().warned_of.clear();
    }

    /// Closes the database, after a last attempt to save any unsaved moves. SQLite then merges its
    /// write-ahead log into `hotseat.db`, which leaves the games in that one file.
    pub fn close(&self) {
        self.lock().session = None;
    }

    /// Ignores poisoning, so that one command's panic does not break all later commands.
    fn lock(&self) -> MutexGuard<'_, Locked> {
        self.locked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Locked {
    fn send(&mut self, event: AppEvent, platform: &dyn Platform) {
        match &mut self.early_events {
            Some(waiting) => waiting.push(event),
            None => platform.send(event),
        }
    }

    fn report(&mut self, platform: &dyn Platform) {
        let Some(session) = &mut self.session else { return };
        let replaced = session.take_replaced().map(|path| path.display().to_string());
        let mut events = Vec::from_iter(replaced.map(|path| AppEvent::Replaced { path }));
        events.extend(session.take_notices().into_iter().map(|notice| AppEvent::Notice { notice }));
        if session.unsaved() != self.told_failure.as_ref() {
            self.told_failure = session.unsaved().cloned();
            session.unsaved().inspect(|cause| platform.saving_failed(&cause.to_string()));
            events.push(AppEvent::Saving { unsaved: self.told_failure.clone() });
        }
        events.into_iter().for_each(|event| self.send(event, platform));
    }
}
