//! The session holds the running game (the table), the saved games (the library) and the settings,
//! and saves each change to them.

use std::path::PathBuf;
use std::sync::Arc;

use hotseat_engine::{Computer, Match, Position};
use serde_json::{Map, Value};

use crate::action::{Change, Mover};
use crate::library::Library;
use crate::night::Nights;
use crate::open_game::OpenGame;
use crate::preferences::Preferences;
use crate::settings::Settings;
use crate::table::Table;
use crate::{
    Action, Database, Error, Host, NewGame, Notice, Snapshot, Ticket, UnsavedGame, setups,
};

/// Every change is committed before its method returns. If that fails, play goes on and
/// [`Session::unsaved`] says why.
pub struct Session {
    pub(crate) host: Host,
    pub(crate) table: Table,
    pub(crate) library: Library,
    pub(crate) settings: Settings,
    pub(crate) nights: Nights,
    computer: Computer,
    /// The last answer of [`Session::computer_move`], and the revision of the position it is for.
    decided: Option<(u32, String)>,
    /// Why the last save failed.
    failure: Option<Error>,
    /// Whether each change retries a failed save, without waiting for a lock. A front end that
    /// retries on a timer turns this off, so that its moves skip the database while saving fails.
    pub(crate) retries_at_each_change: bool,
}

impl Session {
    pub fn new(host: Host, database: impl Database) -> Self {
        let mut session = Self {
            table: Table::new(host.clone()),
            library: Library::new(host.clone(), Box::new(database)),
            settings: Settings::default(),
            nights: Nights::default(),
            computer: Computer::default(),
            decided: None,
            failure: None,
            retries_at_each_change: true,
            host,
        };
        session.save();
        session
    }

    /// Starts a game in place of the running one. It is first saved when a person chooses a move,
    /// or at the first move if every seat is a computer.
    pub fn start(&mut self, new: NewGame) -> Result<Snapshot, Error> {
        self.open_game(new.deal(&self.host)?)
    }

    /// Makes `game` the running one, without saving it yet.
    pub fn open_game(&mut self, game: Match) -> Result<Snapshot, Error> {
        self.seat(OpenGame::new(game))
    }

    pub(crate) fn seat(&mut self, game: OpenGame) -> Result<Snapshot, Error> {
        self.table.seat(game, self.library.storage.generation());
        self.save_change();
        self.library.storage.keep_spare();
        self.refresh_company();
        self.table.publish(0)
    }

    pub fn game(&self) -> Option<&Match> {
        self.table.game()
    }

