//! A position of Pig as a person sets it up.

use hotseat_engine::{Error, Game, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::options::TARGET;
use super::{Options, Pig};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "PigLayout")]
pub struct Layout {
    pub scores: Vec<i64>,
    /// The seat to move.
    pub seat: Seat,
    pub turn_total: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "PigLayoutError")]
pub enum LayoutError {
    #[error("the score of seat {seat} must be from 0 to {max}")]
    Score { seat: Seat, max: u16 },
    #[error("the turn total must be from 0 to {max}, since more would have won")]
    TurnTotal { max: u16 },
    #[error("a turn total of 1 cannot occur, since a 1 ends the turn")]
    TotalOfOne,
    #[error("seat {seat} is to move, and has no score")]
    NobodyToMove { seat: Seat },
}

impl Layout {
    pub(super) fn of(game: &Pig) -> Self {
        let scores = game.scores.iter().map(|&score| score.into()).collect();
        Self { scores, seat: game.seat, turn_total: game.turn_total.into() }
    }

    pub(super) fn build(self, options: &Options) -> Result<Pig, Error> {
        if !Pig::SEATS.contains(&self.scores.len()) {
            return Err(Error::SeatCount { min: *Pig::SEATS.start(), max: *Pig::SEATS.end() });
        }
        let target = TARGET.admit(options, options.target)?;
        self.checked(target).map_err(|reason| Error::refused(Pig::ID, reason))
    }

    fn checked(self, target: u16) -> Result<Pig, LayoutError> {
        let up_to = |max: u16, number: i64| u16::try_from(number).ok().filter(|&it| it <= max);
        let (max, seat) = (target - 1, self.seat);
        let scores = (Seat::all().zip(self.scores))
            .map(|(seat, score)| up_to(max, score).ok_or(LayoutError::Score { seat, max }))
            .collect::<Result<Vec<_>, _>>()?;
        let max = max - scores.get(seat.index()).ok_or(LayoutError::NobodyToMove { seat })?;
        match up_to(max, self.turn_total).ok_or(LayoutError::TurnTotal { max })? {
            1 => Err(LayoutError::TotalOfOne),
            turn_total => Ok(Pig { target, scores, seat, turn_total, die: None, last: None }),
        }
    }
}
