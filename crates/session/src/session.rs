//! The session plays the running game, and is the way in to everything that is saved.

use std::path::{Path, PathBuf};
use std::time::Duration;

use hotseat_engine::{Computer, Diagram, Match, Name, Seat};
use serde_json::Value;

use crate::backup::Backups;
use crate::database::Database;
use crate::error::Error;
use crate::host::Host;
use crate::library::{Library, losses};
use crate::links::{Shared, Site};
use crate::nights::Nights;
use crate::notice::Notice;
use crate::people::People;
use crate::practice::Practice;
use crate::settings::Preferences;
use crate::solvers::Solvers;
use crate::state::State;
use crate::table::{
    Action, Change, GameContext, Job, NewGame, OpenGame, Snapshot, Ticket, UnsavedGame,
    computer_move,
};

/// Every change is committed before its method returns. If that fails, play goes on and
/// [`Session::unsaved`] says why.
pub struct Session {
    pub(crate) state: State,
    pub(crate) solvers: Solvers,
}

impl Session {
    pub fn new(host: Host, database: impl Database) -> Self {
        Self { solvers: Solvers::new(host.clone()), state: State::new(host, Box::new(database)) }
    }

    pub fn library(&mut self) -> Library<'_> {
        Library(&mut self.state)
    }

    pub fn people(&mut self) -> People<'_> {
        People(&mut self.state)
    }

    pub fn backups(&mut self) -> Backups<'_> {
        Backups(&mut self.state)
    }

    pub(crate) fn nights(&mut self) -> Nights<'_> {
        Nights(&mut self.state)
    }

    pub(crate) fn practice(&mut self) -> Practice<'_> {
        Practice(&mut self.state)
    }

    /// A handle that shares the session's solved games.
    pub fn computer(&self) -> Computer {
        self.solvers.computer.clone()
    }
}

/// Play.
impl Session {
    /// Starts a game in place of the running one. It is first saved when a person chooses a move,
    /// or at the first move if every seat is a computer.
    pub fn start(&mut self, new: NewGame) -> Result<Snapshot, Error> {
        self.open_game(new.deal(&self.solvers)?)
    }

    /// Makes `game` the running one, without saving it yet.
    pub fn open_game(&mut self, game: Match) -> Result<Snapshot, Error> {
        self.state.seat(OpenGame::new(game));
        self.publish(0)
    }

    /// Makes a saved game the running one. With no id, takes the unfinished game touched last.
    pub fn resume(&mut self, id: Option<&str>) -> Result<Snapshot, Error> {
        let id = id.map_or_else(|| self.library().last_unfinished(), |id| Ok(id.to_owned()))?;
        self.state.resume(&id)?;
        self.publish(0)
    }

    pub fn game(&self) -> Option<&Match> {
        self.state.table.game()
    }

    /// The running game, unless its position has changed since `ticket` was issued.
    pub fn game_at(&self, ticket: &Ticket) -> Result<&Match, Error> {
        self.state.table.at(ticket).map(OpenGame::game)
    }

    /// The running game, with its whole log.
    pub fn snapshot(&mut self) -> Option<Snapshot> {
        self.look_up_context();
        self.state.table.snapshot(0)
    }

    /// Takes an action's three steps at once. The protocol unlocks the session for the second.
    pub fn act(&mut self, action: Action) -> Result<Snapshot, Error> {
        let change = self.job_for(action)?.run(&self.solvers)?;
        self.commit(change)
    }

    /// The move that [`Action::Computer`] would make, if it is the computer's turn.
    pub fn computer_move(&self) -> Option<String> {
        computer_move(&self.solvers, self.state.table.running()?.shared()).ok()
    }

    pub(crate) fn job_for(&mut self, action: Action) -> Result<Job, Error> {
        self.look_up_context();
        self.state.table.job_for(action)
    }

    pub(crate) fn commit(&mut self, change: Change) -> Result<Snapshot, Error> {
        let hint = if let Change::Hint(hint) = &change { Some(*hint.clone()) } else { None };
        let changes_seats = matches!(change, Change::HandOver(_) | Change::NewGame(_));
        self.look_up_context();
        let known = self.state.table.apply(change, self.state.storage.generation())?;
        self.state.save_change();
        if changes_seats {
            self.state.storage.keep_spare();
        }
        let snapshot = self.publish(known)?;
        let lines = hint.as_ref().zip(self.game()).map(|(hint, game)| hint.lines(game, false));
        Ok(Snapshot { hint, hint_lines: lines.unwrap_or_default(), ..snapshot })
    }

    /// The running game for a front end that has logged its first `known` moves.
    pub(crate) fn publish(&mut self, known: usize) -> Result<Snapshot, Error> {
        self.look_up_context();
        self.state.table.publish(known)
    }

    fn look_up_context(&mut self) {
        if let (Some(game), None) = (self.game(), &self.state.table.context) {
            let (id, players) = (game.record().id.clone(), game.record().players.clone());
            self.state.table.context = Some(self.nights().context_of(&id, &players));
        }
    }
}

