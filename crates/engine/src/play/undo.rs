//! Undo and redo, which only move the record's cursor.

use std::collections::BTreeSet;

use super::Match;
use crate::game::{Error, Seat};
use crate::people::Holder;
use crate::position::Position;

impl Match {
    /// The seat that is marked as assisted if the move at `index` is taken back. That is one who
    /// takes back a roll of the app's dice, because they have then seen the faces to come. In a daily
    /// game it is one who takes back any move.
    pub fn marked_by_undo(&self, index: usize) -> Option<Seat> {
        let (before, after) = (&self.stages[index], &self.stages[index + 1]);
        let rolled = before.faces_had != after.faces_had && !self.record.dice.real;
        before.position.turn().seat().filter(|_| rolled || self.record.dice.daily.is_some())
    }

    /// The index of the move that [`Match::undo`] would take back.
    pub fn move_to_undo(&self) -> Option<usize> {
        self.last_asked(|_| false)
    }

    /// The people, other than the player to move, whose undone turns a new move would drop.
    pub fn others_undone(&self) -> Vec<Seat> {
        let (record, mover) = (&self.record, self.position().turn().seat());
        let is_part_of_a_turn = |&index: &usize| self.kinds()[index].is_part_of_a_turn();
        let other_person = |index: usize| {
            let seat = self.stages[index].position.turn().seat().filter(|&it| Some(it) != mover)?;
            (record.players[seat.index()].holder_after(index) == Holder::Person).then_some(seat)
        };
        let undone = (record.cursor..record.moves.len()).filter(is_part_of_a_turn);
        undone.filter_map(other_person).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Returns the index of the last move that needed a person: one that a person made, a step on
    /// the score pad, or a computer's move for which a person entered real dice. A person's move
    /// from a position that is `skipped` counts only if they entered dice for it.
    fn last_asked(&self, skipped: impl Fn(&dyn Position) -> bool) -> Option<usize> {
        let asked =
            |position: &dyn Position| self.level_in(position).is_none() && !skipped(position);
        (0..self.record.cursor).rfind(|&index| {
            asked(&*self.stages[index].position)
                || self.was_typed(index)
                || self.kinds()[index].is_on_pad()
        })
    }

    /// Whether someone entered faces of real dice for this move.
    fn was_typed(&self, index: usize) -> bool {
        let (before, after) = (&self.stages[index], &self.stages[index + 1]);
        let typed = |seat: Seat| {
            let had = before.faces_had[seat.index()];
            let count = after.faces_had[seat.index()] - had;
            self.record.dice.peek(seat, had, count).len() < count
        };
        self.record.dice.real && before.position.turn().seat().is_some_and(typed)
    }

    /// Takes back a person's last move, and any of the computer's since.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.undo_from(self.move_to_undo())
    }

    /// Undo for a front end that makes [forced moves](crate::Rerolls::forced_move) without asking.
    ///
    /// It takes back the last move that a person chose, and all the moves after it. Taking back
    /// those later moves marks nobody as assisted. With real dice the player has to enter the faces
    /// of a forced roll, so that roll counts as chosen.
    pub fn undo_chosen(&mut self) -> Result<(), Error> {
        self.undo_from(self.chosen_move_to_undo())
    }

    /// The index of the move that [`Match::undo_chosen`] would take back.
    pub fn chosen_move_to_undo(&self) -> Option<usize> {
        let real = self.record.dice.real;
        self.last_asked(|position| {
            position.forced_move().is_some_and(|forced| !real || position.check(&forced) == Ok(0))
        })
    }

    /// Takes back the move at `index` and all after it.
    fn undo_from(&mut self, index: Option<usize>) -> Result<(), Error> {
        let index = index.ok_or(Error::NothingToUndo)?;
        if let Some(seat) = self.marked_by_undo(index) {
            self.record.players[seat.index()].mark_assisted();
        }
        self.record.cursor = index;
        Ok(())
    }

    pub fn can_redo(&self) -> bool {
        self.record.cursor < self.record.moves.len()
    }

    /// Whether the move that a redo would bring back is one that [`Match::undo_chosen`] passes over.
    pub fn redo_is_forced(&self) -> bool {
        let next = self.record.cursor;
        self.can_redo()
            && self.position().forced_move().is_some()
            && !self.was_typed(next)
            && !self.kinds()[next].is_on_pad()
    }

    /// Redoes one move, and the computer's moves that followed it.
    pub fn redo(&mut self) -> Result<(), Error> {
        self.step_forward()?;
        while self.computer_to_move().is_some() && self.step_forward().is_ok() {}
        Ok(())
    }

    /// Redoes exactly one move, even if a computer is then to play.
    pub fn step_forward(&mut self) -> Result<(), Error> {
        if !self.can_redo() {
            return Err(Error::NothingToRedo);
        }
        self.record.cursor += 1;
        Ok(())
    }
}
