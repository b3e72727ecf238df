//! Practice. In each command, `today` is the player's own date, in days since 1 January 1970.

use std::time::Duration;

use hotseat_engine::{Decision, Diagram, Grade, Hint, Measure, Name, Seed};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::error::Error;
use crate::practice::{PracticeStanding, PracticeToday, Puzzle, PuzzleKind, PuzzleSet, mistakes};
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::solvers::{ForUi, Solvers, questions};
use crate::table::Snapshot;

/// How long `find_mistakes` works before it lets the UI show its progress.
const SEARCHING_TIME: Duration = Duration::from_millis(250);

#[derive(Serialize, TS)]
struct PlayedOn {
    /// The position after each move.
    states: Vec<Snapshot>,
    /// The last of them, and the moves that it still takes to win. Nothing once it is won.
    next: Option<(Diagram, u16)>,
}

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

    fn practice_today(app: &AppState, person: Name, today: i32) -> Result<PracticeToday, Error> {
        app.with(|session| session.practice().today(&person, today))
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
        let made =
            |game: &str, options, seed| make_puzzle(&app.solvers, game.into(), options, seed);
        let (kind, diagram, more) = match set {
            PuzzleSet::Daily => {
                let (game, seed) = app.with(|session| Ok(session.practice().daily(today)))?;
                (PuzzleKind::Daily { day: today }, made(game, Value::Null, seed)?, 0)
            }
            PuzzleSet::Made { game } => {
                let (games, seed) = (app.host.games, app.host.new_seed());
                let any = games[(seed.0 % games.len() as u64) as usize].id;
                let game = game.as_deref().unwrap_or(any);
                let options = app.with(|session| Ok(session.state.settings.last_options(game)))?;
                (PuzzleKind::Made, made(game, options, seed)?, 0)
            }
            PuzzleSet::Linked { diagram } => (PuzzleKind::Made, diagram, 0),
            PuzzleSet::Own { weak_spot } => {
                let own =
                    app.with(|it| it.practice().own_puzzle(&person, today, weak_spot.as_deref()))?;
                let Some(own) = own else { return Ok(None) };
                own
            }
        };
        let (measure, wins_in) = task_of(&app.solvers, diagram.clone())?;
        let state = app.with(|session| session.position_of(&diagram, Some(&person)))?;
        // Nothing is saved of a puzzle that counts towards nothing, not even a new person's id.
        let counts = kind != PuzzleKind::Made;
        let person = app.with(|it| Ok(counts.then(|| it.people().id_of(person)).flatten()))?;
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

    /// Makes a winning move in a puzzle whose task is to force a win, and the best defence to it.
    fn play_puzzle(
        app: &AppState,
        person: Name,
        diagram: Diagram,
        choice: String,
    ) -> Result<PlayedOn, Error> {
        let (choices, wins_in) = line_after(&app.solvers, diagram.clone(), choice)?;
        app.with(|session| {
            let (mut game, context) = session.game_at_position(&diagram, Some(&person))?;
            let mut states = Vec::new();
            for choice in choices {
                game.play(&choice, &[])?;
                states.push(Snapshot::past(&game, states.len() + 1).among(context.clone()));
            }
            let next = |moves| Ok::<_, Error>((game.diagram_of(game.position())?, moves));
            Ok(PlayedOn { states, next: wins_in.map(next).transpose()? })
        })
    }
);

questions!(
    fn make_puzzle(
        solvers: &Solvers,
        game: String,
        last_played: Value,
        seed: Seed,
    ) -> Result<Diagram, Error> {
        Ok(solvers.host.rules(&game)?.puzzle(solvers.coach()?, &last_played, seed)?)
    }

    /// What a puzzle's values measure, and in how many moves it is to be won, if it is.
    fn task_of(solvers: &Solvers, diagram: Diagram) -> Result<(Measure, Option<u16>), Error> {
        let Hint { measure, choices, .. } =
            solvers.coach()?.hint(&*solvers.host.position(&diagram)?)?;
        let win = choices.first().filter(|best| measure == Measure::Outcome && best.value > 0.0);
        Ok((measure, win.and_then(|best| best.forecast.moves)))
    }

    /// `choice` and the reply, and in how many moves the game is then to be won. After the move that
    /// decides it, the rest of the game follows instead.
    fn line_after(
        solvers: &Solvers,
        diagram: Diagram,
        choice: String,
    ) -> Result<(Vec<String>, Option<u16>), Error> {
        let (coach, mut position) = (solvers.coach()?, solvers.host.position(&diagram)?);
        let played = coach.judge(&*position, &choice)?.played;
        let moves = played.forecast.moves.filter(|_| played.value > 0.0).ok_or(Error::Stale)?;
        let (solver, mut line) = (position.turn().seat(), vec![choice]);
        loop {
            position = position.after(&line[line.len() - 1], &[])?.1;
            let Some(mover) = position.turn().seat() else { return Ok((line, None)) };
            let best = coach.hint(&*position)?.experts().clone();
            if Some(mover) == solver && moves > 2 {
                return Ok((line, best.forecast.moves));
            }
            line.push(best.choice);
        }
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
