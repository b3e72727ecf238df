//! The score pad: scores that are written without their dice, copied from paper, or corrected.
//!
//! Besides its column, each seat has its *lines*: what was entered, in order. The order matters to
//! jokers and to the bonus for an extra Yahtzee. So to correct a line, we change it and enter all
//! the seat's lines again on an empty column. If a later line no longer fits, the correction is
//! refused.

mod check;
mod notation;

use std::sync::Arc;

use hotseat_engine::{PadStep, Seat};

pub(super) use self::check::{entry, saved_rolls};
use self::notation::{Correction, Score};
use super::line::{Line, Source};
use super::{Column, Event, Refusal, ScoreBox, Yahtzee};

impl Yahtzee {
    pub(super) fn pad(
        &mut self,
        step: PadStep,
        text: &str,
    ) -> Result<(String, Vec<Event>), Refusal> {
        let (card, seats) = (self.card(), self.columns.len());
        Ok(match step {
            PadStep::Write => {
                let score = notation::write(text, card)?;
                (score.to_string(), self.write(&score)?)
            }
            PadStep::Copy => {
                let (seat, score) = notation::copy(text, card, seats)?;
                (format!("{seat} {score}"), self.copy(seat, &score)?)
            }
            PadStep::Correct => {
                let (seat, correction) = notation::correct(text, card, seats)?;
                (format!("{seat} {correction}"), vec![self.correct(seat, correction)?])
            }
        })
    }

    fn write(&mut self, score: &Score) -> Result<Vec<Event>, Refusal> {
        // Players who mark their extra Yahtzees by hand must not get one twice, so for them no score
        // implies one.
        let is_marked_by_hand = self.column().marked_extras > 0 && !score.extra;
        let seat = self.seat;
        let mut events = self.enter(seat, score, is_marked_by_hand)?;
        if score.score_box.asks_for_all_alike() && score.points > 0 {
            events.insert(1, Event::FiveAlike { seat });
        }
        Ok(events)
    }

    fn copy(&mut self, seat: Seat, score: &Score) -> Result<Vec<Event>, Refusal> {
        let events = self.enter(seat, score, true)?;
        // Paper does not show the order of its boxes. With the Yahtzee box ahead of the other
        // copied lines, any of them can still be marked as an extra Yahtzee.
        if self.card().yahtzee_box() == Some(&score.score_box) && !self.card().in_order {
            let lines = Arc::make_mut(&mut self.lines[seat.index()]);
            let first = lines.iter().rposition(|line| !line.is_copied()).map_or(0, |last| last + 1);
            lines[first..].rotate_right(1);
        }
        Ok(events)
    }

    /// Unless the score says how many rolls are saved, the turn is taken to have used just its own.
    fn enter(&mut self, seat: Seat, score: &Score, is_copied: bool) -> Result<Vec<Event>, Refusal> {
        let (column, line) = (&self.columns[seat.index()], score.line(is_copied));
        let entry = check::entry(column, &line)?;
        let most = column.saved_rolls + self.card().most_saved(1);
        let saved = score.saved.map_or(Ok(column.saved_rolls), |it| saved_rolls(it, most))?;
        Ok(self.fill(seat, line, entry, saved))
    }

    fn correct(&mut self, seat: Seat, correction: Correction) -> Result<Event, Refusal> {
        let column = &mut self.columns[seat.index()];
        let event = match correction {
            Correction::Extras(count) => {
                column.mark_extra_yahtzees(count)?;
                self.has_counted_extras = true;
                Event::ExtrasMarked { seat, count, total: column.total() }
            }
            Correction::Saved(rolls) => {
                self.set_saved_rolls(seat, rolls)?;
                Event::RollsSaved { seat, rolls }
            }
            Correction::Change { from, to } => {
                let before = self.enter_again(seat, &from, Some(&to))?;
                to.saved.map_or(Ok(()), |rolls| self.set_saved_rolls(seat, rolls))?;
                let (Score { score_box, points, .. }, total) =
                    (to, self.columns[seat.index()].total());
                Event::Corrected { seat, from, before, score_box, points, total }
            }
            Correction::Empty(score_box) => {
                let before = self.enter_again(seat, &score_box, None)?;
                let column = &self.columns[seat.index()];
                let (total, most) = (column.total(), self.card().most_saved(column.filled_count()));
                self.set_saved_rolls(seat, column.saved_rolls.min(most).into())?;
                // A turn whose dice have been entered is played to its end first.
                if self.roll.is_none() {
                    self.pass_the_turn();
                }
                Event::Emptied { seat, score_box, before, total }
            }
        };
        Ok(event)
    }

    fn set_saved_rolls(&mut self, seat: Seat, rolls: u16) -> Result<(), Refusal> {
        let column = &mut self.columns[seat.index()];
        column.saved_rolls = saved_rolls(rolls, column.card().most_saved(column.filled_count()))?;
        let in_this_turn = self.card().rolls() + self.column().saved_rolls;
        self.rolls_left = in_this_turn.saturating_sub(self.rolls_made);
        Ok(())
    }

    /// Enters a seat's lines on an empty column, with `score` or nothing in the place of the box
    /// `from`. Returns what that box held.
    fn enter_again(
        &mut self,
        seat: Seat,
        from: &ScoreBox,
        score: Option<&Score>,
    ) -> Result<u16, Refusal> {
        let (old, lines) = (&self.columns[seat.index()], &self.lines[seat.index()]);
        let before =
            old.points(from).ok_or_else(|| Refusal::StillOpen { score_box: from.clone() })?;
        let (mut column, mut kept) = (Column::new(self.card().clone()), Vec::new());
        (column.handicap, column.saved_rolls) = (old.handicap, old.saved_rolls);
        for (turn, line) in (1..).zip(lines.iter()) {
            let is_corrected = line.score_box == *from;
            let line = match score {
                _ if !is_corrected => line.clone(),
                Some(score) => score.line(line.is_copied()),
                None => continue,
            };
            let (score_box, points) = (line.score_box.clone(), line.points);
            let entry = check::entry(&column, &line).map_err(|reason| match is_corrected {
                true => reason,
                false => Refusal::LaterEntry { score_box, points, turn },
            })?;
            column.write(&line.score_box, entry);
            kept.push(Line { earned_bonus: entry.yahtzee_bonus > 0, ..line });
        }
        // Saying which box a marked extra Yahtzee went into does not make it two.
        if old.marked_extras > 0 && column.next_yahtzee_bonus() > 0 {
            let newly_placed =
                column.extra_yahtzees().saturating_sub(old.extra_yahtzees() - old.marked_extras);
            column.marked_extras = old.marked_extras.saturating_sub(newly_placed);
        }
        (self.columns[seat.index()], self.lines[seat.index()]) = (column, Arc::new(kept));
        Ok(before)
    }
}

impl Score {
    fn line(&self, is_copied: bool) -> Line {
        let Self { ref score_box, points, extra, .. } = *self;
        let source = if is_copied { Source::Copied { extra } } else { Source::Written { extra } };
        Line { score_box: score_box.clone(), points, source, earned_bonus: false }
    }
}
