//! One filled box, and how its score came to be entered.

use super::{Roll, ScoreBox};

#[derive(Debug, Clone)]
pub(super) struct Line {
    pub score_box: ScoreBox,
    pub points: u16,
    pub source: Source,
    /// Whether it earned the bonus for an extra Yahtzee.
    pub earned_bonus: bool,
}

/// `extra` is the player's mark that the dice were an extra Yahtzee.
#[derive(Debug, Clone, Copy)]
pub(super) enum Source {
    Rolled { roll: Roll, is_first: bool },
    Written { extra: bool },
    Copied { extra: bool },
}

impl Line {
    pub fn is_copied(&self) -> bool {
        matches!(self.source, Source::Copied { .. })
    }
}
