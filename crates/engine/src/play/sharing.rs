//! What happens to a game that is passed to someone else.

use super::{Daily, Dice, Match};
use crate::game::{Error, Level, Seat};
use crate::people::Player;

impl Match {
    /// Whoever has a game's seed can know the dice to come, so the rest of it sets no records.
    pub fn give_dice_away(&mut self) {
        let has_dice_to_come = self.position().turn().seat().is_some() && !self.record.dice.real;
        self.record.dice.seed_given |= has_dice_to_come;
    }

    /// Makes other people of those in these seats, by numbering their names: `Mum` becomes `Mum 2`.
    pub fn tell_apart(&mut self, seats: &[Seat]) {
        let players = &mut self.record.players;
        for seat in seats {
            let Some(player) = players.get(seat.index()) else { continue };
            let name = player.name.clone().numbered(players.iter().map(|it| &it.name));
            let player = &mut players[seat.index()];
            (player.name, player.person) = (name, None);
        }
    }

    /// The same game from its start, for other players. Each seat keeps its dice and its handicap. A
    /// daily game needs the new players' own try at its day.
    pub fn with_same_dice(
        &self,
        id: String,
        names: &[String],
        levels: &[Option<Level>],
        daily: Option<Daily>,
    ) -> Result<Self, Error> {
        let record = &self.record;
        let mut players = Player::seat_all(names, levels)?;
        players.iter_mut().zip(&record.players).for_each(|(new, old)| new.handicap = old.handicap);
        let dice = Dice { seed_given: true, daily, ..record.dice.clone() };
        Self::begin(self.rules, id, record.options.clone(), record.deal.clone(), players, dice)
    }
}
