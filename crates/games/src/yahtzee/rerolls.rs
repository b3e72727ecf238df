//! What follows from a turn being several rolls of the same dice.

use hotseat_engine::{Evidence, Face, Rerolls, TableDie};

use super::line::Source;
use super::{Move, Yahtzee};

pub(super) const REROLLS: Rerolls<Yahtzee> = Rerolls {
    forced_move: Yahtzee::forced_move,
    table_dice: Yahtzee::table_dice,
    places: Yahtzee::places,
    with_final_dice: Yahtzee::with_final_dice,
    evidence: Yahtzee::evidence,
};

impl Yahtzee {
    /// Two moves are forced: the first roll of a turn and, if boxes must be filled in order,
    /// scoring the next box once no rolls are left.
    fn forced_move(&self) -> Option<Move> {
        if self.roll.is_none() {
            Some(Move::Roll)
        } else if self.card().in_order && self.rolls_left == 0 {
            self.column().open_boxes().next().cloned().map(Move::Score)
        } else {
            None
        }
    }

    fn table_dice(&self, choice: &Move) -> Vec<TableDie> {
        let is_thrown = |die| matches!(choice, Move::Reroll(thrown) if thrown[die]);
        let faces = self.roll.iter().flat_map(|roll| roll.iter().enumerate());
        faces.map(|(die, &face)| TableDie { face, thrown: is_thrown(die) }).collect()
    }

    fn places(&self, choice: &Move) -> Vec<usize> {
        let is_thrown = |&die: &usize| match choice {
            Move::Roll => true,
            Move::Reroll(thrown) => thrown[die],
            Move::Score(_) => false,
        };
        let (dice, rolls) = (self.card().dice(), usize::from(self.card().rolls()));
        let roll = self.column().filled_count() * rolls + usize::from(self.rolls_made);
        (0..dice).filter(is_thrown).map(|die| roll * dice + die).collect()
    }

    /// Where the number of rolls changes a score or the later turns, the pad asks for it, so nothing
    /// need be assumed.
    fn with_final_dice(&self) -> Option<Self> {
        let rolls_count = self.card().saved_rolls || self.card().has_first_roll_points();
        (self.may_be_final() && !rolls_count).then(|| Self { rolls_left: 0, ..self.clone() })
    }

    fn evidence(&self, choice: &Move, faces: &[Face], end: &Self) -> Evidence {
        match choice {
            // Whoever enters every face may have kept some of the dice, or even all of them.
            Move::Reroll(thrown) if !thrown.contains(&false) => {
                let is_as_before = |&face: &Face| {
                    let count = faces.iter().filter(|&&other| other == face).count() as u16;
                    self.roll.is_some_and(|roll| roll.count(face) == count)
                };
                if faces.iter().all(is_as_before) { Evidence::Nothing } else { Evidence::RolledOn }
            }
            Move::Score(score_box) => {
                let line =
                    end.lines[self.seat.index()].iter().find(|it| it.score_box == *score_box);
                match line.map(|line| line.source) {
                    Some(Source::Rolled { roll, .. }) if Some(roll) == self.roll => {
                        Evidence::Choice
                    }
                    // It has been corrected.
                    _ => Evidence::Nothing,
                }
            }
            _ => Evidence::Choice,
        }
    }
}
