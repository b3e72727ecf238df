//! A position in Yahtzee.

use std::sync::Arc;

use hotseat_engine::Seat;

use super::line::Line;
use super::{Card, Column, Entry, PerDie, Refusal, Roll, ScoreBox};

#[derive(Debug, Clone)]
pub struct Yahtzee {
    pub(super) columns: Vec<Column>,
    /// Each column's boxes in the order in which they were filled. A match keeps every position, so
    /// positions share the lists that did not change.
    pub(super) lines: Vec<Arc<Vec<Line>>>,
    pub(super) seat: Seat,
    /// `None` before the first roll of a turn.
    pub(super) roll: Option<Roll>,
    /// Which dice the player kept for the latest roll of this turn.
    pub(super) kept: PerDie<bool>,
    pub(super) rolls_made: u8,
    /// Saved rolls are among them.
    pub(super) rolls_left: u8,
    /// Whether extra Yahtzees have been counted on the pad, which needs a newer record.
    pub(super) has_counted_extras: bool,
}

impl Yahtzee {
    /// The position before the next turn on these columns.
    pub(super) fn with_columns(columns: Vec<Column>, lines: Vec<Arc<Vec<Line>>>) -> Self {
        let kept = PerDie::all(columns[0].card().dice(), false);
        let mut game = Self {
            columns,
            lines,
            seat: Seat::FIRST,
            roll: None,
            kept,
            rolls_made: 0,
            rolls_left: 0,
            has_counted_extras: false,
        };
        game.pass_the_turn();
        game
    }

    /// The turn goes to the first seat with the fewest boxes filled. That is simply the next seat,
    /// unless scores were written out of turn or a box was emptied.
    pub(super) fn pass_the_turn(&mut self) {
        let fewest = Seat::all().zip(&self.columns).min_by_key(|(_, it)| it.filled_count());
        self.seat = fewest.map_or(Seat::FIRST, |(seat, _)| seat);
        self.kept.fill(false);
        (self.roll, self.rolls_made) = (None, 0);
        self.rolls_left = self.card().rolls() + self.column().saved_rolls;
    }

    pub fn card(&self) -> &Card {
        self.column().card()
    }

    /// That of the player to move.
    pub(super) fn column(&self) -> &Column {
        &self.columns[self.seat.index()]
    }

    pub(super) fn has_opponents(&self) -> bool {
        self.columns.len() > 1
    }

    pub(super) fn is_first_roll(&self) -> bool {
        self.rolls_made == 1
    }

    /// The rolls that the player would have saved by filling a box now.
    pub(super) fn rolls_to_save(&self) -> u8 {
        if self.card().saved_rolls { self.rolls_left } else { 0 }
    }

    pub(super) fn entry(&self, score_box: &ScoreBox) -> Result<Entry, Refusal> {
        self.column().entry(score_box, self.roll.ok_or(Refusal::NotRolled)?, self.is_first_roll())
    }
}
