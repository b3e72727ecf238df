//! A position of Yahtzee as a person sets it up.

use std::collections::BTreeMap;
use std::sync::Arc;

use hotseat_engine::{Error, Face, Game, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::line::{Line, Source};
use super::{Card, Column, Options, Refusal, Roll, Yahtzee, pad};
use crate::tokens;

/// The turn is that of the first column with the fewest boxes filled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "YahtzeeLayout")]
pub struct Layout {
    /// One column for each seat.
    pub cards: Vec<ColumnLayout>,
    /// Nothing before the first roll of the turn.
    pub dice: Option<Vec<Face>>,
    /// How many more times those dice may be rolled, with any saved rolls.
    pub rolls_left: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ColumnLayout {
    /// The points in each filled box, by its id.
    pub boxes: BTreeMap<String, u16>,
    /// How many extra Yahtzees have earned their bonus.
    pub extra_yahtzees: u8,
    /// Those that the player has between turns, or began this turn with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub saved_rolls: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "YahtzeeLayoutError")]
pub enum LayoutError {
    #[error("these rules have no box called {text:?}")]
    NotOnTheCard { text: String },
    #[error("this card is played with {dice} dice")]
    DiceCount { dice: usize },
    #[error("after a roll, 0 to {max} rolls are left")]
    RollsLeft { max: u8 },
    #[error(transparent)]
    #[serde(untagged)]
    Box(#[from] Refusal),
}

impl Layout {
    pub(super) fn of(game: &Yahtzee) -> Self {
        let column = |column: &Column| ColumnLayout {
            boxes: (game.card().boxes().iter())
                .filter_map(|it| Some((it.id.clone(), column.points(it)?)))
                .collect(),
            extra_yahtzees: column.extra_yahtzees(),
            saved_rolls: Some(column.saved_rolls).filter(|&saved| saved > 0),
        };
        Self {
            cards: game.columns.iter().map(column).collect(),
            dice: game.roll.map(|roll| roll.to_vec()),
            rolls_left: game.rolls_left - u8::from(game.roll.is_none()),
        }
    }

    pub(super) fn build(self, options: &Options, handicaps: &[u16]) -> Result<Yahtzee, Error> {
        let (seats, all) = (self.cards.len(), Yahtzee::SEATS);
        if !all.contains(&seats) {
            return Err(Error::SeatCount { min: *all.start(), max: *all.end() });
        }
        let mut game =
            self.position(&options.rules).map_err(|reason| Error::refused(Yahtzee::ID, reason))?;
        let seated = Seat::all().take(seats).zip(handicaps);
        seated.for_each(|(seat, &handicap)| game.give_handicap(seat, handicap));
        Ok(game)
    }

    fn position(self, card: &Card) -> Result<Yahtzee, LayoutError> {
        let columns = self.cards.iter().map(|layout| layout.column(card));
        let (columns, lines) = columns.collect::<Result<_, _>>()?;
        let mut game = Yahtzee::with_columns(columns, lines);
        let Some(dice) = self.dice else { return Ok(game) };
        if dice.len() != card.dice() {
            return Err(LayoutError::DiceCount { dice: card.dice() });
        }
        if self.rolls_left >= game.rolls_left {
            return Err(LayoutError::RollsLeft { max: game.rolls_left - 1 });
        }
        game.roll = Some(Roll::from_fn(dice.len(), |die| dice[die]));
        (game.rolls_made, game.rolls_left) = (game.rolls_left - self.rolls_left, self.rolls_left);
        Ok(game)
    }
}

impl ColumnLayout {
    /// Writes the boxes as if they were copied from paper.
    fn column(&self, card: &Card) -> Result<(Column, Arc<Vec<Line>>), LayoutError> {
        if let Some(id) = self.boxes.keys().find(|id| card.box_with_id(id).is_none()) {
            return Err(LayoutError::NotOnTheCard { text: tokens::excerpt(id) });
        }
        let (mut column, mut lines) = (Column::new(card.clone()), Vec::new());
        for score_box in card.boxes() {
            let Some(&points) = self.boxes.get(&score_box.id) else { continue };
            let source = Source::Copied { extra: false };
            let line = Line { score_box: score_box.clone(), points, source, earned_bonus: false };
            column.write(score_box, pad::entry(&column, &line)?);
            lines.push(line);
        }
        column.mark_extra_yahtzees(self.extra_yahtzees.into())?;
        let (saved, max) = (self.saved_rolls.unwrap_or(0), card.most_saved(lines.len()));
        column.saved_rolls = pad::saved_rolls(saved.into(), max)?;
        Ok((column, Arc::new(lines)))
    }
}
