//! The running game, and the revisions that keep late commands from reaching it.

use hotseat_engine::{Dice, Face, Match, Position, Seed, Setup};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{Error, Snapshot, fresh};

/// A game to begin, from the set-up screen or from launch flags.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
pub struct NewGame {
    pub game: String,
    #[ts(type = "unknown")]
    pub options: Value,
    pub names: Vec<String>,
    #[serde(skip)]
    pub real_dice: bool,
    #[serde(skip)]
    pub seed: Option<Seed>,
    #[serde(skip)]
    pub listed: Vec<Face>,
}

impl NewGame {
    pub(crate) fn begin(self) -> Result<Match, hotseat_engine::Error> {
        let dice = Dice {
            seed_given: self.seed.is_some(),
            listed: self.listed,
            real: self.real_dice,
            ..Dice::seeded(self.seed.unwrap_or_else(fresh::seed))
        };
        let setup = Setup { options: self.options, names: self.names, dice };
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
    Undo,
    Redo,
    Rematch,
}

#[derive(Default)]
pub struct Session {
    game: Option<Match>,
    revision: u32,
}

impl Session {
    /// Begins a game in place of the running one.
    pub fn start(&mut self, new: NewGame) -> Result<Snapshot, Error> {
        self.game = Some(new.begin()?);
        self.changed(0)
    }

    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    /// The running game, with its whole log.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.game.as_ref().map(|game| Snapshot::of(game, self.revision, 0))
    }

    /// Acts, unless the game has changed since `ticket` was given out.
    pub fn answer(&mut self, ticket: &Ticket, action: Action) -> Result<Snapshot, Error> {
        let running = self.game.as_ref().is_some_and(|game| game.record().id == ticket.id);
        if running && ticket.revision == self.revision {
            self.act(action)
        } else {
            Err(Error::Stale)
        }
    }

    /// Acts on the game as it stands, for a front end that cannot fall behind it.
    pub fn act(&mut self, action: Action) -> Result<Snapshot, Error> {
        let game = self.game.as_mut().ok_or(Error::Stale)?;
        let known = game.record().cursor;
        match action {
            Action::Play { choice, faces } => game.play(&choice, &faces)?,
            Action::Undo => game.undo()?,
            Action::Redo => game.redo()?,
            Action::Rematch => *game = game.rematch(fresh::id(), fresh::seed())?,
        }
        self.changed(known)
    }

    /// An undo for a front end that makes some moves unasked. See [`Match::undo_past`].
    pub fn undo_past(
        &mut self,
        unasked: impl Fn(&dyn Position) -> bool,
    ) -> Result<Snapshot, Error> {
        let game = self.game.as_mut().ok_or(Error::Stale)?;
        let known = game.record().cursor;
        game.undo_past(unasked)?;
        self.changed(known)
    }

    fn changed(&mut self, known: usize) -> Result<Snapshot, Error> {
        self.revision += 1;
        let game = self.game.as_ref().ok_or(Error::Stale)?;
        Ok(Snapshot::of(game, self.revision, known))
    }
}
