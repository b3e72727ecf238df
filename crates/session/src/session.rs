//! The running game, and the revisions that keep late commands from reaching it.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use hotseat_engine::{Computer, Dice, Face, Level, Match, Player, Position, Seat, Seed, Setup};
use hotseat_store::Bookmark;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::autosave::Autosave;
use crate::seated::Seated;
use crate::storage::Storage;
use crate::{Error, Notice, Snapshot, fresh};

/// A game to begin, from the set-up screen or from launch flags.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
pub struct NewGame {
    pub game: String,
    #[ts(type = "unknown")]
    pub options: Value,
    pub names: Vec<String>,
    /// By seat, for those that the computer plays.
    #[serde(default)]
    pub levels: Vec<Option<Level>>,
    #[serde(default)]
    pub real_dice: bool,
    #[serde(skip)]
    pub seed: Option<Seed>,
    #[serde(skip)]
    pub listed: Vec<Face>,
}

impl NewGame {
    /// Finds what [`NewGame::begin`] would refuse, without the wait for a deal.
    pub(crate) fn check(&self) -> Result<(), hotseat_engine::Error> {
        hotseat_games::find(&self.game)?.check(&self.options, &self.names, &self.levels)
    }

    pub fn begin(self) -> Result<Match, hotseat_engine::Error> {
        let dice = Dice {
            seed_given: self.seed.is_some(),
            listed: self.listed,
            real: self.real_dice,
            ..Dice::seeded(self.seed.unwrap_or_else(fresh::seed))
        };
        let setup = Setup { options: self.options, names: self.names, levels: self.levels, dice };
        Match::new(hotseat_games::find(&self.game)?, fresh::id(), setup)
    }
}

/// Names the position that a command answers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ticket {
    pub id: String,
    /// Rises with every change, an undo included.
    pub revision: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// A move in the game's notation, with the faces of any real dice.
    Play {
        choice: String,
        faces: Vec<Face>,
    },
    /// The computer makes one move. The front end sets the pace.
    Computer {
        faces: Vec<Face>,
    },
    /// Gives a seat to the computer, or with no level back to a person.
    HandOver {
        seat: Seat,
        level: Option<Level>,
    },
    /// Marks the player to move as assisted, and is answered in [`Snapshot::hint`].
    Hint,
    Undo,
    Redo,
    Rematch,
}

/// Every change is committed before its method returns. If that fails, play goes on and
/// [`Session::unsaved`] says why.
pub struct Session {
    pub(crate) autosave: Autosave,
    /// The last one given out with a change.
    ticket: Ticket,
    computer: Computer,
    /// By game and rule set, while there are games to grade.
    pub(crate) graders: HashMap<(String, Option<&'static str>), Computer>,
    /// The stored game that was last looked at, so that a slider need not replay it at each step.
    pub(crate) looked_at: Option<(Match, Bookmark)>,
}

impl Session {
    /// Keeps games in `dir`. Trouble shows in [`Session::take_notices`] and the snapshots.
    pub fn open(dir: PathBuf) -> Self {
        Self::with(Storage::new(Some(dir)))
    }

    /// Keeps games in memory only.
    pub fn in_memory() -> Self {
        Self::with(Storage::new(None))
    }

    fn with(storage: Storage) -> Self {
        let ticket = Ticket { id: String::new(), revision: 0 };
        Self {
            autosave: Autosave::new(storage),
            ticket,
            computer: Computer::default(),
            graders: HashMap::new(),
            looked_at: None,
        }
    }

    /// Begins a game in place of the running one. Its first move stores it.
    pub fn start(&mut self, new: NewGame) -> Result<Snapshot, Error> {
        self.open_game(new.begin()?)
    }

    /// Seats a game in place of the running one, without storing it.
    pub fn open_game(&mut self, game: Match) -> Result<Snapshot, Error> {
        self.seat(Seated::new(game))
    }

    pub(crate) fn seat(&mut self, seated: Seated) -> Result<Snapshot, Error> {
        self.autosave.seat(seated);
        self.changed(0)
    }

    pub fn game(&self) -> Option<&Match> {
        self.autosave.running.as_ref().map(Seated::game)
    }

    /// The running game, with its whole log.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.game().map(|game| Snapshot::of(game, self.ticket.revision, 0, self.unsaved()))
    }

    /// Acts, unless the game has changed since `ticket` was given out.
    pub fn answer(&mut self, ticket: &Ticket, action: Action) -> Result<Snapshot, Error> {
        self.game_of(ticket)?;
        self.act(action)
    }

