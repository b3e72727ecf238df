//! What a player can do to the running game, and the three steps by which it is done.
//!
//! First the table turns an [`Action`] into a [`Job`]. Then the job runs. It does not use the
//! session, so the window runs it with the session unlocked, which matters when a solver takes a
//! second. Last, the resulting [`Change`] is applied, unless the position has changed meanwhile.

use hotseat_engine::{Face, HandOver, Hint, Match};
use serde::Deserialize;
use ts_rs::TS;

use super::dealing::{dealer, next_seed};
use crate::error::Error;
use crate::solvers::{SharedGame, Solvers, questions};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Action {
    /// A move or a step on the score pad in the game's notation, with the faces of any real dice.
    Play {
        choice: String,
        faces: Vec<Face>,
    },
    /// The computer makes one move. The front end sets the pace.
    Computer {
        faces: Vec<Face>,
    },
    /// Hands over several seats, all or none.
    HandOver {
        seats: Vec<HandOver>,
    },
    /// Asks for a hint, which comes in the snapshot. It marks the player to move as assisted.
    Hint,
    /// Plays the position's [forced move](hotseat_engine::Rerolls::forced_move) for the player.
    /// Since nobody chose the move, it does not make us save a new game.
    Forced,
    Undo,
    /// The undo that goes with `Forced`. See [`Match::undo_chosen`].
    UndoChosen,
    Redo,
    Rematch,
    /// A rematch on the same deal.
    ReturnMatch,
}

pub(crate) enum Job {
    /// No solver is needed.
    Ready(Change),
    ComputerMove {
        game: SharedGame,
        faces: Vec<Face>,
    },
    Hint(SharedGame),
    Rematch(Box<Match>),
    ReturnMatch(Box<Match>),
}

pub(crate) enum Change {
    Move {
        choice: String,
        faces: Vec<Face>,
        by: Mover,
    },
    HandOver(Vec<HandOver>),
    Hint(Box<Hint>),
    Undo,
    UndoChosen,
    Redo,
    /// The next game of a series.
    NewGame(Box<Match>),
}

#[derive(Clone, Copy)]
pub(crate) enum Mover {
    Person,
    Computer,
    /// The front end made a forced move for a person.
    FrontEnd,
}

impl Job {
    pub fn run(self, solvers: &Solvers) -> Result<Change, Error> {
        let (host, deal) = (&solvers.host, dealer(solvers));
        Ok(match self {
            Self::Ready(change) => change,
            Self::ComputerMove { game, faces } => {
                Change::Move { choice: computer_move(solvers, game)?, faces, by: Mover::Computer }
            }
            Self::Hint(game) => Change::Hint(hint(solvers, game)?.into()),
            Self::Rematch(last) => {
                let seed =
                    next_seed(solvers, host.rules(&last.record().game)?, &last.record().options)?;
                Change::NewGame(last.rematch(host.new_id(), seed, deal)?.into())
            }
            // It has no map to share, and so needs an even one.
            Self::ReturnMatch(last) if last.is_from_a_set_position() => {
                return Self::Rematch(last).run(solvers);
            }
            Self::ReturnMatch(last) => {
                Change::NewGame(last.return_match(host.new_id(), host.new_seed(), deal)?.into())
            }
        })
    }
}

questions!(
    pub(crate) fn computer_move(solvers: &Solvers, game: SharedGame) -> Result<String, Error> {
        game.computer_move(&solvers.computer).ok_or(Error::Stale)
    }

    fn hint(solvers: &Solvers, game: SharedGame) -> Result<Hint, Error> {
        Ok(solvers.coach()?.hint(game.position())?)
    }
);
