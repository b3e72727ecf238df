//! Pig's position, moves, events and view.

use std::fmt;

use hotseat_engine::{Face, Seat};
use serde::Serialize;
use ts_rs::TS;

use crate::tokens;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PigPlan")]
pub enum Move {
    Roll,
    Hold,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Roll => "roll",
            Self::Hold => "hold",
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "PigRefusal")]
pub enum Refusal {
    #[error("{text:?} is not a move: type roll or hold")]
    NotAMove { text: String },
    #[error("there is nothing to hold before the first roll")]
    NothingToHold,
    #[error("the form is write TOTAL, write bust, or correct SEAT SCORE")]
    Incomplete,
    #[error("this turn can only be a bust, or total {}", tokens::spans(.scores))]
    CannotTotal { scores: Vec<u16> },
    #[error("{text:?} is not a seat: give its name, or its number from 1 to {count}")]
    NoSuchSeat { text: String, count: usize },
    #[error("as the game stands, that score can be at most {max}")]
    TooHigh { max: u16 },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "PigEvent")]
pub enum Event {
    Rolled { seat: Seat, face: Face, turn_total: u16 },
    RolledOne { seat: Seat, lost: u16 },
    Held { seat: Seat, points: u16, score: u16 },
    Reached { seat: Seat, score: u16 },
    Corrected { seat: Seat, before: u16, score: u16 },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PigView")]
pub struct View {
    pub target: u16,
    pub turn_total: u16,
    /// The score that holding would give, where holding is legal.
    pub hold: Option<u16>,
    /// The most that this turn can total, since the game ends at the target.
    pub highest_total: u16,
    /// The highest score that a game to this target can end with.
    pub highest_score: u16,
    /// The last face rolled, by any player.
    pub die: Option<Face>,
    /// The last thing that happened, so that a 1 and what it cost stay in view.
    pub last: Option<Event>,
}

#[derive(Debug, Clone)]
pub struct Pig {
    pub(super) target: u16,
    pub(super) scores: Vec<u16>,
    pub(super) seat: Seat,
    pub(super) turn_total: u16,
    pub(super) die: Option<Face>,
    pub(super) last: Option<Event>,
}

impl Pig {
    /// The winner's seat stays the one to move.
    pub(super) fn is_over(&self) -> bool {
        self.scores[self.seat.index()] >= self.target
    }

    pub(super) fn is_for_two(&self) -> bool {
        self.scores.len() == 2
    }
}
