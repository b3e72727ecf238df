//! Why a card is refused, and where.

use std::fmt;

use hotseat_engine::steers_the_display;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
pub struct CardError {
    /// Of a card that was read from a file.
    pub line: Option<usize>,
    /// The index of the box that is at fault, if one is.
    pub in_box: Option<usize>,
    #[serde(flatten)]
    pub problem: Problem,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "CardProblem")]
pub enum Problem {
    #[error("{detail}")]
    Unreadable { detail: String },
    #[error("there is no key called {text:?}")]
    UnknownKey { text: String },
    #[error("{key} must be from {min} to {max}")]
    OutOfRange { key: &'static str, min: u16, max: u16 },
    #[error("a card has 1 to {max} boxes")]
    BoxCount { max: usize },
    #[error("a name of 1 to {max} characters is needed, none of them a control character")]
    BadName { max: usize },
    #[error("two boxes are called {text:?}")]
    RepeatedName { text: String },
    #[error("{text:?} could be mistaken for a number or a command: give the box another id")]
    BadId { text: String },
    #[error("two boxes have ids that are typed as {text:?}")]
    RepeatedId { text: String },
    #[error("a box has at most one of face, alike, run and faces")]
    TwoPatterns,
    #[error("a box with a face always scores that face, so it has no {key}")]
    FaceWith { key: &'static str },
    #[error("two boxes count the {face}s")]
    RepeatedFace { face: u16 },
    #[error("{text:?} needs scores: a number, \"all\" or \"matching\"")]
    NoScores { text: String },
    #[error("{text:?} is not a set of faces, such as \"12345\"")]
    NotFaces { text: String },
    #[error("no {dice} dice can fit {text:?}")]
    NothingFits { text: String, dice: u16 },
    #[error("the bonus cannot be reached: the boxes with a face hold at most {max}")]
    BonusOutOfReach { max: u16 },
    #[error("extra needs exactly one box that asks for all {dice} dice alike")]
    ExtraWithoutItsBox { dice: u16 },
    #[error("a joker needs all six boxes with a face, and no in_order")]
    JokerWithoutItsBoxes,
}

/// A key of a card, or of one of its boxes.
#[derive(Debug, Clone, Copy)]
pub(super) struct Key {
    pub in_box: Option<usize>,
    pub name: &'static str,
}

impl Problem {
    /// A parser's message can quote the file, so it is cut short and made safe to print.
    pub fn unreadable(message: &str) -> Self {
        let printable = message.chars().map(|c| if steers_the_display(c) { ' ' } else { c });
        Self::Unreadable { detail: printable.take(160).collect() }
    }
}

impl fmt::Display for CardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.in_box) {
            (Some(line), _) => write!(f, "line {line}: {}", self.problem),
            (None, Some(index)) => write!(f, "box {}: {}", index + 1, self.problem),
            (None, None) => self.problem.fmt(f),
        }
    }
}
