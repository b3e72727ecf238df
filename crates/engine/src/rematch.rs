//! The next game of a series, for the same players.

use serde_json::Value;

use crate::{Dice, Error, Match, Player, Seed};

impl Match {
    /// The same options and people, moved round by one seat, with a new seed and deal.
    pub fn rematch(&self, id: String, seed: Seed) -> Result<Self, Error> {
        self.next_game(id, seed, (self.rules.deal)(&self.record.options, seed)?)
    }

    /// Like [`Match::rematch`], but on this game's deal, so that each player has a turn on each
    /// side of it.
    pub fn return_match(&self, id: String, seed: Seed) -> Result<Self, Error> {
        self.next_game(id, seed, self.record.deal.clone())
    }

    fn next_game(&self, id: String, seed: Seed, deal: Value) -> Result<Self, Error> {
        let mut players: Vec<_> = (self.record.players.iter().cloned().zip(self.wins()))
            .map(|(player, earlier_wins)| Player {
                assisted: player.assisted && player.level.is_some(),
                earlier_wins,
                ..player
            })
            .collect();
        players.rotate_left(1);
        let dice = Dice { real: self.record.dice.real, ..Dice::seeded(seed) };
        Self::begin(self.rules, id, self.record.options.clone(), deal, players, dice)
    }
}
