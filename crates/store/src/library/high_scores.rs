//! The high scores, and each person's record and medals against each of the computer's levels.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use hotseat_engine::Level;
use serde::Serialize;
use ts_rs::TS;

use super::finished::{Finished, Order, Person};

/// How many high scores each rule set has.
const LISTED: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct HighScores {
    /// By rule set, the highest first. Of equal scores, the one that was made first leads.
    pub high_scores: Vec<HighScore>,
    pub against_computer: Vec<AgainstComputer>,
    pub medals: Vec<Medal>,
}

/// A score that was made without help: see [`ScoreResults::marked`](crate::ScoreResults::marked).
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct HighScore {
    /// The id of its game.
    pub id: String,
    #[ts(type = "GameId")]
    pub game: String,
    pub variant: String,
    pub name: String,
    pub score: u16,
    /// In Unix milliseconds.
    pub played_at: i64,
}

/// How often a person finished ahead of a level, behind it and level with it, in any game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct AgainstComputer {
    pub name: String,
    pub level: Level,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// A person has finished ahead of a level, without help.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Medal {
    pub name: String,
    #[ts(type = "GameId")]
    pub game: String,
    pub level: Level,
    /// The id of the game in which they first did.
    pub id: String,
}

/// The records so far, while the finished games are being read.
#[derive(Default)]
pub(crate) struct RecordBook {
    /// By game and rule set.
    high_scores: BTreeMap<(String, String), Vec<(Order, HighScore)>>,
    against_computer: BTreeMap<(Person, Level), AgainstComputer>,
    medals: BTreeMap<(Person, String, Level), (Order, Medal)>,
}

impl RecordBook {
    pub fn add(&mut self, game: &Finished, names: &[String]) {
        for outcome in &game.outcomes {
            let name = || names[outcome.person].clone();
            for &(level, finish) in &game.computers {
                let blank =
                    || AgainstComputer { name: name(), level, wins: 0, losses: 0, draws: 0 };
                let record =
                    self.against_computer.entry((outcome.person, level)).or_insert_with(blank);
                let result = game.compare(outcome.finish, finish);
                match result {
                    Ordering::Greater => record.wins += 1,
                    Ordering::Less => record.losses += 1,
                    Ordering::Equal => record.draws += 1,
                }
                let key = (outcome.person, game.game.clone(), level);
                let is_first = self.medals.get(&key).is_none_or(|(order, _)| game.order() < *order);
                if result.is_gt() && !game.is_marked(outcome) && is_first {
                    let medal =
                        Medal { name: name(), game: game.game.clone(), level, id: game.id.clone() };
                    self.medals.insert(key, (game.order(), medal));
                }
            }

            let Some(variant) = game.scored_variant().filter(|_| !game.is_marked(outcome)) else {
                continue;
            };
            let list = self.high_scores.entry((game.game.clone(), variant.clone())).or_default();
            let (score, played_at) = (outcome.finish.score, game.played_at);
            let rank = list.partition_point(|(order, other)| {
                (Reverse(other.score), *order) <= (Reverse(score), game.order())
            });
            if rank < LISTED {
                let (id, variant) = (game.id.clone(), variant.clone());
                let high = HighScore {
                    id,
                    game: game.game.clone(),
                    variant,
                    name: name(),
                    score,
                    played_at,
                };
                list.insert(rank, (game.order(), high));
                list.truncate(LISTED);
            }
        }
    }

    pub fn close(self) -> HighScores {
        HighScores {
            high_scores: self.high_scores.into_values().flatten().map(|(_, it)| it).collect(),
            against_computer: self.against_computer.into_values().collect(),
            medals: self.medals.into_values().map(|(_, it)| it).collect(),
        }
    }
}
