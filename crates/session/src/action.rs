//! What a player can do to the running game, and the three steps by which it is done.
//!
//! First the table turns an [`Action`] into a [`Job`]. Then the job runs. It does not use the
//! session, so the window runs it with the session unlocked, which matters when a solver takes a
//! second. Last, the resulting [`Change`] is applied, unless the position has changed meanwhile.

use std::sync::Arc;

use hotseat_engine::{Computer, ComputerTurn, Error, Face, HandOver, Hint, Match, Position};
use serde::Deserialize;
use ts_rs::TS;

use crate::Host;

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
    Undo,
    Redo,
    Rematch,
    /// A rematch on the same deal.
    ReturnMatch,
}

pub(crate) enum Job {
    /// No solver is needed.
    Ready(Change),
    ComputerMove {
        turn: Box<ComputerTurn>,
        faces: Vec<Face>,
    },
    Hint(Arc<dyn Position>),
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
    pub fn run(self, computer: &Computer, host: &Host) -> Result<Change, Error> {
        Ok(match self {
            Self::Ready(change) => change,
            Self::ComputerMove { turn, faces } => {
                Change::Move { choice: turn.decide(computer), faces, by: Mover::Computer }
            }
            Self::Hint(position) => Change::Hint(computer.hint(&*position)?.into()),
            Self::Rematch(last) => {
                Change::NewGame(last.rematch(host.new_id(), host.new_seed())?.into())
            }
            Self::ReturnMatch(last) => {
                Change::NewGame(last.return_match(host.new_id(), host.new_seed())?.into())
            }
        })
    }
}
