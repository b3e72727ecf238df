//! The statistics, computed on request in one pass over the finished games.
//!
//! No totals are stored, so there are none to correct after an undo, a deletion or a merge.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

use super::finished::{Finished, Person};
use super::high_scores::RecordBook;
use super::skill::Graded;
use super::{Fairness, HighScores, RatingResults, SkillResults, fairness, finished};
use crate::database::Store;
use crate::error::Error;
use crate::people;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Statistics {
    /// Whoever has finished most games comes first.
    pub players: Vec<PlayerResults>,
    pub head_to_head: Vec<HeadToHead>,
    pub scores: Vec<ScoreResults>,
    pub skill: Vec<SkillResults>,
    pub ratings: Vec<RatingResults>,
    /// How many finished games have still to be graded for `skill` and `ratings`.
    pub ungraded: u32,
    /// How many finished games are missing from all figures, because they cannot be read.
    pub unreadable: u32,
    pub dice: Fairness,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PlayerResults {
    pub name: String,
    pub games: Vec<GameResults>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct GameResults {
    #[ts(type = "GameId")]
    pub game: String,
    pub played: u32,
    /// Includes shared wins. A solitaire game never counts as a win.
    pub wins: u32,
    pub draws: u32,
    /// The same games, apart for each rule set. Rule sets that are played for points stay together
    /// under no name: the table of scores tells those apart.
    pub by_variant: Vec<VariantResults>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct VariantResults {
    pub variant: Option<String>,
    pub played: u32,
    pub wins: u32,
    pub draws: u32,
    /// How many of those played were solitaire, and so could be neither won nor lost.
    pub alone: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct HeadToHead {
    #[ts(type = "GameId")]
    pub game: String,
    pub names: [String; 2],
    pub wins: [u32; 2],
    pub draws: u32,
    /// See [`GameResults::by_variant`].
    pub by_variant: Vec<VariantMeetings>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct VariantMeetings {
    pub variant: Option<String>,
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct ScoreResults {
    pub name: String,
    #[ts(type = "GameId")]
    pub game: String,
    pub variant: String,
    pub played: u32,
    /// Without handicaps.
    pub mean: f64,
    /// The best score, leaving out the games that `marked` counts.
    pub best: Option<u16>,
    /// How many were assisted, had a handicap, or had their dice or seed given beforehand.
    pub marked: u32,
}

impl Store {
    /// The statistics and the records of the games that were played in a period of Unix milliseconds.
    pub fn statistics(&self, period: &Range<i64>) -> Result<(Statistics, HighScores), Error> {
        self.read(|db| {
            let mut people = people::all(db)?;
            people.sort_by_cached_key(|(_, name)| name.to_lowercase());
            let ranks =
                people.iter().enumerate().map(|(rank, (number, _))| (*number, rank)).collect();
            let names: Vec<_> = people.into_iter().map(|(_, name)| name).collect();
            let (mut totals, mut records) = (Totals::default(), RecordBook::default());
            let unreadable = finished::for_each(db, &ranks, period, |game| {
                totals.ungraded += u32::from(game.outcomes.iter().any(|it| it.awaits_grading));
                totals.by_game.entry(game.game.clone()).or_default().add(game);
                records.add(game, &names);
            })?;
            Ok((totals.name(&names, unreadable, fairness::read(db, period)?), records.close()))
        })
    }
}

#[derive(Default)]
struct Totals {
    by_game: BTreeMap<String, GameTotals>,
    ungraded: u32,
}

/// The totals for one kind of game. Their name fields stay empty until [`Totals::name`] fills them.
#[derive(Default)]
struct GameTotals {
    results: BTreeMap<Person, BTreeMap<Option<String>, VariantResults>>,
    meetings: BTreeMap<[Person; 2], BTreeMap<Option<String>, VariantMeetings>>,
    /// By rule set and person: the results so far, and the sum of the scores for their mean.
    scores: BTreeMap<(String, Person), (ScoreResults, u64)>,
    graded: BTreeMap<(Option<String>, Person), Vec<Graded>>,
}

impl GameTotals {
    fn add(&mut self, game: &Finished) {
        let (outcomes, scored) = (&game.outcomes, game.scored_variant());
        let contest = game.variant.clone().filter(|_| scored.is_none());
        for (index, outcome) in outcomes.iter().enumerate() {
            let by_variant = self.results.entry(outcome.person).or_default();
            let results = by_variant.entry(contest.clone()).or_default();
            results.played += 1;
            results.wins += u32::from(outcome.finish.won);
            results.draws += u32::from(game.is_drawn);
            results.alone += u32::from(game.seats == 1);

            for other in &outcomes[index + 1..] {
                let by_variant = self.meetings.entry([outcome.person, other.person]).or_default();
                let meeting = by_variant.entry(contest.clone()).or_default();
                match game.compare(outcome.finish, other.finish) {
                    Ordering::Greater => meeting.wins[0] += 1,
                    Ordering::Less => meeting.wins[1] += 1,
                    Ordering::Equal => meeting.draws += 1,
                }
            }

            if let Some(losses) = outcome.losses.filter(|l| l.decisions > 0 && outcome.shows_skill)
            {
                let graded = self.graded.entry((game.variant.clone(), outcome.person));
                graded.or_default().push(Graded {
                    order: game.order(),
                    played_at: game.played_at,
                    measure: game.measure,
                    losses,
                });
            }

            if let Some(variant) = scored {
                let marked = game.is_marked(outcome);
                let score = outcome.finish.score.saturating_sub(outcome.handicap);
                let (scores, sum) =
                    self.scores.entry((variant.clone(), outcome.person)).or_default();
                scores.played += 1;
                scores.marked += u32::from(marked);
                scores.best = scores.best.max((!marked).then_some(score));
                *sum += u64::from(score);
            }
        }
    }
}

impl Totals {
    fn name(self, names: &[String], unreadable: u32, dice: Fairness) -> Statistics {
        let blank = |name: &String| PlayerResults { name: name.clone(), games: Vec::new() };
        let mut players: Vec<_> = names.iter().map(blank).collect();
        let (mut head_to_head, mut scores, mut skill) = (Vec::new(), Vec::new(), Vec::new());
        let mut ratings = Vec::new();
        for (game, totals) in self.by_game {
            let mut by_person = BTreeMap::<_, Vec<_>>::new();
            for ((_, person), games) in &totals.graded {
                by_person.entry(*person).or_default().extend(games);
            }
            let rated =
                |(person, games): (Person, _)| RatingResults::of(&names[person], &game, games);
            ratings.extend(by_person.into_iter().filter_map(rated));
            for (person, by_variant) in totals.results {
                players[person].games.push(GameResults::sum(&game, by_variant));
            }
            for (pair, by_variant) in totals.meetings {
                let names = pair.map(|person| names[person].clone());
                head_to_head.push(HeadToHead::sum(&game, names, by_variant));
            }
            for ((variant, person), (results, sum)) in totals.scores {
                let (name, mean) = (names[person].clone(), sum as f64 / f64::from(results.played));
                scores.push(ScoreResults { name, game: game.clone(), variant, mean, ..results });
            }
            for ((variant, person), games) in totals.graded {
                skill.push(SkillResults::of(&names[person], &game, variant, games));
            }
        }
        players.retain(|player| !player.games.is_empty());
        players.sort_by_key(|player| Reverse(player.games.iter().map(|g| g.played).sum::<u32>()));
        Statistics {
            players,
            head_to_head,
            scores,
            skill,
            ratings,
            ungraded: self.ungraded,
            unreadable,
            dice,
        }
    }
}

impl GameResults {
    fn sum(game: &str, by_variant: BTreeMap<Option<String>, VariantResults>) -> Self {
        let mut all = Self { game: game.into(), ..Self::default() };
        for (variant, part) in by_variant {
            all.played += part.played;
            all.wins += part.wins;
            all.draws += part.draws;
            all.by_variant.push(VariantResults { variant, ..part });
        }
        all
    }
}

impl HeadToHead {
    fn sum(
        game: &str,
        names: [String; 2],
        by_variant: BTreeMap<Option<String>, VariantMeetings>,
    ) -> Self {
        let mut all = Self { game: game.into(), names, ..Self::default() };
        for (variant, part) in by_variant {
            all.wins = [0, 1].map(|side| all.wins[side] + part.wins[side]);
            all.draws += part.draws;
            all.by_variant.push(VariantMeetings { variant, ..part });
        }
        all
    }
}
