//! What follows from a turn being several rolls of the same dice.

use hotseat_engine::{Evidence, Face, Rerolls, TableDie};

use super::line::Source;
use super::{DICE, Move, ROLLS_IN_A_TURN, RuleSet, Yahtzee};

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
        } else if self.rules == RuleSet::ThreeInOrder && self.rolls_left == 0 {
            self.card().open_boxes().next().map(Move::Score)
        } else {
            None
        }
    }

    fn table_dice(&self, choice: &Move) -> Vec<TableDie> {
        let thrown = if let Move::Reroll(thrown) = *choice { thrown } else { [false; DICE] };
        let faces = self.roll.into_iter().flat_map(|roll| roll.0);
        faces.zip(thrown).map(|(face, thrown)| TableDie { face, thrown }).collect()
    }

    fn places(&self, choice: &Move) -> Vec<usize> {
        let thrown = match *choice {
            Move::Roll => [true; DICE],
            Move::Reroll(thrown) => thrown,
            Move::Score(_) => [false; DICE],
        };
        let (round, rolls) = (self.lines[self.seat.index()].len(), usize::from(ROLLS_IN_A_TURN));
        let roll = round * rolls + rolls - usize::from(self.rolls_left);
        (0..DICE).filter(|&die| thrown[die]).map(|die| roll * DICE + die).collect()
    }

    fn with_final_dice(&self) -> Option<Self> {
        self.may_be_final().then(|| Self { rolls_left: 0, ..self.clone() })
    }

    fn evidence(&self, choice: &Move, faces: &[Face], end: &Self) -> Evidence {
        match *choice {
            // Whoever enters five faces may have kept some of the dice, or even all of them.
            Move::Reroll(thrown) if !thrown.contains(&false) => {
                let is_as_before = |&face: &Face| {
                    let count = faces.iter().filter(|&&other| other == face).count() as u16;
                    self.roll.is_some_and(|roll| roll.count(face) == count)
                };
                if faces.iter().all(is_as_before) { Evidence::Nothing } else { Evidence::RolledOn }
            }
            Move::Score(score_box) => {
                let line = end.lines[self.seat.index()].iter().find(|it| it.score_box == score_box);
                match line.map(|line| line.source) {
                    Some(Source::Rolled(roll)) if Some(roll) == self.roll => Evidence::Choice,
                    // It has been corrected.
                    _ => Evidence::Nothing,
                }
            }
            _ => Evidence::Choice,
        }
    }
}
