//! The next game of a series, for the same players.

use serde_json::Value;

use super::{Dice, Match, Rules};
use crate::game::{Error, Seed};
use crate::people::Player;

impl Match {
    /// The same options and people, moved round by one seat, with a new seed and deal. Everyone
    /// keeps their handicap, and has back a seat that they had handed to the computer. `deal` is
    /// [`Rules::deal`], or has that run elsewhere.
    pub fn rematch<E: From<Error>>(
        &self,
        id: String,
        seed: Seed,
        deal: impl FnOnce(&Rules, &Value, Seed) -> Result<Value, E>,
    ) -> Result<Self, E> {
        Ok(self.next_game(id, seed, deal(self.rules, &self.record.options, seed)?)?)
    }

    /// Like [`Match::rematch`], but on this game's deal, so that each player has a turn on each
    /// side of it. A set position is no deal to share, so it gives an ordinary rematch.
    pub fn return_match<E: From<Error>>(
        &self,
        id: String,
        seed: Seed,
        deal: impl FnOnce(&Rules, &Value, Seed) -> Result<Value, E>,
    ) -> Result<Self, E> {
        if self.is_from_a_set_position() {
            return self.rematch(id, seed, deal);
        }
        Ok(self.next_game(id, seed, self.record.deal.clone())?)
    }

    fn next_game(&self, id: String, seed: Seed, deal: Value) -> Result<Self, Error> {
        let mut players: Vec<_> = (self.record.players.iter().cloned().zip(self.wins()))
            .map(|(player, earlier_wins)| Player {
                level: player.level.filter(|_| !player.is_person()),
                assisted: false,
                hinted: <_>::default(),
                held_before: Vec::new(),
                earlier_wins,
                earlier_draws: self.draws_at(self.position()),
                ..player
            })
            .collect();
        players.rotate_left(1);
        let dice = Dice { real: self.record.dice.real, ..Dice::seeded(seed) };
        Self::begin(self.rules, id, self.record.options.clone(), deal, players, dice)
    }
}
