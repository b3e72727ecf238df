//! The steps of a game that are made on its score pad, and not with dice.

use std::fmt;

/// Such a step is recorded, checked and undone like a move. But it needs real dice, no computer
/// makes one, and the review gives it no grade.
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
