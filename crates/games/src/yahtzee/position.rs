//! A position made from a description, for advice on a game that is played elsewhere.

use hotseat_engine::{Error, Face, Game};

use super::{Card, Column, Entry, Refusal, Roll, ScoreBox, Yahtzee, notation};
use crate::tokens;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error(transparent)]
    Box(#[from] Refusal),
    #[error("no dice score {points} in {score_box}")]
    Points { score_box: ScoreBox, points: u16 },
    #[error("the card is full")]
    FullCard,
    #[error("a roll has {} dice, not {given}", tokens::spelled(*.dice))]
    Dice { dice: usize, given: usize },
    #[error("after a roll, 0 to {max} rolls are left")]
    RollsLeft { max: u8 },
}

impl Yahtzee {
    /// Builds a solitaire position in which the boxes `filled` hold those points and the player has
    /// just rolled `dice`. `rolls_left` includes saved rolls. The dice count as a first roll if it is
    /// one less than the card's rolls.
    pub fn described(
        card: &Card,
        filled: &[(&str, u16)],
        dice: &[Face],
        rolls_left: u8,
    ) -> Result<Self, Impossible> {
        let mut column = described_column(card, filled)?;
        column.open_boxes().next().ok_or(Impossible::FullCard)?;
        let after_one_roll = card.rolls() - 1;
        let max = after_one_roll + card.most_saved(filled.len());
        if rolls_left > max {
            return Err(Impossible::RollsLeft { max });
        }
        if dice.len() != card.dice() {
            return Err(Impossible::Dice { dice: card.dice(), given: dice.len() });
        }
        column.saved_rolls = rolls_left.saturating_sub(after_one_roll);
        Ok(Self {
            roll: Some(Roll::from_fn(dice.len(), |die| dice[die])),
            rolls_made: if rolls_left == after_one_roll { 1 } else { 2 },
            rolls_left,
            ..Self::with_columns(vec![column], vec![<_>::default()])
        })
    }

    /// Adds an opponent to a [described](Yahtzee::described) position. One who plays earlier in the
    /// round has one more box filled than the player to move, and any other has equally many.
    pub fn with_opponent(mut self, filled: &[(&str, u16)]) -> Result<Self, Error> {
        if self.columns.len() == *Self::SEATS.end() {
            return Err(Error::SeatCount { min: *Self::SEATS.start(), max: *Self::SEATS.end() });
        }
        let own = self.column().filled_count();
        self.columns.push(described_column(self.card(), filled).map_err(Error::malformed)?);
        self.lines.push(<_>::default());
        if (own..=own + 1).contains(&filled.len()) {
            return Ok(self);
        }
        Err(Error::malformed(format!(
            "players take turns, so an opponent has {own} or {} boxes filled, not {}",
            own + 1,
            filled.len(),
        )))
    }
}

fn described_column(card: &Card, filled: &[(&str, u16)]) -> Result<Column, Impossible> {
    let mut column = Column::new(card.clone());
    for &(name, points) in filled {
        let score_box = notation::score_box(name, card)?;
        if column.points(&score_box).is_some() {
            return Err(Refusal::Filled { score_box }.into());
        }
        if !card.holds(&score_box).all.contains(&points) {
            return Err(Impossible::Points { score_box, points });
        }
        column.write(&score_box, Entry { points, yahtzee_bonus: 0 });
    }
    let skipped = column.open_boxes().next().filter(|it| card.in_order && it.index < filled.len());
    match skipped.cloned() {
        Some(score_box) => Err(Refusal::OutOfOrder { score_box }.into()),
        None => Ok(column),
    }
}
