//! One player's card: which boxes may take a roll, and what it adds up to.

use hotseat_engine::Face;
use serde::Serialize;
use ts_rs::TS;

use super::{Refusal, Roll, RuleSet, ScoreBox};

/// What writing a roll into a box gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Entry {
    pub points: u16,
    pub yahtzee_bonus: u16,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Card {
    rules: RuleSet,
    points: [Option<u16>; ScoreBox::COUNT],
    yahtzee_bonus: u16,
    pub(super) handicap: u16,
}

impl Card {
    pub fn new(rules: RuleSet) -> Self {
        Self { rules, points: [None; ScoreBox::COUNT], yahtzee_bonus: 0, handicap: 0 }
    }

    pub fn points(&self, score_box: ScoreBox) -> Option<u16> {
        self.points[score_box as usize]
    }

    /// In card order.
    pub fn open_boxes(&self) -> impl Iterator<Item = ScoreBox> {
        self.rules.boxes().iter().copied().filter(|&score_box| self.points(score_box).is_none())
    }

    pub(super) fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The face of an extra Yahtzee: five alike when the yahtzee box is already filled.
    pub fn extra_yahtzee(&self, roll: Roll) -> Option<Face> {
        roll.five_alike().filter(|_| self.takes_extra_yahtzees())
    }

    pub(super) fn takes_extra_yahtzees(&self) -> bool {
        self.rules.yahtzee_bonus().and(self.points(ScoreBox::Yahtzee)).is_some()
    }

    /// What an extra Yahtzee would earn: nothing unless the yahtzee box holds 50.
    pub(super) fn next_yahtzee_bonus(&self) -> u16 {
        let earned = self.points(ScoreBox::Yahtzee).is_some_and(|points| points > 0);
        self.rules.yahtzee_bonus().filter(|_| earned).unwrap_or(0)
    }

    /// Checks that the box may be filled next, whatever the dice.
    pub(super) fn check_open(&self, score_box: ScoreBox) -> Result<(), Refusal> {
        if self.points(score_box).is_some() {
            return Err(Refusal::Filled { score_box });
        }
        if self.rules == RuleSet::ThreeInOrder
            && let Some(next) = self.open_boxes().next().filter(|&next| next != score_box)
        {
            return Err(Refusal::OutOfOrder { score_box: next });
        }
        Ok(())
    }

    /// Returns what `roll` would score in `score_box`, or why it may not go there.
    pub fn entry(&self, score_box: ScoreBox, roll: Roll) -> Result<Entry, Refusal> {
        self.check_open(score_box)?;
        let Some(face) = self.extra_yahtzee(roll) else {
            return Ok(Entry {
                points: self.rules.points(score_box, roll, false),
                yahtzee_bonus: 0,
            });
        };

        let own_box = ScoreBox::UPPER[face.index()];
        let joker = self.points(own_box).is_some();
        if self.rules == RuleSet::Official {
            if !joker && score_box != own_box {
                return Err(Refusal::JokerUpper { score_box: own_box });
            }
            let lower_open = self.open_boxes().any(|open| open.face().is_none());
            if joker && lower_open && score_box.face().is_some() {
                return Err(Refusal::JokerLower);
            }
        }
        Ok(Entry {
            points: self.rules.points(score_box, roll, joker),
            yahtzee_bonus: self.next_yahtzee_bonus(),
        })
    }

    pub fn write(&mut self, score_box: ScoreBox, entry: Entry) {
        self.points[score_box as usize] = Some(entry.points);
        self.yahtzee_bonus += entry.yahtzee_bonus;
    }

    pub(super) fn with(&self, score_box: ScoreBox, entry: Entry) -> Self {
        let mut card = self.clone();
        card.write(score_box, entry);
        card
    }

    pub fn upper_total(&self) -> u16 {
        ScoreBox::UPPER.iter().filter_map(|&score_box| self.points(score_box)).sum()
    }

    /// How far the filled upper boxes are above par, or below it.
    pub(super) fn over_par(&self) -> i32 {
        let over = |score_box: &ScoreBox| {
            Some(i32::from(self.points(*score_box)?) - i32::from(score_box.par()?))
        };
        ScoreBox::UPPER.iter().filter_map(over).sum()
    }

    pub fn upper_bonus(&self) -> u16 {
        let earned = self.rules.upper_bonus().filter(|bonus| self.upper_total() >= bonus.needs);
        earned.map_or(0, |bonus| bonus.points)
    }

    pub fn yahtzee_bonus(&self) -> u16 {
        self.yahtzee_bonus
    }

    pub fn total(&self) -> u16 {
        let boxes: u16 = self.points.iter().flatten().sum();
        boxes + self.upper_bonus() + self.yahtzee_bonus + self.handicap
    }
}
