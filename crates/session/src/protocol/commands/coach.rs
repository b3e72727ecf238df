//! The coach's commands. Each takes what it needs from the session, and solves with it unlocked.

use std::time::Duration;

use hotseat_engine::{Decision, Outlook, Review};

use crate::error::Error;
use crate::library::losses;
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::solvers::{ForUi, SharedGame, Solvers, questions};
use crate::table::Ticket;

/// How long `grade` works before it lets the UI show its progress.
const GRADING_TIME: Duration = Duration::from_millis(250);

commands!(
    /// Each seat's value and chance of winning in the running game, for the meter.
    fn outlook(app: &AppState, ticket: Ticket) -> Result<ForUi<Outlook>, Error> {
        outlook_of(&app.solvers, app.with(|session| Ok(session.state.table.at(&ticket)?.shared()))?)
    }

    fn review(app: &AppState, id: String) -> Result<ForUi<Review>, Error> {
        review_of(&app.solvers, app.with(|session| session.library().load(&id))?.into())
    }

    /// Judges `choice` in place of the move of that number, and changes nothing.
    fn try_again(
        app: &AppState,
        id: String,
        number: usize,
        choice: String,
    ) -> Result<ForUi<Decision>, Error> {
        let game = app.with(|session| session.library().load(&id))?;
        second_try(&app.solvers, game.into(), number, choice)
    }

    /// Grades some finished games, and says whether any are left. With `up_to`, they are only those
    /// that the ratings after that game go by.
    fn grade(app: &AppState, up_to: Option<String>) -> Result<bool, Error> {
        let (batch, records) = app.with(|session| session.library().ungraded(up_to.as_deref()))?;
        let losses = losses(&app.solvers, records, GRADING_TIME)?;
        app.with(|session| session.library().keep_grades(batch, losses, up_to.as_deref()))
    }
);

questions!(
    fn outlook_of(solvers: &Solvers, game: SharedGame) -> Result<ForUi<Outlook>, Error> {
        Ok(solvers.coach()?.outlook(game.position()).into())
    }

    fn review_of(solvers: &Solvers, game: SharedGame) -> Result<ForUi<Review>, Error> {
        Ok(game.review(solvers.coach()?).into())
    }

    fn second_try(
        solvers: &Solvers,
        game: SharedGame,
        number: usize,
        choice: String,
    ) -> Result<ForUi<Decision>, Error> {
        Ok(game.try_again(solvers.coach()?, number, &choice)?.into())
    }
);