    /// The running game, with its whole log.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.table.snapshot(0)
    }

    /// The position that `ticket` names, to pass to [`Session::computer`].
    pub fn position(&self, ticket: &Ticket) -> Result<Arc<dyn Position>, Error> {
        self.table.game_at(ticket).map(|game| game.shared_position(game.record().cursor))
    }

    /// A handle that shares the session's solved games. Another thread can use it during play.
    pub fn computer(&self) -> Computer {
        self.computer.clone()
    }

    /// The move that [`Action::Computer`] would make, if it is the computer's turn.
    pub fn computer_move(&mut self) -> Option<String> {
        let choice = self.game()?.computer_move(&self.computer)?;
        self.decided = Some((self.table.position_revision(), choice.clone()));
        Some(choice)
    }

    /// Performs `action`, unless the position has changed since `ticket` was issued.
    pub fn answer(&mut self, ticket: &Ticket, action: Action) -> Result<Snapshot, Error> {
        self.table.game_at(ticket)?;
        self.act(action)
    }

    /// Performs `action` without a ticket, for a front end that always shows the current position.
    pub fn act(&mut self, action: Action) -> Result<Snapshot, Error> {
        let decided = self.decided.take().filter(|it| it.0 == self.table.position_revision());
        let change = match (action, decided) {
            (Action::Computer { faces }, Some((_, choice))) => {
                Change::Move { choice, faces, by: Mover::Computer }
            }
            (action, _) => self.table.job_for(action)?.run(&self.computer, &self.host)?,
        };
        self.commit(change)
    }

    /// Plays the position's [forced move](hotseat_engine::Game::forced_move) for the player. Since
    /// nobody chose the move, it does not make us save a new game.
    pub fn play_forced(&mut self) -> Result<Snapshot, Error> {
        let choice =
            self.game().and_then(|game| game.position().forced_move()).ok_or(Error::Stale)?;
        self.commit(Change::Move { choice, faces: Vec::new(), by: Mover::FrontEnd })
    }

    /// The undo that goes with [`Session::play_forced`]. See [`Match::undo_chosen`].
    pub fn undo_chosen(&mut self) -> Result<Snapshot, Error> {
        self.commit(Change::UndoChosen)
    }

    pub(crate) fn commit(&mut self, change: Change) -> Result<Snapshot, Error> {
        let hint = if let Change::Hint(hint) = &change { Some(*hint.clone()) } else { None };
        let changes_company = matches!(change, Change::HandOver(_) | Change::NewGame(_));
        let known = self.table.apply(change, self.library.storage.generation())?;
        self.save_change();
        if changes_company {
            self.library.storage.keep_spare();
            self.refresh_company();
        }
        let snapshot = self.table.publish(known)?;
        let lines = hint.as_ref().zip(self.game()).map(|(hint, game)| hint.lines(game, false));
        Ok(Snapshot { hint, hint_lines: lines.unwrap_or_default(), ..snapshot })
    }

    /// The settings that the UI knows, with people's present names in the remembered set-ups.
    pub(crate) fn preferences(&self) -> Preferences {
        let mut values = self.settings.values().clone();
        if let Some(remembered) = values.get_mut(setups::KEY) {
            setups::show(remembered, |players| {
                self.library.storage.peek(|it| it.update_names(players))
            });
        }
        Preferences::of(values)
    }

    pub fn settings(&self) -> Map<String, Value> {
        self.settings.values().clone()
    }

    /// `null` removes a setting. Fails only for one that is too large: a failure to save shows in
    /// [`Session::unsaved`].
    pub fn set_setting(&mut self, key: &str, value: Value) -> Result<(), Error> {
        self.settings.set(key, value)?;
        self.save_change();
        Ok(())
    }

    /// The running game's id once it has a move that makes us save it, even if saving fails.
    pub fn saved_id(&self) -> Option<&str> {
        self.table.running().filter(|running| running.is_worth_saving()).map(OpenGame::id)
    }

    /// Why saving is failing now.
    pub fn unsaved(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// The games that would lose something if the session ended now, last played first.
    pub fn unsaved_games(&self) -> Vec<UnsavedGame> {
        let games = self.table.unsaved(self.library.storage.generation());
        games.filter(|_| self.failure.is_some()).map(OpenGame::describe_unsaved).collect()
    }

    /// Saves all that is not saved yet, waiting up to a second for another program's lock. Dropping
    /// the session does this too.
    pub fn retry_saving(&mut self) {
        self.library.storage.set_waiting(true);
        self.save();
    }

    pub(crate) fn save_change(&mut self) {
        if self.failure.is_none() || self.retries_at_each_change {
            self.save();
        }
    }

    /// Saves the settings, the nights and the games. After a failure, we stop waiting for other
    /// programs' locks until a save succeeds, so that play does not slow down.
    pub(crate) fn save(&mut self) {
        let (storage, mut forks) = (&mut self.library.storage, Vec::new());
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

    /// The notices that have not been shown to the player yet.
    pub fn notices(&self) -> &[Notice] {
        &self.library.storage.notices
    }

    /// Removes and returns the notices, for a caller that will show them.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.library.storage.notices)
    }

    /// If someone has replaced the database's file, the session switches to the new file. This then
    /// returns, once, the path where it has kept what was left of the old database.
    pub fn take_replaced(&mut self) -> Option<PathBuf> {
        self.library.storage.replaced.take()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let generation = self.library.storage.generation();
        if self.failure.is_some() || self.table.unsaved(generation).next().is_some() {
            self.retry_saving();
        }
    }
}
