//! Passes seats between people and the computer.

use serde::Deserialize;
use ts_rs::TS;

use super::Match;
use crate::game::{Error, Level, Seat};
use crate::people::{FormerHolder, Holder, Name, Player};

/// A seat that changes hands.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize, TS)]
pub struct HandOver {
    pub seat: Seat,
    pub to: Holder,
    /// The name of the person who takes over one of the computer's seats. Without it they are
    /// called after the seat.
    #[ts(optional = nullable)]
    pub newcomer: Option<String>,
}

impl HandOver {
    /// To the computer, or without a level back to a person.
    pub fn new(seat: Seat, level: Option<Level>) -> Self {
        Self { seat, to: level.into(), newcomer: None }
    }
}

impl Match {
    /// Hands over all of these seats, or none. A seat that passes between a person and the computer
    /// is marked as assisted, since both have then played it.
    pub fn hand_over(&mut self, changes: &[HandOver]) -> Result<(), Error> {
        self.position().turn().seat().ok_or(Error::GameOver)?;
        let mut players = self.record.players.clone();
        for change in changes {
            players[change.seat.index()] = self.handed_over(&players, change)?;
        }
        Player::check_distinct(&players)?;
        self.check_ends(&players)?;
        self.record.players = players;
        Ok(())
    }

    fn handed_over(&self, players: &[Player], change: &HandOver) -> Result<Player, Error> {
        let (seat, level) = (change.seat, change.to.level());
        let player = players.get(seat.index()).ok_or(Error::malformed("there is no such seat"))?;
        let mut player = player.clone();
        if player.level == level {
            return Ok(player);
        }

        let others = Seat::all().zip(players).filter(|&(other, _)| other != seat);
        let taken = others.clone().map(|(_, other)| &other.name);
        player.name = match (level, &change.newcomer) {
            _ if player.is_person() => player.name,
            (Some(level), _) => Name::new(level.name(), seat)?.numbered(taken),
            (None, None) => Name::of_seat(seat).numbered(taken),
            (None, Some(newcomer)) => {
                let name = Name::new(newcomer, seat)?;
                match others.clone().find(|(_, other)| other.name.key() == name.key()) {
                    Some((first, _)) => return Err(Error::RepeatedName { seat, first }),
                    None => name,
                }
            }
        };

        // Undone moves count too, since a redo would bring them back.
        let (from, until) =
            (player.held_before.last().map_or(0, |former| former.until), self.record.moves.len());
        if (from..until).any(|moves| self.stages[moves].position.turn().seat() == Some(seat)) {
            player.held_before.push(FormerHolder { holder: player.level.into(), until });
        }
        if player.level.is_some() != level.is_some() {
            player.mark_assisted();
        }
        player.level = level;
        Ok(player)
    }
}
