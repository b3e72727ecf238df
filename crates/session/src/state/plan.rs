//! What is stored of a night.

use std::collections::HashMap;

use hotseat_engine::{Error as GameError, Level, Player, Rules};
use hotseat_store::StoredNight;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::error::Error;
use crate::host::Host;
use crate::table::NewGame;
use crate::table::number_computers;

pub(crate) const PLAYERS: std::ops::RangeInclusive<usize> = 2..=6;
pub(crate) const MOST_ROUNDS: usize = 12;

/// A player of the night, as an index into [`Night::players`].
pub(crate) type Guest = usize;

#[derive(Debug, Clone, Deserialize, TS)]
pub(crate) struct NewNight {
    pub names: Vec<String>,
    #[serde(default)]
    pub levels: Vec<Option<Level>>,
    pub rounds: Vec<NewRound>,
    #[serde(default)]
    pub real_dice: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub(crate) struct NewRound {
    #[ts(type = "GameId")]
    pub game: String,
    #[ts(type = "unknown")]
    pub options: Value,
    /// In the order of the night's players.
    #[serde(default)]
    pub handicaps: Vec<i64>,
}

#[derive(Debug, Clone)]
pub(crate) struct Night {
    pub id: String,
    /// See [`StoredNight::origin`].
    pub(crate) origin: String,
    pub(crate) begun_at: i64,
    pub(crate) plan: Plan,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// In their order round the table, as they began the night.
    pub players: Vec<Player>,
    pub rounds: Vec<Round>,
    pub real_dice: bool,
    /// Whether no more games are to be begun, although some may be missing.
    pub ended: bool,
    /// The games that were unfinished when the night was ended. They never count in it.
    #[serde(default)]
    pub abandoned: Vec<Abandoned>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Abandoned {
    pub id: String,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Round {
    pub setup: NewRound,
    /// Whether the game has too few seats for everyone, and is played in pairs.
    pub knock_out: bool,
    /// The order of the seats, or in a knock-out the seeding. It is fixed when the round's first
    /// game begins, so that a change to an earlier result cannot upset games already played.
    pub order: Vec<Guest>,
    pub games: Vec<Begun>,
}

/// A game that was begun for a round. It may since have been deleted.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Begun {
    pub id: String,
    pub seats: Vec<Guest>,
}

impl Night {
    /// Checks that these players can play every one of the games.
    pub fn new(new: NewNight, host: &Host) -> Result<Self, Error> {
        if !PLAYERS.contains(&new.names.len()) {
            return Err(Error::NightPlayers { min: *PLAYERS.start(), max: *PLAYERS.end() });
        } else if !(1..=MOST_ROUNDS).contains(&new.rounds.len()) {
            return Err(Error::NightLength { max: MOST_ROUNDS });
        }
        let players = Player::seat_all(&number_computers(&new.names, &new.levels), &new.levels)?;
        let round = |(number, setup): (usize, NewRound)| {
            let checked = host.rules(&setup.game).and_then(|it| Round::new(it, setup, &players));
            checked.map_err(|cause| Error::NightGame { number, cause })
        };
        let rounds = (1..).zip(new.rounds).map(round).collect::<Result<_, _>>()?;
        let (id, real_dice) = (host.new_id(), new.real_dice);
        let plan = Plan { players, rounds, real_dice, ended: false, abandoned: Vec::new() };
        Ok(Self { origin: id.clone(), id, begun_at: host.now(), plan })
    }

    /// Returns `None` for a plan that is damaged.
    pub fn read(StoredNight { id, origin, begun_at, plan }: StoredNight) -> Option<Self> {
        let plan = hotseat_engine::from_json("plan", &plan).ok().filter(Plan::is_sound)?;
        Some(Self { id, origin, begun_at, plan })
    }

    pub(crate) fn stored(&self) -> StoredNight {
        let plan = serde_json::to_value(&self.plan).expect("a plan serialises as JSON");
        StoredNight {
            id: self.id.clone(),
            origin: self.origin.clone(),
            begun_at: self.begun_at,
            plan,
        }
    }

    pub fn players(&self) -> &[Player] {
        &self.plan.players
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &Begun> {
        self.plan.rounds.iter().flat_map(|round| &round.games)
    }

    /// Which of the night's players sat in each seat of one of its games.
    pub fn seats_in(&self, game: &str) -> Option<&[usize]> {
        self.games().find(|begun| begun.id == game).map(|begun| begun.seats.as_slice())
    }

    /// The game of a round for these seats, given who the night's players are now.
    pub(crate) fn new_game(&self, round: usize, seats: &[Guest], players: &[Player]) -> NewGame {
        let NewRound { game, options, handicaps } = self.plan.rounds[round].setup.clone();
        let players = seats.iter().map(|&guest| &players[guest]);
        NewGame {
            game,
            options,
            names: players.clone().map(|player| player.name.to_string()).collect(),
            levels: players.map(|player| player.level).collect(),
            handicaps: seats.iter().map(|&it| handicaps.get(it).copied().unwrap_or(0)).collect(),
            real_dice: self.plan.real_dice,
            ..NewGame::default()
        }
    }

    /// Gives the night's games the ids that they have on this device, where those differ.
    pub(crate) fn translate(&mut self, ids: &HashMap<String, String>) {
        let begun = self.plan.rounds.iter_mut().flat_map(|round| &mut round.games);
        let abandoned = self.plan.abandoned.iter_mut().map(|game| &mut game.id);
        for id in begun.map(|game| &mut game.id).chain(abandoned) {
            *id = ids.get(id).unwrap_or(id).clone();
        }
    }
}

impl Plan {
    fn is_sound(&self) -> bool {
        let count = self.players.len();
        let is_sound = |round: &Round| {
            let has_everyone = (0..count).all(|guest| round.order.contains(&guest));
            let mut seats = round.games.iter().flat_map(|game| &game.seats);
            (round.order.is_empty() || (round.order.len() == count && has_everyone))
                && seats.all(|&guest| guest < count)
        };
        PLAYERS.contains(&count) && self.rounds.iter().all(is_sound)
    }
}

impl Round {
    fn new(rules: &Rules, setup: NewRound, players: &[Player]) -> Result<Self, GameError> {
        let knock_out = players.len() > *rules.seats.end();
        // In a knock-out any two may meet, and two computers are the pair that a game may refuse.
        let mut table: Vec<_> = players.iter().collect();
        if knock_out {
            table.sort_by_key(|player| player.level.is_none());
            table.truncate(2);
        }
        let (names, levels): (Vec<_>, Vec<_>) =
            table.iter().map(|player| (player.name.to_string(), player.level)).unzip();
        rules.check(&setup.options, &names, &levels)?;
        rules.check_handicaps(&setup.options, &setup.handicaps, players.len())?;
        let setup = NewRound { options: (rules.complete)(&setup.options)?, ..setup };
        Ok(Self { setup, knock_out, order: Vec::new(), games: Vec::new() })
    }
}
