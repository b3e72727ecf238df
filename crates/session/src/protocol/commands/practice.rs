//! Practice. In each command, `today` is the player's own date, in days since 1 January 1970.

use std::time::Duration;

use hotseat_engine::{Decision, Diagram, Grade, Hint, Measure, Name, Seed};

use crate::error::Error;
use crate::practice::{PracticeStanding, Puzzle, PuzzleKind, PuzzleSet, mistakes};
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::solvers::{ForUi, Solvers, questions};

/// How long `find_mistakes` works before it lets the UI show its progress.
const SEARCHING_TIME: Duration = Duration::from_millis(250);

commands!(
    /// Looks for errors in some of a person's games, and says how many games are left.
    fn find_mistakes(app: &AppState, person: Name) -> Result<usize, Error> {
        let (batch, records) = app.with(|session| session.practice().unsearched(&person))?;
        let mistakes = mistakes(&app.solvers, records, SEARCHING_TIME)?;
        app.with(|session| session.practice().keep_mistakes(&person, batch, mistakes))
    }

    fn practice(app: &AppState, person: Name, today: i32) -> Result<PracticeStanding, Error> {
        app.with(|session| session.practice().standing(&person, today))
    }

    /// Gives someone the daily puzzles that were tried as "Player 1", and none of that player's games.
    fn claim_streak(app: &AppState, name: String) -> Result<(), Error> {
        app.with(|session| session.practice().claim_streak(&name))
    }

    /// The next puzzle of a set, or null if none of the person's own is due.
    fn puzzle(
        app: &AppState,
        person: Name,
        today: i32,
        set: PuzzleSet,
    ) -> Result<Option<Puzzle>, Error> {
        let made = |game: &str, seed| make_puzzle(&app.solvers, game.to_owned(), seed);
        let (kind, diagram, more) = match set {
            PuzzleSet::Daily => {
                let (game, seed) = app.with(|session| Ok(session.practice().daily(today)))?;
                (PuzzleKind::Daily { day: today }, made(game, seed)?, 0)
            }
            PuzzleSet::Made { game } => {
                let (games, seed) = (app.host.games, app.host.new_seed());
                let any = games[(seed.0 % games.len() as u64) as usize].id;
                (PuzzleKind::Made, made(game.as_deref().unwrap_or(any), seed)?, 0)
            }
            PuzzleSet::Own { weak_spot } => {
                let own =
                    app.with(|it| it.practice().own_puzzle(&person, today, weak_spot.as_deref()))?;
                let Some(own) = own else { return Ok(None) };
                own
            }
        };
        let (measure, wins_in) = task_of(&app.solvers, diagram.clone())?;
        let state = app.with(|session| session.position_of(&diagram, Some(&person)))?;
        let person = app.with(|session| Ok(session.people().id_of(person)))?;
        Ok(Some(Puzzle { person, kind, diagram, state, measure, wins_in, more }))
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
    ) -> Result<ForUi<Decision>, Error> {
        let (decision, solved) = judge_try(&app.solvers, diagram, choice)?;
        app.with(|session| session.practice().note_try(&person, today, &kind, solved))?;
        Ok(decision)
    }
);

questions!(
    fn make_puzzle(solvers: &Solvers, game: String, seed: Seed) -> Result<Diagram, Error> {
        Ok(solvers.host.rules(&game)?.puzzle(solvers.coach()?, seed)?)
    }

    /// What a puzzle's values measure, and in how many moves it is to be won, if it is.
    fn task_of(solvers: &Solvers, diagram: Diagram) -> Result<(Measure, Option<u16>), Error> {
        let Hint { measure, choices, .. } =
            solvers.coach()?.hint(&*solvers.host.position(&diagram)?)?;
        let win = choices.first().filter(|best| measure == Measure::Outcome && best.value > 0.0);
        Ok((measure, win.and_then(|best| best.forecast.moves)))
    }

    /// The grade of a try, and whether it solves the puzzle.
    fn judge_try(
        solvers: &Solvers,
        diagram: Diagram,
        choice: Option<String>,
    ) -> Result<(ForUi<Decision>, bool), Error> {
        let (coach, position) = (solvers.coach()?, solvers.host.position(&diagram)?);
        let experts = || coach.hint(&*position).map(|hint| hint.experts().choice.clone());
        let decision = coach.judge(&*position, &choice.clone().map_or_else(experts, Ok)?)?;
        let solved = choice.is_some() && decision.grade == Grade::Best;
        Ok((decision.into(), solved))
    }
);
