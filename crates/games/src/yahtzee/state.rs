//! A position in Yahtzee.

use std::sync::Arc;

use hotseat_engine::Seat;

use super::line::Line;
use super::{Card, DICE, Entry, Refusal, Roll, RuleSet, ScoreBox};

pub const ROLLS_IN_A_TURN: u8 = 3;

#[derive(Debug, Clone)]
pub struct Yahtzee {
    pub(super) rules: RuleSet,
    pub(super) cards: Vec<Card>,
    /// Each card's boxes in the order in which they were filled. A match keeps every position, so
    /// positions share the lists that did not change.
    pub(super) lines: Vec<Arc<Vec<Line>>>,
    pub(super) seat: Seat,
    /// `None` before the first roll of a turn.
    pub(super) roll: Option<Roll>,
    /// Which dice the player kept for the latest roll of this turn.
    pub(super) kept: [bool; DICE],
    pub(super) rolls_left: u8,
}

impl Yahtzee {
    pub(super) fn card(&self) -> &Card {
        &self.cards[self.seat.index()]
    }

    pub(super) fn has_opponents(&self) -> bool {
        self.cards.len() > 1
    }

    pub(super) fn entry(&self, score_box: ScoreBox) -> Result<Entry, Refusal> {
        self.card().entry(score_box, self.roll.ok_or(Refusal::NotRolled)?)
    }
}