/// What takes more than one part of the session.
impl Session {
    /// A saved game after its first `moves` moves, with its log up to there. Undone moves are never
    /// included.
    pub fn position_after(&mut self, id: &str, moves: usize) -> Result<Snapshot, Error> {
        let snapshot = Snapshot::past(self.library().game(id)?, moves);
        let context = self.nights().context_of(id, &snapshot.players);
        Ok(snapshot.among(context))
    }

    /// A set position as a board draws it.
    pub(crate) fn position_of(
        &mut self,
        diagram: &Diagram,
        mover: Option<&Name>,
    ) -> Result<Snapshot, Error> {
        let (game, context) = self.game_at_position(diagram, mover)?;
        Ok(Snapshot::past(&game, 0).among(context))
    }

    /// A game that begins at a set position, and is never saved. The seat to move is `mover`'s, if
    /// that is given.
    pub(crate) fn game_at_position(
        &mut self,
        diagram: &Diagram,
        mover: Option<&Name>,
    ) -> Result<(Match, GameContext), Error> {
        let position = self.state.host.position(diagram)?;
        // A name such as "Player 2" may be another seat's.
        let mover = mover.filter(|name| name.seat_number().is_none());
        let name = |seat| match mover {
            Some(name) if position.turn().seat() == Some(seat) => name.to_string(),
            _ => Name::of_seat(seat).to_string(),
        };
        let names = Seat::all().take(position.scores().len()).map(name).collect();
        let game = NewGame { names, ..NewGame::default() }.begin_at(diagram, &self.state.host)?;
        let looks = self.people().looks(&game.record().players);
        Ok((game, GameContext { looks, ..GameContext::default() }))
    }

    /// Deletes a saved game, and ends it if it is the running one. A night that is over stays so.
    pub fn delete(&mut self, id: &str) -> Result<(), Error> {
        let finished_nights = self.nights().finished_with(id);
        let was_there = self.library().delete(id)?;
        finished_nights.iter().try_for_each(|night| self.nights().end(night))?;
        if was_there { Ok(()) } else { Err(Error::NoSuchGame { id: id.to_owned() }) }
    }

    /// A link to the site of the settings or of the build. With neither, it is the code alone.
    pub fn link(&self, shared: Shared) -> Result<String, Error> {
        let code = shared.pack()?;
        let site = self.preferences().site.or_else(Site::of_the_build);
        Ok(site.map(|site| site.link(&code)).unwrap_or(code))
    }

    /// Grades at least one finished game, and then as many as `time` allows. Returns whether any
    /// are left.
    pub fn grade(&mut self, time: Duration) -> Result<bool, Error> {
        let deadline = self.state.host.deadline(time);
        loop {
            let (batch, records) = self.library().ungraded(None)?;
            let losses = losses(&self.solvers, records, self.state.host.time_until(deadline))?;
            let any_left = self.library().keep_grades(batch, losses, None)?;
            if !any_left || self.state.host.now() >= deadline {
                return Ok(any_left);
            }
        }
    }
}

/// Settings, and how saving is going.
impl Session {
    pub fn preferences(&self) -> Preferences {
        self.state.settings.preferences(&self.state.storage)
    }

    /// `null` removes a setting. Fails only for one that is too large: a failure to save shows in
    /// [`Session::unsaved`].
    pub fn set_setting(&mut self, key: &str, value: Value) -> Result<(), Error> {
        self.state.settings.set(key, value)?;
        self.state.save_change();
        Ok(())
    }

    /// The running game's id once it has a move that makes us save it, even if saving fails.
    pub fn saved_id(&self) -> Option<&str> {
        self.state.table.running().filter(|running| running.is_worth_saving()).map(OpenGame::id)
    }

    /// Why saving is failing now.
    pub fn unsaved(&self) -> Option<&Error> {
        self.state.failure.as_ref()
    }

    /// The games that would lose something if the session ended now, last played first.
    pub fn unsaved_games(&self) -> Vec<UnsavedGame> {
        let games = self.state.unsaved_in_memory();
        games.filter(|_| self.state.failure.is_some()).map(OpenGame::describe_unsaved).collect()
    }

    /// Saves all that is not saved yet, waiting up to a second for another program's lock. Dropping
    /// the session does this too.
    pub fn retry_saving(&mut self) {
        self.state.retry_saving();
    }

    pub fn refuse_own_database(&self, path: &Path) -> Result<(), Error> {
        self.state.storage.refuse_own_file(path)
    }

    /// The notices that have not been shown to the player yet.
    pub fn notices(&self) -> &[Notice] {
        &self.state.storage.notices
    }

    /// Removes and returns the notices, for a caller that will show them.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.state.storage.notices)
    }

    /// If someone has replaced the database's file, the session switches to the new file. This then
    /// returns, once, the path where it has kept what was left of the old database.
    pub fn take_replaced(&mut self) -> Option<PathBuf> {
        self.state.storage.replaced.take()
    }
}
