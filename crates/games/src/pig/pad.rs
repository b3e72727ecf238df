//! The score pad: a turn that is written as its total, or as a bust, and a corrected score.

use hotseat_engine::{Face, PadStep, Seat};

use super::{Event, Pig, Refusal};
use crate::tokens;

impl Pig {
    /// Whether the rolls so far could have gone on to this turn total without a 1.
    fn can_total(&self, total: u16) -> bool {
        let (so_far, to_win) = (self.turn_total, self.target - self.scores[self.seat.index()]);
        // No rolls add exactly 1, and the game ends as soon as the target is reached.
        let can_roll_on = |from: u16| (so_far..to_win).contains(&from) && from != so_far + 1;
        let by_a_last_roll = (2..=6).filter_map(|pips| total.checked_sub(pips)).any(can_roll_on);
        by_a_last_roll || total > 0 && total == so_far
    }

    /// Every total that the turn can end with, other than a bust.
    pub(super) fn totals(&self) -> impl DoubleEndedIterator<Item = u16> {
        (0..=self.highest_score() - self.scores[self.seat.index()])
            .filter(|&total| !self.is_over() && self.can_total(total))
    }

    pub(super) fn pad(
        &mut self,
        step: PadStep,
        text: &str,
    ) -> Result<(String, Vec<Event>), Refusal> {
        let words = tokens::words(text);
        let number = |word: &str| tokens::number(word).map(u16::from).ok_or(Refusal::Incomplete);
        let (text, events) = match (step, words.as_slice()) {
            (PadStep::Write, [word]) if "bust".starts_with(word) || number(word) == Ok(0) => {
                ("bust".to_owned(), self.roll(Face::ALL[0]))
            }
            (PadStep::Write, [word]) => {
                let total = number(word)?;
                (total.to_string(), self.end_turn_at(total)?)
            }
            (PadStep::Correct, [seat, score]) => {
                let (count, score) = (self.scores.len(), number(score)?);
                let no_such_seat = || Refusal::NoSuchSeat { text: tokens::excerpt(seat), count };
                let seat = tokens::seat(seat, count).ok_or_else(no_such_seat)?;
                (format!("{seat} {score}"), self.correct(seat, score)?)
            }
            _ => return Err(Refusal::Incomplete),
        };
        self.last = events.last().copied();
        Ok((text, events))
    }

    fn end_turn_at(&mut self, total: u16) -> Result<Vec<Event>, Refusal> {
        if !self.can_total(total) {
            return Err(Refusal::CannotTotal { scores: self.totals().collect() });
        }
        (self.turn_total, self.die) = (total, None);
        Ok(match self.bank_a_win() {
            Some(reached) => vec![reached],
            None => self.hold(),
        })
    }

    /// A correction can win the game, or take a win back. It cannot make a second winner, or one
    /// who is still rolling.
    fn correct(&mut self, seat: Seat, score: u16) -> Result<Vec<Event>, Refusal> {
        let (is_over, is_mover) = (self.is_over(), seat == self.seat);
        let max = match self.turn_total {
            _ if is_over && !is_mover => self.target - 1,
            at_risk @ 1.. if is_mover => self.target - 1 - at_risk,
            _ => self.highest_score(),
        };
        if score > max {
            return Err(Refusal::TooHigh { max });
        }
        let before = std::mem::replace(&mut self.scores[seat.index()], score);
        if score >= self.target {
            (self.seat, self.turn_total) = (seat, 0);
        } else if is_over && is_mover {
            self.seat = seat.next(self.scores.len());
        }
        Ok(vec![Event::Corrected { seat, before, score }])
    }

    /// A 6, rolled one point short of the target.
    pub(super) fn highest_score(&self) -> u16 {
        self.target + 5
    }
}
