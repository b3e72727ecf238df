//! How a daily game went, beside the expert's game with the same dice.

use serde::Serialize;
use ts_rs::TS;

use super::Report;
use crate::game::{Error, Grade, Level, Seat, StepKind};
use crate::people::{Name, Player};
use crate::play::{Match, Record};
use crate::solving::Computer;

/// The squares for a turn without an error, and for one whose worst is of each grade.
const SQUARES: [char; 4] = ['🟩', '🟨', '🟧', '🟥'];

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DailyReport {
    /// What the expert scores alone.
    pub expert: u16,
    pub seats: Vec<DailyCard>,
}

/// What can be told to a friend without giving away a die or a box.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DailyCard {
    /// See [`Report::accuracy`].
    pub accuracy: f64,
    /// A coloured square for each turn.
    pub squares: String,
}

impl Match {
    pub fn daily_report(&self, computer: &Computer) -> Result<DailyReport, Error> {
        let review = self.review(computer);
        let card = |(seat, report): (Seat, &Report)| {
            let (mut squares, mut worst) = (String::new(), Grade::Best);
            let is_own = |&index: &usize| self.stages[index].position.turn().seat() == Some(seat);
            for index in (0..self.record.cursor).filter(is_own) {
                let graded = review.moves.iter().find(|it| it.number == index + 1);
                worst = worst.max(graded.map_or(Grade::Best, |it| it.decision.grade));
                // The one move of a turn that rolls no dice is its last.
                if matches!(self.kinds()[index], StepKind::Move { dice: 0 }) {
                    squares.push(SQUARES[std::mem::replace(&mut worst, Grade::Best) as usize]);
                }
            }
            DailyCard { accuracy: report.accuracy.unwrap_or(0.0), squares }
        };
        let seats = Seat::all().zip(&review.summary.seats).map(card).collect();
        Ok(DailyReport { expert: self.experts_score(computer)?, seats })
    }

    fn experts_score(&self, computer: &Computer) -> Result<u16, Error> {
        let Record { id, options, deal, dice, .. } = self.record.clone();
        let expert = Player::new(Name::of_seat(Seat::FIRST), Seat::FIRST, Some(Level::Expert));
        let mut game = Self::begin(self.rules, id, options, deal, vec![expert], dice)?;
        while let Some(choice) = game.computer_move(computer) {
            game.play(&choice, &[])?;
        }
        Ok(game.position().scores()[0])
    }
}
