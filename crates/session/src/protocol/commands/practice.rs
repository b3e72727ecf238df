//! Practice. In each command, `today` is the player's own date, in days since 1 January 1970.

use std::time::Duration;

use hotseat_engine::{Appraisal, Decision, Diagram, Grade, Measure, Name};

use crate::Error;
use crate::practice::{Practice, Puzzle, PuzzleKind, PuzzleSet};
use crate::protocol::AppState;
use crate::protocol::command::commands;

/// How long `find_mistakes` works before it lets the UI show its progress.
const SEARCHING_TIME: Duration = Duration::from_millis(250);

commands!(
    /// Looks for errors in some of a person's games, and says how many games are left.
    fn find_mistakes(app: &AppState, person: Name) -> Result<usize, Error> {
        let deadline = app.host.deadline(SEARCHING_TIME);
        let next =
            || app.with(|it| it.library.storage.with(|store, _| store.next_unsearched(&person)));
        let mut is_first = true;
        while let Some((id, left)) = next()? {
            if !std::mem::take(&mut is_first) && app.host.now() >= deadline {
                return Ok(left);
            }
            let found = match app.with(|session| session.library.load(&id)) {
                Ok((game, bookmark)) => Some((bookmark, game.mistakes(app.coach()?))),
                Err(error @ (Error::Storage { .. } | Error::Stale)) => return Err(error),
                Err(_) => None,
            };
            app.with(|session| {
                session.library.storage.with(|store, _| match &found {
                    Some((bookmark, mistakes)) => store.keep_mistakes(bookmark, mistakes),
                    None => store.leave_unsearched(&id),
                })
            })?;
        }
        Ok(0)
    }

    fn practice(app: &AppState, person: Name, today: i32) -> Result<Practice, Error> {
        app.with(|session| session.practice(&person, today))
    }

    /// Gives someone the daily puzzles that were tried as "Player 1", and none of that player's games.
    fn claim_streak(app: &AppState, name: String) -> Result<(), Error> {
        app.with(|session| session.claim_streak(&name))
    }

    /// The next puzzle of a set, or null if none of the person's own is due.
    fn puzzle(
        app: &AppState,
        person: Name,
        today: i32,
        set: PuzzleSet,
    ) -> Result<Option<Puzzle>, Error> {
        let coach = app.coach()?;
        let made = |game: &str, seed| app.host.rules(game)?.puzzle(coach, seed);
        let (kind, diagram, more) = match set {
            PuzzleSet::Daily => {
                let (game, seed) = app.with(|session| Ok(session.daily(today)))?;
                (PuzzleKind::Daily { day: today }, made(game, seed)?, 0)
            }
            PuzzleSet::Made { game } => {
                let (games, seed) = (app.host.games, app.host.new_seed());
                let any = games[(seed.0 % games.len() as u64) as usize].id;
                (PuzzleKind::Made, made(game.as_deref().unwrap_or(any), seed)?, 0)
            }
            PuzzleSet::Own { weak_spot } => {
                let own = app.with(|it| it.own_puzzle(&person, today, weak_spot.as_deref()))?;
                let Some(own) = own else { return Ok(None) };
                own
            }
        };
        let position = app.host.rules(&diagram.game)?.position(&diagram)?;
        let hint = coach.hint(&*position)?;
        let is_a_win = |best: &&Appraisal| hint.measure == Measure::Outcome && best.value > 0.0;
        let wins_in = hint.choices.first().filter(is_a_win).and_then(|best| best.forecast.moves);
        let state = app.with(|session| session.picture_of(&diagram, Some(&person)))?;
        Ok(Some(Puzzle { kind, diagram, state, measure: hint.measure, wins_in, more }))
    }

    /// Grades a try at a puzzle, and saves the progress. Without a `choice` the person gives up, and
    /// the answer is the expert's move.
    fn try_puzzle(
        app: &AppState,
        person: Name,
        today: i32,
        kind: PuzzleKind,
        diagram: Diagram,
        choice: Option<String>,
    ) -> Result<Decision, Error> {
        let position = app.host.rules(&diagram.game)?.position(&diagram)?;
        let coach = app.coach()?;
        let experts = || coach.hint(&*position).map(|hint| hint.experts().choice.clone());
        let decision = coach.judge(&*position, &choice.clone().map_or_else(experts, Ok)?)?;
        let solved = choice.is_some() && decision.grade == Grade::Best;
        app.with(|session| session.note_try(&person, today, &kind, solved))?;
        Ok(decision)
    }
);
