//! The score pad: scores that are written without their dice, copied from paper, or corrected.
//!
//! Besides its card, each seat has its *lines*: what was entered, in order. The order matters to
//! jokers and to the bonus for an extra Yahtzee. So to correct a line, we change it and enter all
//! the seat's lines again on an empty card. If a later line no longer fits, the correction is
//! refused.

mod check;
mod notation;

use std::sync::Arc;

use hotseat_engine::{PadStep, Seat};

pub(super) use self::check::entry;
use self::notation::Score;
use super::line::{Line, Source};
use super::{Card, Event, Refusal, ScoreBox, Yahtzee};

impl Yahtzee {
    pub(super) fn pad(
        &mut self,
        step: PadStep,
        text: &str,
    ) -> Result<(String, Vec<Event>), Refusal> {
        let (rules, seats) = (self.rules, self.cards.len());
        Ok(match step {
            PadStep::Write => {
                let score = notation::write(text, rules)?;
                (score.to_string(), self.write(score)?)
            }
            PadStep::Copy => {
                let (seat, score) = notation::copy(text, rules, seats)?;
                (format!("{seat} {score}"), self.copy(seat, score)?)
            }
            PadStep::Correct => {
                let (seat, from, score) = notation::correct(text, rules, seats)?;
                let text = match score {
                    Some(score) if score.score_box == from => format!("{seat} {score}"),
                    Some(score) => format!("{seat} {} {score}", from.key()),
                    None => format!("{seat} {} empty", from.key()),
                };
                (text, self.correct(seat, from, score)?)
            }
        })
    }

    fn write(&mut self, score: Score) -> Result<Vec<Event>, Refusal> {
        let (seat, line) = (self.seat, score.line(false));
        let entry = check::entry(self.card(), &line)?;
        let mut events = self.fill(seat, line, entry);
        if matches!(line.score_box, ScoreBox::Yahtzee | ScoreBox::Yatzy) && entry.points > 0 {
            events.insert(1, Event::FiveAlike { seat });
        }
        Ok(events)
    }

    fn copy(&mut self, seat: Seat, score: Score) -> Result<Vec<Event>, Refusal> {
        let line = score.line(true);
        let entry = check::entry(&self.cards[seat.index()], &line)?;
        let events = self.fill(seat, line, entry);
        // Paper does not show the order of its boxes. With the Yahtzee box ahead of the other
        // copied lines, any of them can still be marked as an extra Yahtzee.
        if line.score_box == ScoreBox::Yahtzee {
            let lines = Arc::make_mut(&mut self.lines[seat.index()]);
            let first = lines.iter().rposition(|line| !line.is_copied()).map_or(0, |last| last + 1);
            lines[first..].rotate_right(1);
        }
        Ok(events)
    }

    /// Without a `score`, the box is emptied.
    fn correct(
        &mut self,
        seat: Seat,
        from: ScoreBox,
        score: Option<Score>,
    ) -> Result<Vec<Event>, Refusal> {
        let lines = &self.lines[seat.index()];
        let found = lines.iter().position(|line| line.score_box == from);
        let index = found.ok_or(Refusal::StillOpen { score_box: from })?;
        let before = lines[index].points;

        let (mut card, mut kept) = (Card::new(self.rules), Vec::new());
        card.handicap = self.cards[seat.index()].handicap;
        for (at, &line) in lines.iter().enumerate() {
            let line = match score {
                _ if at != index => line,
                Some(score) => score.line(line.is_copied()),
                None => continue,
            };
            let Line { score_box, points, .. } = line;
            let entry = check::entry(&card, &line).map_err(|reason| match at == index {
                true => reason,
                false => Refusal::LaterEntry { score_box, points, turn: at + 1 },
            })?;
            card.write(score_box, entry);
            kept.push(Line { earned_bonus: entry.yahtzee_bonus > 0, ..line });
        }
        let total = card.total();
        (self.cards[seat.index()], self.lines[seat.index()]) = (card, Arc::new(kept));
        Ok(vec![match score {
            Some(Score { score_box, points, .. }) => {
                Event::Corrected { seat, from, before, score_box, points, total }
            }
            None => {
                // A turn whose dice have been entered is played to its end first.
                if self.roll.is_none() {
                    self.pass_the_turn();
                }
                Event::Emptied { seat, score_box: from, before, total }
            }
        }])
    }
}

impl Score {
    fn line(self, is_copied: bool) -> Line {
        let Self { score_box, points, extra } = self;
        let source = if is_copied { Source::Copied { extra } } else { Source::Written { extra } };
        Line { score_box, points, source, earned_bonus: false }
    }
}
