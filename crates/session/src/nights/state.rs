//! A night as it stands: its plan, and all that follows from its games.

use hotseat_engine::{Name, Player, Seat};

use super::progress::Progress;
use super::status::Statuses;
use crate::state::plan::{Begun, Night};

pub(crate) struct NightState {
    pub night: Night,
    pub statuses: Statuses,
    pub progress: Progress,
    /// Those who have the night's places now, under their present names.
    pub players: Vec<Player>,
    /// Those who have been merged with another of them. They play on, and count for nobody.
    pub merged: Vec<Seat>,
}

impl NightState {
    /// `update_names` is [`Store::update_names`](hotseat_store::Store::update_names).
    pub fn new(
        night: Night,
        mut statuses: Statuses,
        update_names: impl FnOnce(&mut [Player]) -> Vec<Seat>,
    ) -> Self {
        for game in &night.plan.abandoned {
            statuses.entry(game.id.clone()).and_modify(|status| status.places = None);
        }
        let progress = Progress::of(&night, &statuses);
        let mut players = after_hand_overs(&night, &statuses);
        let merged = update_names(&mut players);
        Self { night, statuses, progress, players, merged }
    }

    /// Whether a game is part of the night. One of a knock-out is not, once an earlier result has
    /// changed so that its players do not meet.
    pub fn has(&self, game: &str) -> bool {
        self.night.plan.rounds.iter().zip(&self.progress.rounds).any(|(round, progress)| {
            let meet = |seats: &[usize]| {
                let mut pairings = progress.bracket.iter().flatten();
                pairings.any(|pairing| seats.iter().copied().map(Some).eq(pairing.sides))
            };
            round.games.iter().any(|it| it.id == game && (!round.knock_out || meet(&it.seats)))
        })
    }
}

/// Whoever takes over the computer's seat in a game has its place in the night, points and all.
fn after_hand_overs(night: &Night, statuses: &Statuses) -> Vec<Player> {
    let mut players = night.plan.players.clone();
    let is_abandoned = |id: &str| night.plan.abandoned.iter().any(|game| game.id == id);
    for Begun { id, seats } in night.games().filter(|game| !is_abandoned(&game.id)) {
        let seated = statuses.get(id).into_iter().flat_map(|status| &status.players);
        for (&guest, seated) in seats.iter().zip(seated) {
            let level = seated.level.filter(|_| !seated.is_person());
            if !players[guest].is_person() && players[guest].level != level {
                let others = players.iter().enumerate().filter(|&(other, _)| other != guest);
                let own = level.and_then(|it| Name::try_from(it.name().to_owned()).ok());
                let name = own.unwrap_or(seated.name.clone()).numbered(others.map(|it| &it.1.name));
                let person = seated.person.clone();
                players[guest] = Player { name, person, level, ..players[guest].clone() };
            }
        }
    }
    players
}
