//! One player's column of the card: which boxes may take a roll, and what it adds up to.

use hotseat_engine::Face;
use serde::Serialize;
use ts_rs::TS;

use super::card::{Joker, MOST_BOXES, Thrown};
use super::{Card, Refusal, Roll, ScoreBox};

/// What writing a roll into a box gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Entry {
    pub points: u16,
    pub yahtzee_bonus: u16,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Column {
    card: Card,
    /// One bit for each box, by its index.
    filled: u32,
    points: [u16; MOST_BOXES],
    upper_total: u16,
    yahtzee_bonus: u16,
    /// How many extra Yahtzees have been marked without saying which box they went into.
    pub(super) marked_extras: u8,
    /// The rolls that are saved for the next turn, or that the present turn began with.
    pub saved_rolls: u8,
    pub(super) handicap: u16,
}

impl Column {
    pub fn new(card: Card) -> Self {
        Self {
            card,
            filled: 0,
            points: [0; _],
            upper_total: 0,
            yahtzee_bonus: 0,
            marked_extras: 0,
            saved_rolls: 0,
            handicap: 0,
        }
    }

    pub fn card(&self) -> &Card {
        &self.card
    }

    pub fn points(&self, score_box: &ScoreBox) -> Option<u16> {
        (self.filled >> score_box.index & 1 == 1).then(|| self.points[score_box.index])
    }

    pub fn filled_count(&self) -> usize {
        self.filled.count_ones() as usize
    }

    pub fn open_count(&self) -> usize {
        self.card.boxes().len() - self.filled_count()
    }

    /// In card order.
    pub fn open_boxes(&self) -> impl Iterator<Item = &ScoreBox> + Clone {
        let boxes = self.card.boxes().iter().enumerate();
        boxes.filter(|(index, _)| self.filled >> index & 1 == 0).map(|(_, score_box)| score_box)
    }

    /// The face of an extra Yahtzee: all dice alike when the box for that is already filled.
    pub fn extra_yahtzee(&self, roll: Roll) -> Option<Face> {
        roll.all_alike().filter(|_| self.takes_extra_yahtzees())
    }

    fn in_the_yahtzee_box(&self) -> Option<u16> {
        self.points(self.card.yahtzee_box()?)
    }

    pub(super) fn takes_extra_yahtzees(&self) -> bool {
        self.in_the_yahtzee_box().is_some()
    }

    /// What an extra Yahtzee would earn: nothing if the Yahtzee box is open or holds 0.
    pub(super) fn next_yahtzee_bonus(&self) -> u16 {
        let is_earned = self.in_the_yahtzee_box().is_some_and(|points| points > 0);
        self.card.extra.filter(|_| is_earned).map_or(0, |extra| extra.points)
    }

    /// The same for one that scores `points` in a box.
    pub(super) fn yahtzee_bonus_in(&self, score_box: &ScoreBox, points: u16) -> u16 {
        u16::from(self.card.earns_yahtzee_bonus(score_box, points)) * self.next_yahtzee_bonus()
    }

    /// Checks that the box may be filled next, whatever the dice.
    pub(super) fn check_open(&self, score_box: &ScoreBox) -> Result<(), Refusal> {
        if self.points(score_box).is_some() {
            return Err(Refusal::Filled { score_box: score_box.clone() });
        }
        if self.card.in_order
            && let Some(next) = self.open_boxes().next().filter(|it| it.index != score_box.index)
        {
            return Err(Refusal::OutOfOrder { score_box: next.clone() });
        }
        Ok(())
    }

    /// Returns what `roll` would score in `score_box`, or why it may not go there.
    pub fn entry(
        &self,
        score_box: &ScoreBox,
        roll: Roll,
        on_the_first_roll: bool,
    ) -> Result<Entry, Refusal> {
        self.check_open(score_box)?;
        let points = |as_a_joker| score_box.points(roll, Thrown { on_the_first_roll, as_a_joker });
        let Some((face, extra)) = self.extra_yahtzee(roll).zip(self.card.extra) else {
            return Ok(Entry { points: points(false), yahtzee_bonus: 0 });
        };

        let own_box = self.open_boxes().find(|open| open.face() == Some(face));
        if extra.joker == Joker::Forced {
            let is_lower_open = self.open_boxes().any(|open| open.face().is_none());
            match own_box {
                Some(own_box) if own_box.index != score_box.index => {
                    return Err(Refusal::JokerUpper { score_box: own_box.clone() });
                }
                None if is_lower_open && score_box.face().is_some() => {
                    return Err(Refusal::JokerLower);
                }
                _ => {}
            }
        }
        let points = points(extra.joker != Joker::None && own_box.is_none());
        Ok(Entry { points, yahtzee_bonus: self.yahtzee_bonus_in(score_box, points) })
    }

    /// The box must be open.
    pub fn write(&mut self, score_box: &ScoreBox, entry: Entry) {
        self.filled |= 1 << score_box.index;
        self.points[score_box.index] = entry.points;
        self.upper_total += score_box.face().map_or(0, |_| entry.points);
        self.yahtzee_bonus += entry.yahtzee_bonus;
    }

    pub(super) fn with(&self, score_box: &ScoreBox, entry: Entry) -> Self {
        let mut column = self.clone();
        column.write(score_box, entry);
        column
    }

    pub fn upper_total(&self) -> u16 {
        self.upper_total
    }

    /// How far the filled upper boxes are above par, or below it.
    pub(super) fn over_par(&self) -> Option<i32> {
        let over = |score_box: &ScoreBox| {
            Some(i32::from(self.points(score_box)?) - i32::from(self.card.par(score_box)?))
        };
        self.card.boxes().iter().filter_map(over).reduce(|sum, over| sum + over)
    }

    pub fn upper_bonus(&self) -> u16 {
        let earned = self.card.upper_bonus.filter(|bonus| self.upper_total >= bonus.needs);
        earned.map_or(0, |bonus| bonus.points)
    }

    pub fn yahtzee_bonus(&self) -> u16 {
        match self.marked_extras {
            0 => self.yahtzee_bonus,
            marked => self.yahtzee_bonus + u16::from(marked) * self.next_yahtzee_bonus(),
        }
    }

    /// How many extra Yahtzees have earned their bonus.
    pub(super) fn extra_yahtzees(&self) -> u8 {
        self.yahtzee_bonus().checked_div(self.next_yahtzee_bonus()).unwrap_or(0) as u8
    }

    /// Marks as many extra Yahtzees as it takes to have `count` in all.
    pub(super) fn mark_extra_yahtzees(&mut self, count: u16) -> Result<(), Refusal> {
        let in_boxes = self.yahtzee_bonus.checked_div(self.next_yahtzee_bonus()).unwrap_or(0);
        let max = self.card.boxes().len() - 1;
        match self.card.yahtzee_box() {
            _ if count == in_boxes => {}
            None => return Err(Refusal::NoExtras),
            Some(score_box) if self.next_yahtzee_bonus() == 0 => {
                return Err(Refusal::BonusWithoutYahtzee { score_box: score_box.clone() });
            }
            _ if count < in_boxes => return Err(Refusal::ExtrasInBoxes { count: in_boxes }),
            _ if usize::from(count) > max => return Err(Refusal::TooManyExtras { max }),
            _ => {}
        }
        self.marked_extras = (count - in_boxes) as u8;
        Ok(())
    }

    pub fn total(&self) -> u16 {
        let boxes: u16 = self.points.iter().sum();
        boxes + self.upper_bonus() + self.yahtzee_bonus() + self.handicap
    }
}
