//! Which puzzles a person has, and what comes of trying them.

use std::collections::{HashMap, HashSet};

use hotseat_engine::{Diagram, Measure, Name, PersonId, Seat, Seed};
use hotseat_store::{Progress, SearchedGame, StoredMistake};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::weak_spots::WeakSpot;
use super::{schedule, weak_spots};
use crate::error::Error;
use crate::state::State;
use crate::table::Snapshot;

/// How a person stands with their practice.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct PracticeStanding {
    /// How many puzzles of their own are due today, are due later, and are learnt.
    pub due: usize,
    pub waiting: usize,
    pub learnt: usize,
    /// The days until the first of those that are waiting.
    pub next_in: Option<i32>,
    pub weak_spots: Vec<WeakSpot>,
    #[serde(flatten)]
    pub daily: DailyPuzzle,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct DailyPuzzle {
    #[ts(type = "GameId")]
    pub daily_game: String,
    /// Whether they solved today's puzzle at the first try. Nothing until they try it.
    pub daily_solved: Option<bool>,
    /// On how many days in a row they have done so, up to today or yesterday.
    pub daily_streak: usize,
}

/// The part of a [`PracticeStanding`] that Home shows, and that is quick to find.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct PracticeToday {
    /// It is counted only up to a limit.
    pub due: usize,
    pub are_more_due: bool,
    #[serde(flatten)]
    pub daily: DailyPuzzle,
}

/// Which puzzles to go through.
#[derive(Debug, Clone, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PuzzleSet {
    Daily,
    /// The person's own mistakes that are due, perhaps of one weak spot only.
    Own {
        weak_spot: Option<String>,
    },
    /// New ones, of any game or of one.
    Made {
        #[ts(type = "GameId | null")]
        game: Option<String>,
    },
    /// The one that came in a link.
    Linked {
        diagram: Diagram,
    },
}

/// What a try at a puzzle counts towards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum PuzzleKind {
    Daily {
        day: i32,
    },
    /// `key` is its name in the database.
    Own {
        key: String,
    },
    Made,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct Puzzle {
    /// Whose puzzle it is, whatever they are called by the time that they try it.
    pub person: Option<PersonId>,
    pub kind: PuzzleKind,
    pub diagram: Diagram,
    pub state: Snapshot,
    pub measure: Measure,
    /// Set if the task is to force a win in this many moves.
    pub wins_in: Option<u16>,
    /// How many more of the person's own puzzles in the set are due.
    pub more: usize,
}

/// A person's mistakes and progress, as they are stored.
struct Notebook {
    games: Vec<SearchedGame>,
    progress: HashMap<String, Progress>,
}

/// One of a person's own puzzles.
struct Own<'a> {
    game: &'a str,
    weak_spot: &'a str,
    key: &'a str,
    progress: Option<Progress>,
}

impl Notebook {
    /// Each position once, from the newest game back.
    fn puzzles(&self) -> impl Iterator<Item = Own<'_>> {
        let all = self.games.iter().rev().flat_map(|SearchedGame { game, mistakes, .. }| {
            mistakes.iter().filter_map(|StoredMistake { weak_spot, puzzle, .. }| {
                let key = puzzle.as_deref()?;
                Some(Own { game, weak_spot, key, progress: self.progress.get(key).copied() })
            })
        });
        let mut seen = HashSet::new();
        all.filter(move |own| seen.insert(own.key))
    }

    /// Those that have been tried before come first, so that new games do not crowd them out.
    fn due(&self, today: i32) -> Vec<Own<'_>> {
        let is_due = |own: &Own| schedule::days_to_wait(own.progress, today) == Some(0);
        let mut due: Vec<_> = self.puzzles().filter(is_due).collect();
        due.sort_by_key(|own| own.progress.is_none());
        due
    }
}

const DAILY: &str = "daily ";
const MOST_COUNTED: usize = 30;

fn daily_key(day: i32) -> String {
    format!("{DAILY}{day}")
}

pub(crate) struct Practice<'a>(pub &'a mut State);