    fn game_of(&self, ticket: &Ticket) -> Result<&Match, Error> {
        // A late save can fork the game, and so change its id but not its position.
        let named = |game: &&Match| ticket.id == game.record().id || ticket.id == self.ticket.id;
        let current = ticket.revision == self.ticket.revision;
        self.game().filter(named).filter(|_| current).ok_or(Error::Stale)
    }

    /// The position that `ticket` names, to put to [`Session::computer`].
    pub fn position(&self, ticket: &Ticket) -> Result<Arc<dyn Position>, Error> {
        self.game_of(ticket).map(|game| game.shared_position(game.record().cursor))
    }

    /// Can be asked while the session goes on, so that no move waits for a solver.
    pub fn computer(&self) -> Computer {
        self.computer.clone()
    }

    /// Acts on the game as it stands, for a front end that cannot fall behind it.
    pub fn act(&mut self, action: Action) -> Result<Snapshot, Error> {
        self.perform(action, true)
    }

    /// Acts where no person chose to, which is no reason to store a game that is not stored yet.
    pub fn act_unasked(&mut self, action: Action) -> Result<Snapshot, Error> {
        self.perform(action, false)
    }

    fn perform(&mut self, action: Action, asked: bool) -> Result<Snapshot, Error> {
        let running = self.autosave.running.as_mut().ok_or(Error::Stale)?;
        let known = running.game().record().cursor;
        match action {
            Action::Play { .. } if running.game().computer_to_move().is_some() => {
                return Err(hotseat_engine::Error::ComputersTurn.into());
            }
            Action::Play { choice, faces } => running.play(&choice, &faces, asked)?,
            Action::Computer { faces } => {
                let choice = running.game().computer_move(&self.computer).ok_or(Error::Stale)?;
                // Its moves alone make a game worth keeping only where no person has a seat.
                let alone = Player::are_all_computers(&running.game().record().players);
                running.play(&choice, &faces, alone)?;
            }
            Action::HandOver { seat, level } => {
                running.change(|game| game.hand_over(seat, level))?
            }
            Action::Hint => {
                let hint = Some(running.change(|game| game.hint(&self.computer))?);
                return Ok(Snapshot { hint, ..self.changed(known)? });
            }
            Action::Undo => running.change(Match::undo)?,
            Action::Redo => running.change(Match::redo)?,
            Action::Rematch => {
                let rematch = running.game().rematch(fresh::id(), fresh::seed())?;
                return self.open_game(rematch);
            }
        }
        self.changed(known)
    }

    /// The move that [`Action::Computer`] would make, if it is the computer's turn.
    pub fn computer_move(&mut self) -> Option<String> {
        self.autosave.running.as_ref()?.game().computer_move(&self.computer)
    }

    /// An undo for a front end that makes some moves unasked. See [`Match::undo_past`].
    pub fn undo_past(
        &mut self,
        unasked: impl Fn(&dyn Position) -> bool,
    ) -> Result<Snapshot, Error> {
        let running = self.autosave.running.as_mut().ok_or(Error::Stale)?;
        let known = running.game().record().cursor;
        running.change(|game| game.undo_past(unasked))?;
        self.changed(known)
    }

    fn changed(&mut self, known: usize) -> Result<Snapshot, Error> {
        self.autosave.catch_up();
        let game = self.game().ok_or(Error::Stale)?;
        let snapshot = Snapshot::of(game, self.ticket.revision + 1, known, self.unsaved());
        self.ticket.clone_from(&snapshot.ticket);
        Ok(snapshot)
    }

    /// The running game's id from its first move on, even while saving fails.
    pub fn saved_id(&self) -> Option<&str> {
        self.autosave.running.as_ref().filter(|running| running.is_kept()).map(Seated::id)
    }

    /// Why saving is failing now.
    pub fn unsaved(&self) -> Option<&str> {
        self.autosave.failure()
    }

    /// Saves all that is not saved yet. Every move tries this too, as does dropping the session.
    pub fn retry_saving(&mut self) {
        self.autosave.catch_up();
    }

    /// What the player has yet to be told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.autosave.storage.notices)
    }

    pub fn settings(&self) -> Map<String, Value> {
        self.autosave.settings.values().clone()
    }

    /// `null` removes a setting. Fails only for one that is too large: a failure to save shows in
    /// [`Session::unsaved`].
    pub fn set_setting(&mut self, key: &str, value: Value) -> Result<(), Error> {
        self.autosave.settings.set(key, value)?;
        self.autosave.catch_up();
        Ok(())
    }
}
