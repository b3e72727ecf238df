//! Why a set-up, a move or a record is refused.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::Seat;

/// Displays in English for the console. The window words the fields in the player's language.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "GameError")]
pub enum Error {
    #[error("there is no game called {game:?}")]
    UnknownGame { game: String },
    #[error("{}", .detail)]
    Malformed { detail: String },
    #[error("{} must be from {min} to {max}", .option.replace('_', "-"))]
    OutOfRange { option: &'static str, min: u16, max: u16 },
    #[error("{} is an option of the {rules} rules only", .option.replace('_', "-"))]
    OtherRules { option: &'static str, rules: &'static str },
    #[error("the number of players must be {}", span(*.min, *.max))]
    SeatCount { min: usize, max: usize },
    #[error("the name in seat {seat} is empty")]
    EmptyName { seat: Seat },
    #[error("the name in seat {seat} is longer than {max} characters")]
    LongName { seat: Seat, max: usize },
    #[error("the name in seat {seat} holds a control character")]
    UnprintableName { seat: Seat },
    #[error("the name in seat {seat} repeats the one in seat {first}")]
    RepeatedName { seat: Seat, first: Seat },
    #[error("the handicap in seat {seat} must be from 0 to {max}")]
    Handicap { seat: Seat, max: u16 },
    #[error("a note has at most {max} characters")]
    LongNote { max: usize },
    #[error("{0}")]
    Refused(Refusal),
    #[error("a game with no limit on its rounds needs a person in it")]
    NeedsAPerson,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("the computer plays on: it neither resigns nor agrees a draw")]
    ComputerPlaysOn,
    #[error("scores can be written and corrected only in a game with real dice")]
    NeedsRealDice,
    #[error("that day has not come yet, so its daily game cannot be played")]
    FutureDay,
    #[error("the game is over")]
    GameOver,
    #[error("there is only one move here, so there is nothing to advise")]
    NoChoice,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("this move takes {needed} {}, not {given}", if *.needed == 1 { "face" } else { "faces" })]
    FaceCount { needed: usize, given: usize },
    #[error("{text:?} is not a face: a die shows 1 to 6")]
    NoSuchFace { text: String },
    #[error("these are not the dice that the game's seed and list give")]
    WrongDice,
    #[error("move {number}: {cause}")]
    BadMove { number: usize, cause: Box<Error> },
}

impl Error {
    pub fn malformed(detail: impl ToString) -> Self {
        Self::Malformed { detail: detail.to_string() }
    }

    /// A game's own reason to refuse a move or a position.
    pub fn refused(game: &'static str, reason: impl std::error::Error + Serialize) -> Self {
        let message = reason.to_string();
        let reason = serde_json::to_value(reason).expect("a game's types serialise as JSON");
        Self::Refused(Refusal { game, reason, message })
    }
}

fn span(min: usize, max: usize) -> String {
    if min == max { min.to_string() } else { format!("from {min} to {max}") }
}

/// A game's own reason to refuse a move or a position.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[error("{message}")]
pub struct Refusal {
    #[ts(type = "GameId")]
    pub game: &'static str,
    /// The game's [`Refusal`](crate::Game::Refusal), serialised.
    #[ts(
        type = "{ kind: string } & Record<string, string | number | number[] | { name: string }>"
    )]
    pub reason: Value,
    pub message: String,
}
