//! All that the solver works out once for a card, before it values any column.

use super::lanes::Lanes;
use super::scoring::Scoring;
use super::shape::{Shape, State};
use super::turn::Turn;
use super::vector::Instructions;
use crate::yahtzee::{Card, Column};

/// Columns with the same key, and equally many saved rolls, have the same future.
pub(super) type Key = (u32, usize);

pub(super) struct Model {
    pub shape: Shape,
    pub scoring: Scoring,
    pub turn: Turn,
    /// The state of an empty column.
    pub empty: State,
    /// Of every upper section that the card can have.
    pub lanes: Lanes,
}

impl Model {
    pub fn new(card: &Card, instructions: Instructions) -> Self {
        let shape = Shape::new(card, instructions);
        let empty = shape.state(&Column::new(card.clone()));
        let (scoring, lanes) = (Scoring::new(&shape), Lanes::new(&shape, empty.upper, 1));
        Self { shape, scoring, turn: Turn::new(card), empty, lanes }
    }

    pub fn card(&self) -> &Card {
        &self.shape.card
    }

    pub fn lane(&self, state: State) -> usize {
        self.lanes.of(state.upper).expect("dice can give that subtotal")
    }

    pub fn key(&self, state: State) -> Key {
        (state.lower, self.lane(state))
    }

    /// The most rolls that a column in that state can have saved.
    pub fn most_saved(&self, state: State) -> usize {
        self.card().most_saved(self.shape.filled(state)).into()
    }
}
