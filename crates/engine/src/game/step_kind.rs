//! The three kinds of step that a record holds: moves, concessions, and steps on the score pad.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use super::Seat;

/// What a step's text turns out to be. All three are recorded and undone alike.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StepKind {
    Move {
        dice: usize,
    },
    /// See [`Concession::seats`].
    Concession {
        seats: Vec<Seat>,
    },
    Pad(PadStep),
}

impl StepKind {
    pub fn is_on_pad(&self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// Whether the step is made by the player to move. Copies and corrections are nobody's turn.
    pub fn is_part_of_a_turn(&self) -> bool {
        !matches!(self, Self::Pad(PadStep::Copy | PadStep::Correct))
    }
}

/// A move that ends the game by the players' own wish, such as resigning, agreeing a draw, or having
/// a decided battle played out.
///
/// No computer makes one, no hint offers one, and the review gives it no grade.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Concession<Move> {
    pub choice: Move,
    /// The seats that must all want it. People must hold them.
    pub seats: Vec<Seat>,
    /// False if it only shortens the way to a result that is certain.
    #[serde(skip)]
    pub gives_up: bool,
}

/// A step that is made on the score pad. It needs real dice, no computer makes one, and the review
/// gives it no grade.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PadStep {
    /// The player to move writes down how their turn ended.
    Write,
    /// Adds a score from a game that was begun on paper, for any seat.
    Copy,
    /// Changes an earlier score of any seat, even after the end.
    Correct,
}

impl PadStep {
    const fn verb(self) -> &'static str {
        match self {
            Self::Write => "write",
            Self::Copy => "copy",
            Self::Correct => "correct",
        }
    }

    /// Returns the step whose verb `text` begins with, and the rest of the text.
    pub fn split(text: &str) -> Option<(Self, &str)> {
        let text = text.trim();
        let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let mut steps = [Self::Write, Self::Copy, Self::Correct].into_iter();
        Some((steps.find(|step| verb.eq_ignore_ascii_case(step.verb()))?, rest.trim()))
    }
}

impl fmt::Display for PadStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb())
    }
}
