//! A game's errors, for practice: what kind each is, and the position to try again.

use serde::{Deserialize, Serialize};

use super::review::PlayedMove;
use crate::game::{Grade, Seat};
use crate::people::Holder;
use crate::play::{Diagram, Match};
use crate::solving::Computer;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// Among all the game's moves, from 1.
    pub number: usize,
    pub seat: Seat,
    /// The game's [`WeakSpot`](crate::Teach::WeakSpot).
    pub weak_spot: String,
    /// See [`Decision::lost`](crate::Decision::lost).
    pub lost: f64,
    /// The position before the move. An inaccuracy has none, since it is too close a call to ask.
    pub puzzle: Option<Diagram>,
}

impl Match {
    /// Every error that a person made without a hint.
    pub fn mistakes(&self, computer: &Computer) -> Vec<Mistake> {
        let Ok(teacher) = self.rules.teacher() else { return Vec::new() };
        let mistake = |(number, played): (usize, PlayedMove)| {
            let PlayedMove { position, choice, decider, .. } = played;
            let seat = decider.filter(|seat| {
                let player = &self.record.players[seat.index()];
                player.holder_after(number - 1) == Holder::Person
                    && !player.hinted.contains(&number)
            })?;
            let decision = computer.ask(&*position, |coach| coach.judge(&choice));
            // The score pad can leave cards that no diagram may have.
            let puzzle =
                || self.diagram_of(&*position).ok().filter(|it| self.rules.position(it).is_ok());
            (decision.grade != Grade::Best).then(|| Mistake {
                number,
                seat,
                weak_spot: (teacher.weak_spot)(computer, &*position, &decision),
                lost: decision.lost,
                puzzle: (decision.grade >= Grade::Mistake).then(puzzle).flatten(),
            })
        };
        (1..).zip(self.played_moves(computer)).filter_map(mistake).collect()
    }
}