impl Practice<'_> {
    fn notebook(&mut self, person: &Name) -> Result<Notebook, Error> {
        self.0.read(|store| {
            Ok(Notebook { games: store.mistakes_of(person)?, progress: store.progress_of(person)? })
        })
    }

    pub fn standing(&mut self, person: &Name, today: i32) -> Result<PracticeStanding, Error> {
        let notebook = self.notebook(person)?;
        let due = notebook.due(today);
        let waits =
            notebook.puzzles().filter_map(|own| schedule::days_to_wait(own.progress, today));
        let waits: Vec<_> = waits.filter(|&days| days > 0).collect();
        Ok(PracticeStanding {
            due: due.len(),
            waiting: waits.len(),
            learnt: notebook.puzzles().filter(|own| schedule::is_learnt(own.progress)).count(),
            next_in: waits.into_iter().min(),
            weak_spots: weak_spots::of(
                &notebook.games,
                |it| it.measure.or(self.0.host.rules(&it.game).ok().map(|rules| rules.measure)),
                |game, name| {
                    due.iter().filter(|it| (it.game, it.weak_spot) == (game, name)).count()
                },
            ),
            daily: self.daily_puzzle(&notebook.progress, today),
        })
    }

    pub fn today(&mut self, person: &Name, today: i32) -> Result<PracticeToday, Error> {
        let progress = self.0.read(|store| store.progress_of(person))?;
        let is_due =
            |key: &str| schedule::days_to_wait(progress.get(key).copied(), today) == Some(0);
        let due =
            self.0.read(|store| store.some_puzzles_of(person, MOST_COUNTED + 1, is_due))?.len();
        let daily = self.daily_puzzle(&progress, today);
        Ok(PracticeToday { due: due.min(MOST_COUNTED), are_more_due: due > MOST_COUNTED, daily })
    }

    fn daily_puzzle(&self, progress: &HashMap<String, Progress>, today: i32) -> DailyPuzzle {
        let solved = |day| progress.get(&daily_key(day)).map(|progress| progress.streak > 0);
        let days_back = (i32::MIN..=today).rev().skip(usize::from(solved(today).is_none()));
        DailyPuzzle {
            daily_game: self.daily(today).0.into(),
            daily_solved: solved(today),
            daily_streak: days_back.take_while(|&day| solved(day) == Some(true)).count(),
        }
    }

    /// The game and the seed of a day's puzzle. The games take turns.
    pub fn daily(&self, day: i32) -> (&'static str, Seed) {
        let games = self.0.host.games;
        (games[day.rem_euclid(games.len() as i32) as usize].id, Seed(day.cast_unsigned().into()))
    }

    /// The first of the person's own puzzles that is due, and how many more are.
    pub fn own_puzzle(
        &mut self,
        person: &Name,
        today: i32,
        weak_spot: Option<&str>,
    ) -> Result<Option<(PuzzleKind, Diagram, usize)>, Error> {
        let notebook = self.notebook(person)?;
        let mut due = notebook.due(today);
        due.retain(|own| weak_spot.is_none_or(|wanted| wanted == own.weak_spot));
        Ok(due.iter().enumerate().find_map(|(skipped, own)| {
            // One that a damaged database has spoilt is passed over.
            let diagram: Diagram = serde_json::from_str(own.key).ok()?;
            self.0.host.position(&diagram).ok()?;
            Some((PuzzleKind::Own { key: own.key.into() }, diagram, due.len() - skipped - 1))
        }))
    }

    /// Gives someone the daily puzzles that were tried before anyone had a name.
    pub fn claim_streak(&mut self, name: &str) -> Result<(), Error> {
        let (nameless, name) = (Name::of_seat(Seat::FIRST), Name::new(name, Seat::FIRST)?);
        self.0.storage.with(|it, _| it.give_progress(&nameless, &name, DAILY, self.0.host.now()))
    }

    pub fn note_try(
        &mut self,
        person: &Name,
        today: i32,
        kind: &PuzzleKind,
        solved: bool,
    ) -> Result<(), Error> {
        let key = match kind {
            PuzzleKind::Daily { day } => &daily_key(*day),
            PuzzleKind::Own { key } => key,
            PuzzleKind::Made => return Ok(()),
        };
        self.0.storage.with(|store, _| {
            let before = store.progress_of(person)?.get(key).copied();
            let is_over = before.is_some() && matches!(kind, PuzzleKind::Daily { .. });
            let after = schedule::after_try(before, today, solved).filter(|_| !is_over);
            after.map_or(Ok(()), |after| store.set_progress(person, key, after, self.0.host.now()))
        })
    }
}
